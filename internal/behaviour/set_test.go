package behaviour_test

import (
	"slices"
	"testing"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

func TestPlayerTouchesCellsTwiceForEachMoveWithZFastest(t *testing.T) {
	t.Parallel()
	var touched []geom.BlockPos
	env := startWith(t, func(table *behaviour.Table) {
		note := func(_ *behaviour.Set, pos geom.BlockPos, _ block.State, _ *entity.Entity) {
			touched = append(touched, pos)
		}
		table.Define(block.StonePressurePlate, behaviour.Block{Touched: note})
	})
	a := env.Join("A", geom.Vec{X: 1, Y: 4, Z: 1})
	env.Command("fill 0 4 0 2 4 2 stone_pressure_plate")
	a.Move(geom.Vec{X: 1.01, Y: 4, Z: 1}, true)
	env.Tick()
	cells := []geom.BlockPos{{Y: 4}, {Y: 4, Z: 1}, {X: 1, Y: 4}, {X: 1, Y: 4, Z: 1}}
	inZone(env, func(*play.Zone) {
		if !slices.Equal(touched, slices.Repeat(cells, 2)) {
			t.Errorf("touched %v, want %v twice", touched, cells)
		}
	})
}

func TestLidEndsOpenAfterOpeningTwiceInOneTick(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t)
	a := env.Join("A", geom.Vec{X: 40.5, Y: 4, Z: 0.5})
	env.Command("setblock 42 4 0 chest")
	open := &packet.Place{Pos: geom.BlockPos{X: 42, Y: 4}, Face: uint8(geom.West)}
	a.Send(open, &packet.ClientCloseWindow{Window: 1}, open)
	env.Tick()
	var viewers []uint8
	for _, event := range servertest.All[*packet.BlockAction](a) {
		viewers = append(viewers, event.Param)
	}
	if !slices.Equal(viewers, []uint8{0, 1}) {
		t.Errorf("the lid is told of %v viewers, want 0 and then 1", viewers)
	}
}
