package scenes

import (
	"fmt"
	"slices"
	"strings"

	"mc47/internal/conform/lockstep"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

const (
	// origin is the world's x and z of the stage's 0, 0. From the middle of a chunk,
	// all within 39 blocks is ticked at view distance 4.
	origin = 8
	ground = 4
	// longestStep is the most ticks in one "tick step".
	longestStep = 20
)

// Tags for a summoned mob.
const (
	plain      = "{}"
	birthRolls = "" // without tags, a mob gets what is random at birth
	noAI       = "NoAI:1b"
	rooted     = "Attributes:[{Name:generic.movementSpeed,Base:0.0}]" // it thinks, but cannot walk
	withBow    = `Equipment:[{id:"minecraft:bow",Count:1b},{},{},{},{}]`
)

func tags(each ...string) string { return "{" + strings.Join(each, ",") + "}" }

// centre is where A begins.
var centre = at(0.5, 0.5)

// at is a place on the ground.
func at(x, z float64) geom.Vec { return geom.Vec{X: x, Y: ground, Z: z} }

func inWorld(pos geom.Vec) geom.Vec { return pos.Add(geom.Vec{X: origin, Z: origin}) }

func spellPoint(pos geom.Vec) string {
	pos = inWorld(pos)
	return fmt.Sprintf("%.4f %.4f %.4f", pos.X, pos.Y, pos.Z)
}

func spellCell(x, y, z int) string { return fmt.Sprintf("%d %d %d", x+origin, y, z+origin) }

// stage is what a scene is given: commands, players, ticks, and the world as player A is told it.
type stage struct {
	sight
	session  *lockstep.Session
	a        *actor
	queued   map[string][]packet.Packet // by sender, for the next tick
	measures []measure
}

// openStage gives a calm midnight on normal, with A in survival at the centre.
func openStage(session *lockstep.Session) *stage {
	t := &stage{sight: sight{live: map[packet.EntityID]*actor{}}, session: session, queued: map[string][]packet.Packet{}}
	t.command("gamerule doMobSpawning false", "gamerule logAdminCommands false", "kill @e[type=!Player]",
		"gamerule doDaylightCycle false", "gamerule randomTickSpeed 0", "gamerule doFireTick false", "gamerule naturalRegeneration false",
		"weather clear 1000000", "time set 18000", "difficulty normal", "setworldspawn "+spellCell(0, ground, -40))
	t.a = t.join("A", centre)
	t.command("setworldspawn " + spellCell(0, ground, 0))
	t.run(60) // for chunks, and until A can be hurt
	return t
}

// measure notes a value with vanilla's range.
func (t *stage) measure(name string, value, low, high float64) {
	t.measures = append(t.measures, measure{name, value, low, high})
}

// count is measure for a whole number.
func (t *stage) count(name string, value, low, high int) {
	t.measure(name, float64(value), float64(low), float64(high))
}

func (t *stage) command(lines ...string) {
	for _, line := range lines {
		_, err := t.session.Command(line)
		must(err)
	}
}

func (t *stage) setBlock(x, y, z int, block string) {
	t.command("setblock " + spellCell(x, y, z) + " " + block)
}

func (t *stage) fill(x, y, z, toX, toY, toZ int, block string) {
	t.command("fill " + spellCell(x, y, z) + " " + spellCell(toX, toY, toZ) + " " + block)
}

// wall surrounds the cells from x, z to toX, toZ.
func (t *stage) wall(x, z, toX, toZ int, block string, height int) {
	top := ground + height - 1
	t.fill(x-1, ground, z-1, toX+1, top, z-1, block)
	t.fill(x-1, ground, toZ+1, toX+1, top, toZ+1, block)
	t.fill(x-1, ground, z, x-1, top, toZ, block)
	t.fill(toX+1, ground, z, toX+1, top, toZ, block)
}

func (t *stage) fence(x, z, toX, toZ int) { t.wall(x, z, toX, toZ, "fence", 1) }

func (t *stage) door(x, z, facing int) {
	t.setBlock(x, ground, z, fmt.Sprint("wooden_door ", facing))
	t.setBlock(x, ground+1, z, "wooden_door 8")
}

// summon makes one at each place, runs a tick, and gives them in the order of the places.
func (t *stage) summon(kind, tags string, places ...geom.Vec) []*actor {
	since := t.now
	for _, place := range places {
		t.command(strings.TrimSpace("summon " + kind + " " + spellPoint(place) + " " + tags))
	}
	t.run(1)
	made := t.born(since, kind)
	if len(made) < len(places) {
		must(fmt.Errorf("%d of %s were summoned, and %d appeared", len(places), kind, len(made)))
	}
	slices.SortFunc(made, func(a, b *actor) int { return int(a.id - b.id) })
	return made
}

func (t *stage) summonOne(kind, tags string, place geom.Vec) *actor {
	return t.summon(kind, tags, place)[0]
}

// clear removes all but the players, without drops. Slimes need it once for each size.
func (t *stage) clear() {
	t.command("gamerule doMobLoot false", "kill @e[type=!Player]")
	t.run(22)
	t.command("kill @e[type=!Player]", "gamerule doMobLoot true")
	t.run(2)
}

// gather brings every loaded entity into view. That takes two moves, since viewers are sought at the last reported place.
func (t *stage) gather() {
	for _, height := range []float64{36, 26} {
		t.command("tp @e[type=!Player] " + spellPoint(centre.Up(height)))
		t.run(4)
	}
}

// run lets ticks pass, in long steps.
func (t *stage) run(ticks int) { t.runBy(ticks, longestStep) }

// runBy takes shorter steps, so that what is seen is timed more finely.
func (t *stage) runBy(ticks, step int) { t.watch(ticks, step, func() {}) }

// watch looks after each step.
func (t *stage) watch(ticks, step int, look func()) {
	t.until(ticks, step, func() bool {
		look()
		return false
	})
}

// until stops after the step at which done holds, or at the limit.
func (t *stage) until(limit, step int, done func() bool) {
	for left := limit; left > 0; left -= step {
		for _, p := range t.advance(min(step, left)) {
			t.hear(p)
		}
		if done() {
			return
		}
	}
}

// advance sends what is queued, runs ticks and gives what A got.
func (t *stage) advance(ticks int) []packet.Packet {
	players := t.session.Players()
	for _, name := range players {
		if len(t.queued[name]) > 0 {
			must(t.session.Send(name, t.queued[name]...))
		}
	}
	clear(t.queued)
	received, err := t.session.Ticks(ticks)
	must(err)
	t.now += ticks
	for _, name := range players {
		reason, kicked := t.session.Kicked(name)
		if kicked {
			must(fmt.Errorf("%s was kicked with %q", name, reason))
		}
	}
	return received["A"]
}
