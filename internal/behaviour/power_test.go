package behaviour_test

import (
	"testing"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

const leverOn = 8

func defineLever(t *behaviour.Table) {
	weak := func(_ *behaviour.Set, _ geom.BlockPos, state block.State, _ geom.Face) int {
		if state.HasBit(leverOn) {
			return behaviour.FullPower
		}
		return 0
	}
	strong := func(s *behaviour.Set, pos geom.BlockPos, state block.State, to geom.Face) int {
		if to != state.Anchor() {
			return 0
		}
		return weak(s, pos, state, to)
	}
	pull := func(s *behaviour.Set, c behaviour.Click) bool {
		s.World.SetBlock(c.Pos, c.State.FlipBit(leverOn))
		s.World.NotifyNeighbours(c.Pos.Side(c.State.Anchor()), block.Lever)
		return true
	}
	t.Define(block.Lever, behaviour.Block{Activate: pull, Weak: weak, Strong: strong})
}

func defineLamp(t *behaviour.Table) {
	light := func(s *behaviour.Set, pos geom.BlockPos, _ block.State, by block.ID) {
		if s.IsSource(by) && s.Powered(pos) {
			s.World.SetBlockQuietly(pos, block.LitRedstoneLamp.With(0))
		}
	}
	wait := func(s *behaviour.Set, pos geom.BlockPos, state block.State, _ block.ID) {
		if !s.Powered(pos) {
			s.World.Schedule(pos, state.ID(), 4, 0)
		}
	}
	goOut := func(s *behaviour.Set, pos geom.BlockPos, _ block.State) {
		s.World.SetBlockQuietly(pos, block.RedstoneLamp.With(0))
	}
	t.Define(block.RedstoneLamp, behaviour.Block{NeighbourChanged: light})
	t.Define(block.LitRedstoneLamp, behaviour.Block{NeighbourChanged: wait, ScheduledTick: goOut})
}

// inZone runs work between two ticks.
func inZone(env *servertest.Env, work func(*play.Zone)) {
	env.Server.Between(func(g *play.Game) { work(g.Home()) })
}

// startWith starts a server whose blocks are only those of some families.
func startWith(t *testing.T, families ...func(*behaviour.Table)) *servertest.Env {
	env := servertest.Start(t)
	inZone(env, func(z *play.Zone) {
		z.Behaviour = behaviour.NewSet(behaviour.NewTable(families...), z.Level, z.Behaviour.Events)
	})
	return env
}

// The lever stands on stone. One lamp is beside the stone, one above the lever, and
// one behind the latter, which is powered only weakly and so passes nothing on.
func TestLeverLightsLamp(t *testing.T) {
	t.Parallel()
	env := startWith(t, defineLever, defineLamp)
	a := env.Join("A", geom.Vec{X: 40.5, Y: 4, Z: 0.5})
	lever := geom.BlockPos{X: 42, Y: 5}
	env.Command("setblock 42 4 0 stone")
	env.Command("setblock 42 5 0 lever 5")
	lamps := []geom.BlockPos{{X: 43, Y: 4}, {X: 42, Y: 6}, {X: 43, Y: 6}}
	for _, pos := range lamps {
		env.Command("setblock %d %d %d redstone_lamp", pos.X, pos.Y, pos.Z)
	}
	env.Tick()

	seen := map[geom.BlockPos]block.State{}
	expect := func(ticks int, want [3]bool) {
		t.Helper()
		env.Ticks(ticks)
		for _, change := range servertest.All[*packet.BlockChanges](a) {
			for _, cell := range change.Changes {
				seen[cell.Pos] = block.State(cell.State)
			}
		}
		for i, pos := range lamps {
			if seen[pos].Is(block.LitRedstoneLamp) != want[i] {
				t.Fatalf("the lamp at %v is %s, want lit: %v", pos, seen[pos].Kind().Name, want[i])
			}
		}
	}
	a.Send(&packet.Place{Pos: lever, Face: uint8(geom.West)})
	expect(1, [3]bool{true, true, false})
	a.Send(&packet.Place{Pos: lever, Face: uint8(geom.West)})
	expect(3, [3]bool{true, true, false})
	expect(1, [3]bool{})
}

func TestPowerQueries(t *testing.T) {
	t.Parallel()
	env := startWith(t, defineLever, func(table *behaviour.Table) {
		table.Define(block.Cake, behaviour.Block{Signal: func(*behaviour.Set, geom.BlockPos) int { return 14 }})
	})
	env.Join("A", geom.Vec{X: 0.5, Y: 4, Z: 0.5})
	env.Command("setblock 2 4 0 stone")
	env.Command("setblock 2 5 0 lever 13")
	env.Command("setblock 3 5 0 glass")
	env.Command("setblock 5 4 0 cake")
	base := geom.BlockPos{X: 2, Y: 4}
	inZone(env, func(z *play.Zone) {
		s := z.Behaviour
		cake, _ := s.Signal(base.Add(3, 0, 0))
		for what, level := range map[string][2]int{
			"through the base":        {s.PowerFrom(base.Side(geom.East), geom.West), 15},
			"from the other side":     {s.PowerFrom(base.Side(geom.East), geom.East), 0},
			"through glass":           {s.PowerFrom(base.Add(2, 1, 0), geom.West), 0},
			"strong, into the base":   {s.StrongPowerFrom(base, geom.Up), 15},
			"strong, beside":          {s.StrongPowerFrom(base.Add(1, 1, 0), geom.West), 0},
			"ignoring wire":           {s.PowerIgnoring(base.Side(geom.West), block.RedstoneWire), 15},
			"ignoring levers, strong": {s.PowerIgnoring(base.Side(geom.West), block.Lever), 0},
			"ignoring levers, weak":   {s.PowerIgnoring(base, block.Lever), 0},
			"signal":                  {cake, 14},
		} {
			if level[0] != level[1] {
				t.Errorf("%s: got %d, want %d", what, level[0], level[1])
			}
		}
	})
}
