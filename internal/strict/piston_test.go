package strict_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"mc47/internal/block"
	"mc47/internal/client"
	"mc47/internal/play"

	"mc47/internal/geom"
	"mc47/internal/lab/rig"
)

// Each machine is worked by a redstone block at -2, 4, 0, and takes a player at the origin this far.
var pistonRides = map[string]struct {
	build []string
	start geom.Vec
	least geom.Vec
}{
	"pushed": {[]string{"setblock -1 4 0 piston 5"}, origin, geom.Vec{X: 0.7}},
	"pushed by two": {
		[]string{"fill -1 4 0 -1 5 0 piston 5", "setblock -2 5 0 stone", "fill 0 4 0 0 5 0 stone"},
		origin.Add(geom.Vec{X: 1}), geom.Vec{X: 0.7},
	},
	"lifted":   {[]string{"setblock -1 4 0 piston 1"}, origin.Add(geom.Vec{X: -1, Y: 1}), geom.Vec{Y: 1}},
	"launched": {[]string{"setblock -1 4 0 sticky_piston 1", "setblock -1 5 0 slime"}, origin.Add(geom.Vec{X: -1, Y: 2}), geom.Vec{Y: 5}},
	"thrown": {
		[]string{"setblock -1 4 0 sticky_piston 5", "setblock 0 3 0 obsidian", "setblock 1 3 0 obsidian", "setblock 0 4 0 slime"},
		origin.Add(geom.Vec{X: 1}), geom.Vec{X: 2},
	},
}

func TestPistonsMoveAPlayerWithoutACorrection(t *testing.T) {
	t.Parallel()
	for rules, tried := range map[string][]rig.Link{"vanilla": links[:1], "strict": links[:4]} {
		b := start(t, rules)
		p := b.Join("A", origin, rig.Link{})
		b.Command("effect A resistance 10000 4")
		for name, ride := range pistonRides {
			for _, link := range tried {
				p.Link = rig.Link{}
				b.Command("fill -2 4 0 3 7 0 air")
				for _, command := range ride.build {
					b.Command("%s", command)
				}
				b.Command("tp A %.1f %.1f %.1f", ride.start.X, ride.start.Y, ride.start.Z)
				b.Ticks(10)
				p.Link = link
				b.Command("setblock -2 4 0 redstone_block")
				var farthest geom.Vec
				for range 50 {
					b.Tick()
					moved := p.Client.Player.Pos.Sub(ride.start)
					farthest = geom.Vec{X: max(farthest.X, moved.X), Y: max(farthest.Y, moved.Y)}
				}
				// A late client may get the stroke and its end in one tick, and then is not moved.
				if link == (rig.Link{}) && (farthest.X < ride.least.X || farthest.Y < ride.least.Y) || len(b.rollbacks) > 0 {
					t.Errorf("%s under the %s rules over %+v: went %v, after %q", name, rules, link, farthest, b.refusals())
				}
				b.rollbacks = nil
			}
		}
	}
}

func TestAPistonNearbyExcusesNoLeap(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	b.Command("setblock -1 4 0 piston 5")
	b.Command("setblock -2 4 0 redstone_block")
	b.Ticks(2)
	p.Client.Player.Place(p.Client.Player.Pos.Add(geom.Vec{X: 2.5}))
	b.Ticks(3)
	if len(b.rollbacks) == 0 {
		t.Error("the leap was accepted")
	}
}

func TestWanderingAmongWorkingPistonsIsHonest(t *testing.T) {
	t.Parallel()
	for i, link := range links[:4] {
		b, random := start(t, "strict"), rand.New(rand.NewPCG(*seed, uint64(i)))
		p := b.Join("A", origin, link)
		b.Command("effect A resistance 10000 4")
		b.Command("effect A saturation 10000 4")
		b.Command("fill -7 3 -7 7 20 7 obsidian 0 hollow")
		switches := b.buildPistonYard(random)
		p.Steer = func() client.Input {
			in := p.Input
			if random.IntN(6) == 0 {
				in.Look = &geom.Look{Yaw: 360 * random.Float32()}
				in.Forward, in.Sprint, in.Jump, in.Sneak = random.IntN(5) > 0, random.IntN(2) == 0, random.IntN(3) == 0, random.IntN(8) == 0
			}
			return in
		}
		for range *pistonTicks {
			b.Game(func(g *play.Game) {
				w := g.Home().World
				for _, pos := range switches {
					if random.IntN(5) == 0 {
						w.SetBlock(pos, block.RedstoneBlock.With(0)+block.Obsidian.With(0)-w.Block(pos))
					}
				}
			})
			b.Tick()
		}
		b.wantNoRollback(t)
	}
}

var pistonTicks = flag.Int("yard", 400, "ticks among pistons on each link")

// buildPistonYard returns the cells of obsidian under the pistons, where their power goes.
func (b *bench) buildPistonYard(random *rand.Rand) (switches []geom.BlockPos) {
	b.Game(func(g *play.Game) {
		w := g.Home().World
		for cell := range geom.Cells(geom.BlockPos{X: -1, Z: -1}, geom.BlockPos{X: 1, Z: 1}) {
			pos, facing := geom.BlockPos{X: 4*cell.X + 1, Y: 4, Z: 4*cell.Z + 1}, geom.Faces[1+random.IntN(5)]
			load := [...]block.ID{block.Air, block.Stone, block.Slime}[random.IntN(3)]
			w.SetBlock(pos, block.StickyPiston.With(int(facing)))
			w.SetBlock(pos.Side(facing), load.With(0))
			switches = append(switches, pos.Side(geom.Down))
		}
	})
	return switches
}
