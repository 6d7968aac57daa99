package strict_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"mc47/internal/client"
	"mc47/internal/config"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

const yardSize = 24

// The blocks of the yard, with the number of metadata values to choose from.
var (
	floors = []material{
		{"stone", 1}, {"ice", 1}, {"packed_ice", 1}, {"slime", 1}, {"soul_sand", 1}, {"water", 1}, {"lava", 1}, {"farmland", 1}, {"stone_slab", 1},
	}
	furniture = []material{
		{"stone", 1}, {"stone_slab", 16}, {"oak_stairs", 8}, {"fence", 1}, {"cobblestone_wall", 1}, {"glass_pane", 1}, {"web", 1},
		{"snow_layer", 8}, {"carpet", 1}, {"trapdoor", 16}, {"fence_gate", 8}, {"slime", 1}, {"ice", 1}, {"cauldron", 1}, {"hopper", 1},
		{"anvil", 4}, {"chest", 1}, {"enchanting_table", 1}, {"cake", 6}, {"flowing_water", 1}, {"soul_sand", 1}, {"brewing_stand", 1},
	}
)

type material struct {
	name  string
	metas int
}

// yard is a walled square of mixed terrain, in which things keep happening.
type yard struct {
	*bench
	random          *rand.Rand
	players         []*rig.Player
	commanded       map[*rig.Player]int // teleports
	away            map[*rig.Player]int // ticks until it is brought back
	pushes, blasts  int
	doubts          int  // ticks in which the server did not believe a sneak
	unseated        bool // the first player was seated while it sneaked. As in vanilla, getting off ends that sneak
	ridden, strokes int
	switches        []geom.BlockPos // under the pistons
	trips, deaths   int
}

var (
	yards     = flag.Int("yards", 1, "of random input, each with a player on each link")
	yardTicks = flag.Int("yard-ticks", 600, "in each of them; 12 yards of 6000 make six hours")
)

func TestRandomInputIsNeverCorrected(t *testing.T) {
	t.Parallel()
	for i := range uint64(*yards) {
		t.Run(fmt.Sprint("yard ", i), func(t *testing.T) {
			y := &yard{
				bench:  start(t, "strict", func(c *config.Config) { c.SpawnMonsters, c.SpawnAnimals = true, true }),
				random: rand.New(rand.NewPCG(*seed, i)), commanded: map[*rig.Player]int{}, away: map[*rig.Player]int{},
			}
			y.build()
			for n, link := range links {
				y.admit(fmt.Sprint("P", n), link)
			}
			y.run(*yardTicks)
			y.wantNoCorrection(t, *yardTicks)
		})
	}
}

func (y *yard) wantNoCorrection(t *testing.T, ticks int) {
	y.wantNoRollback(t)
	if y.doubts > 0 {
		t.Errorf("an honest sneak was denied for %d ticks", y.doubts)
	}
	t.Logf("%d moves, %d of them riding; %d velocities, %d explosions, %d strokes, %d far teleports, %d deaths; %d corrections",
		ticks*len(y.players), y.ridden, y.pushes, y.blasts, y.strokes, y.trips, y.deaths, len(y.rollbacks))
	for _, p := range y.players {
		if p.Teleports > y.commanded[p] {
			t.Errorf("%s got %d teleports, of which %d were commanded", p.Name, p.Teleports, y.commanded[p])
		}
	}
	if y.pushes < ticks/100 || min(y.blasts, y.ridden, y.strokes, y.trips, y.deaths) == 0 {
		t.Error("the yard is too dull")
	}
}

func (y *yard) pick(from []material) string {
	m := from[y.random.IntN(len(from))]
	return fmt.Sprint(m.name, " ", y.random.IntN(m.metas))
}

func (y *yard) cell() (x, z int) { return y.random.IntN(yardSize), y.random.IntN(yardSize) }

func (y *yard) build() {
	y.Command("gamerule doFireTick false")
	y.Command("gamerule doTileDrops false")
	y.Command("gamerule doMobSpawning false")
	y.Command("gamerule keepInventory true")
	y.Command("fill -1 0 -1 %d 24 %[1]d bedrock 0 outline", yardSize)
	for range 40 {
		x, z := y.cell()
		y.Command("fill %d %d %d %d 3 %d %s", x, 2+y.random.IntN(2), z, min(x+3, yardSize-1), min(z+3, yardSize-1), y.pick(floors))
	}
	for range 150 {
		y.furnish()
	}
	for range 8 { // towers to climb and fall from
		x, z := 1+y.random.IntN(yardSize-2), 1+y.random.IntN(yardSize-2)
		y.Command("fill %d 4 %d %[1]d 9 %[2]d obsidian", x, z)
		y.Command("fill %d 4 %d %[1]d 9 %[2]d ladder 3", x, z+1)
		y.Command("fill %d 4 %d %[1]d 9 %[2]d vine 1", x, z-1)
	}
	y.buildPistons()
}

func (y *yard) furnish() {
	x, z := y.cell()
	y.Command("setblock %d %d %d %s", x, []int{4, 4, 4, 4, 5, 6}[y.random.IntN(6)], z, y.pick(furniture))
}

func (y *yard) admit(name string, link rig.Link) {
	p := y.Join(name, geom.Vec{X: 12.5, Y: 12, Z: 12.5}, link)
	y.protect(p)
	y.Command("replaceitem entity %s slot.hotbar.0 iron_sword 1 0 {Unbreakable:1,ench:[{id:19,lvl:%d}]}", name, len(y.players)%3)
	y.players = append(y.players, p)
	p.Steer = func() client.Input { return y.steer(p) }
}

func (y *yard) protect(p *rig.Player) {
	for _, effect := range []string{"resistance 100000 4", "fire_resistance 100000", "saturation 100000", "regeneration 100000 5"} {
		y.Command("effect %s %s", p.Name, effect)
	}
}

// press holds each key for a while.
func (y *yard) press(keys *physics.Keys, use *bool) {
	for _, key := range []struct {
		held  *bool
		share float64
	}{{&keys.Forward, 0.7}, {&keys.Back, 0.1}, {&keys.Left, 0.2}, {&keys.Right, 0.2}, {&keys.Jump, 0.4}, {&keys.Sneak, 0.15}, {&keys.Sprint, 0.7}, {use, 0.05}} {
		if y.random.IntN(10) == 0 {
			*key.held = y.random.Float64() < key.share
		}
	}
}

// steer presses keys, and now and then goes for another player.
func (y *yard) steer(p *rig.Player) client.Input {
	in, look := p.Input, p.Client.Player.Look
	y.press(&in.Keys, &in.Use)
	look.Yaw += float32(y.random.NormFloat64() * 8)
	if others := p.Client.Others.All(); len(others) > 0 && y.random.IntN(8) == 0 {
		eye := p.Client.Player.Eye()
		nearest := slices.MinFunc(others, func(a, b *client.Other) int { return cmp.Compare(a.Pos.DistSq(eye), b.Pos.DistSq(eye)) })
		look = lookAt(eye, nearest.Pos.Up(1))
	} else if y.random.IntN(40) == 0 {
		look.Yaw = float32(45 * y.random.IntN(8))
	}
	in.Look, in.Attack = &look, !in.Attack
	return in
}

func (y *yard) run(ticks int) {
	for tick := range ticks {
		switch p := y.players[y.random.IntN(len(y.players))]; {
		case y.away[p] > 0:
		case tick%300 == 100:
			y.sendFar(p)
		case tick%300 == 250:
			y.kill(p)
		case tick%100 == 30:
			y.offerRide(p)
		case tick%100 == 60:
			y.summonMob()
		case y.random.IntN(12) == 0:
			y.meddle(p)
		}
		y.workPistons()
		y.tick()
	}
	for range drainTicks {
		y.tick()
	}
}

func (y *yard) tick() {
	y.Tick()
	y.checkSneak(y.players[0]) // its link has no delay
	for _, p := range y.players {
		y.bringBack(p)
		y.followRide(p)
		for _, v := range only[*packet.Velocity](p.Got) {
			if v.Entity == p.Client.Entity {
				y.pushes++
			}
		}
		y.blasts += len(only[*packet.Explosion](p.Got))
	}
}

func (y *yard) checkSneak(p *rig.Player) {
	y.unseated = y.unseated && p.Client.Reported.Sneaking
	if !p.Client.Reported.Sneaking || y.unseated || y.away[p] > 0 || p.Client.Rides() || y.health(p) == 0 {
		return
	}
	sneaks, _ := y.slowness(p)
	if !sneaks {
		y.doubts++
	}
}

// meddle changes something that the player's client will hear of late.
func (y *yard) meddle(p *rig.Player) {
	at := p.Client.Player.Pos.Block()
	x, z := y.cell()
	switch n := y.random.IntN(20); {
	case n < 3:
		y.furnish()
	case n < 7:
		y.Command("fill %d %d %d %[1]d %[4]d %[3]d air", max(0, min(at.X+x%3-1, yardSize-1)), max(at.Y-1, 3), max(0, min(at.Z+z%3-1, yardSize-1)), 12)
	case n < 9:
		y.Command("setblock %d %d %d %s", max(0, min(at.X+x%3-1, yardSize-1)), max(1, min(at.Y, 8)), max(0, min(at.Z+z%3-1, yardSize-1)), y.pick(furniture))
	case n < 13:
		y.Command("effect %s %s %d %d", p.Name, []string{"speed", "slowness", "jump_boost"}[x%3], 1+z%8, y.random.IntN(4))
	case n < 14:
		y.Command("replaceitem entity %s slot.armor.feet iron_boots 1 0 {ench:[{id:%d,lvl:3}]}", p.Name, []int{8, 34, 34}[x%3])
	case n < 17:
		y.Command("gamemode %s %s", []string{"creative", "survival", "survival", "survival", "adventure"}[x%5], p.Name)
	case n < 18:
		y.Command("summon PrimedTnt %d 6 %d {Fuse:10}", x, z)
	case n < 19 && x%4 == 0:
		y.Command("tp %s ~ ~0.5 ~ ~90 ~", p.Name)
		y.commanded[p]++
	default:
		y.Command("tp %s %d %d %d", p.Name, x, 4+y.random.IntN(10), z)
		y.commanded[p]++
	}
}

// restTicks pass after a trip or a death before the player is meddled with again.
const restTicks = 3

// sendFar teleports a player to chunks that nobody has.
func (y *yard) sendFar(p *rig.Player) {
	y.Command("tp %s %d %d %d", p.Name, 500+y.random.IntN(5000), 4+y.random.IntN(3), y.random.IntN(5000)-2500)
	y.trips++
	y.leave(p)
}

func (y *yard) kill(p *rig.Player) {
	y.Command("kill %s", p.Name)
	y.deaths++
	y.leave(p)
}

func (y *yard) leave(p *rig.Player) {
	y.commanded[p]++
	y.away[p] = 2*restTicks + y.random.IntN(60)
}

// bringBack has the dead ask to respawn once they know, and in time returns the living to the yard.
func (y *yard) bringBack(p *rig.Player) {
	if slices.ContainsFunc(only[*packet.Health](p.Got), func(h *packet.Health) bool { return h.Health == 0 }) {
		p.Tamper = func(sent []packet.Packet) []packet.Packet {
			p.Tamper = nil
			return append(sent, &packet.Request{Action: packet.RequestRespawn})
		}
	}
	if y.away[p] == 0 || y.health(p) == 0 {
		return
	}
	y.away[p]--
	if y.away[p] == restTicks {
		y.protect(p)
		x, z := y.cell()
		y.Command("tp %s %d %d %d", p.Name, x, 4+y.random.IntN(10), z)
		y.commanded[p]++
	}
}
