package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

type beacon struct{ world.Stored }

func reviveBeacon(_ *behaviour.Set, _ geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	return beacon{world.Stored(saved)}
}

func (data beacon) Shown() (world.Display, nbt.Compound) { return world.DisplayBeacon, data.Saved() }

// A beacon is shown, and gives no effects.
func defineBeacon(t *behaviour.Table) {
	t.Define(block.Beacon, behaviour.Block{Activate: behaviour.TakeClick, Revive: reviveBeacon})
}
