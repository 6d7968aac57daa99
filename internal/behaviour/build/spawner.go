package build

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

type spawner struct{ world.Stored }

func reviveSpawner(_ *behaviour.Set, _ geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	return spawner{world.Stored(saved)}
}

func (data spawner) Shown() (world.Display, nbt.Compound) {
	tags := slices.Clone(data.Saved())
	tags.Delete("SpawnPotentials")
	return world.DisplaySpawner, tags
}

// A spawner is shown, and spawns nothing.
func defineSpawner(t *behaviour.Table) {
	t.Define(block.MobSpawner, behaviour.Block{Blank: blankSpawner, Revive: reviveSpawner})
}

func blankSpawner(block.State) nbt.Compound {
	return nbt.Compound{{Name: "EntityId", Tag: nbt.String("Pig")}}
}
