package scenes

import (
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

// Statuses of S1A.
const (
	statusHurt       = 2
	statusGolemBlow  = 4
	statusUntamed    = 6
	statusTamed      = 7
	statusGrazing    = 10
	statusCourting   = 12
	statusCuring     = 16
	statusInLove     = 18
	statusSquidSwims = 19
	statusBeam       = 21
)

// Metadata of mobs. An index means something else for each kind.
const (
	metaAge          metadata.Index = 12 // -1 for a young animal, 1 for a baby zombie
	metaVillager     metadata.Index = 13 // of a zombie
	metaOwn          metadata.Index = 16 // a kind's first entry: its flags, size, wool or fuse
	metaWitherTarget metadata.Index = 17
	metaScreaming    metadata.Index = 18
	metaHorseType    metadata.Index = 19
	metaDrinking     metadata.Index = 21
)

// Effects of S28.
const (
	effectDoor         = 1003
	effectGhastWarning = 1007
	effectDoorBroken   = 1012
	effectDragonDeath  = 1018
)

// shows lists the ticks after since at which any of the actors showed a status.
func shows(status float64, since int, actors ...*actor) (ticks []float64) {
	for _, e := range actors {
		ticks = append(ticks, ticksOf(e.statuses, status, since)...)
	}
	return ticks
}

func timesHurt(since int, actors ...*actor) int { return len(shows(statusHurt, since, actors...)) }

// losses lists the health that any of the actors lost after a tick, blow by blow.
func losses(since int, actors ...*actor) (lost []float64) {
	for _, e := range actors {
		for _, loss := range e.losses {
			if loss.tick > since {
				lost = append(lost, loss.value)
			}
		}
	}
	return lost
}

func damageOfAHit(since int, actors ...*actor) float64 {
	return sum(losses(since, actors...)) / float64(timesHurt(since, actors...))
}

func has(index metadata.Index, value float64) func(*actor) bool {
	return func(e *actor) bool { return e.value(index) == value }
}

func bornWith(index metadata.Index, value float64) func(*actor) bool {
	return func(e *actor) bool { return e.firstMeta[index] == value }
}

func flagged(index metadata.Index, bit int) func(*actor) bool {
	return func(e *actor) bool { return int(e.meta[index])&bit != 0 }
}

func showed(status float64) func(*actor) bool {
	return func(e *actor) bool { return len(shows(status, 0, e)) > 0 }
}

func birthTick(e *actor) float64 { return float64(e.born) }

func position(e *actor) geom.Vec { return e.pos }

func walked(e *actor) float64 { return e.walked }

// away is an actor's distance from A, on the level.
func (t *stage) away(e *actor) float64 { return distance(e.pos, t.a.pos) }

func (t *stage) within(blocks float64) func(*actor) bool {
	return func(e *actor) bool { return t.away(e) < blocks }
}

func (t *stage) dropped(id item.ID, since int) (count int) {
	for _, e := range t.born(since, "Item") {
		if e.stack.ID == id {
			count += int(e.stack.Count)
		}
	}
	return count
}

func itemNamed(name string) item.ID {
	id, known := item.Named(name)
	if !known {
		panic("no item is named " + name)
	}
	return id
}

func (t *stage) experience(since int) (points int) {
	for _, orb := range t.born(since, "XPOrb") {
		points += orb.data
	}
	return points
}

func (t *stage) effects(effect int32, since int) []heard[*packet.WorldEffect] {
	return filter(sent[*packet.WorldEffect](t, since), func(h heard[*packet.WorldEffect]) bool { return h.packet.Effect == effect })
}

func (t *stage) blasts(since int) []heard[*packet.Explosion] {
	return sent[*packet.Explosion](t, since)
}

func blastPower(h heard[*packet.Explosion]) float64 { return float64(h.packet.Power) }

// blocksSet counts the cells that have become a block after a tick.
func (t *stage) blocksSet(id block.ID, since int) int {
	return count(sent[*packet.BlockChange](t, since), func(h heard[*packet.BlockChange]) bool { return block.State(h.packet.State).ID() == id })
}

// highest is the greatest height that any of the mobs is seen at, until done holds or up to the limit.
func (t *stage) highest(mobs []*actor, limit int, done func(top float64) bool) (top float64) {
	t.until(limit, 3, func() bool {
		top = max(top, most(each(mobs, (*actor).height)))
		return done(top)
	})
	return top
}

// fallingSpeed is measured on one that is dropped from 26 blocks up.
func (t *stage) fallingSpeed(kind string) (*actor, float64) {
	falling := t.summonOne(kind, plain, at(5.5, 0.5).Up(26))
	t.run(60)
	from := falling.pos.Y
	t.run(90)
	return falling, (from - falling.pos.Y) / 90
}

// closingSpeed runs until all the mobs are near A, and gives their median speed from far to there.
func (t *stage) closingSpeed(mobs []*actor, far, near float64, limit int) float64 {
	lastFar, firstNear := map[*actor]change{}, map[*actor]change{}
	t.until(limit, 3, func() bool {
		for _, e := range mobs {
			now := change{t.now, t.away(e)}
			if now.value > far {
				lastFar[e] = now
			}
			if now.value < near && firstNear[e].tick == 0 {
				firstNear[e] = now
			}
		}
		return len(firstNear) == len(mobs)
	})
	return median(each(mobs, func(e *actor) float64 {
		from, to := lastFar[e], firstNear[e]
		if from.tick == 0 || to.tick == 0 {
			return 0
		}
		return (from.value - to.value) / float64(to.tick-from.tick)
	}))
}

// loot is what a number of deaths have left.
type loot struct {
	t             *stage
	since, deaths int
}

// cull summons mobs that are near death, and has them killed.
func (t *stage) cull(kind string, n int, kill func(...*actor), more ...string) loot {
	mobs := t.summon(kind, tags(append(more, noAI, "HealF:0.5f")...), grid(n, 0.3, at(0.5, 3.5))...)
	since := t.now
	kill(mobs...)
	t.run(1)
	t.command("kill @e[type=Item]")
	t.run(21)
	t.command("kill @e[type=!Player]")
	return loot{t, since, n}
}

func (l loot) each(name string) float64 {
	return ratio(l.t.dropped(itemNamed(name), l.since), l.deaths)
}

func (l loot) experience() float64 { return ratio(l.t.experience(l.since), l.deaths) }

func ring(n int, radius float64) (places []geom.Vec) {
	for i := range n {
		sin, cos := math.Sincos(2 * math.Pi * ratio(i, n))
		places = append(places, centre.Add(geom.Vec{X: radius * cos, Z: radius * sin}))
	}
	return places
}

func grid(n int, gap float64, middle geom.Vec) (places []geom.Vec) {
	side := int(math.Ceil(math.Sqrt(float64(n))))
	for i := range n {
		places = append(places, middle.Add(geom.Vec{X: float64(i%side-side/2) * gap, Z: float64(i/side-side/2) * gap}))
	}
	return places
}

func shifted(places []geom.Vec, by geom.Vec) []geom.Vec { return each(places, by.Add) }

// distance is on the level.
func distance(a, b geom.Vec) float64 { return math.Sqrt(a.Sub(b).FlatLenSq()) }

func distinct(values []float64) (firsts []float64) {
	for _, value := range values {
		if !slices.Contains(firsts, value) {
			firsts = append(firsts, value)
		}
	}
	return firsts
}
