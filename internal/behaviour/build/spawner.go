package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// spawnerRenewed is the block event that restarts the spinning of the mob in the cage.
const spawnerRenewed = 1

func defineSpawner(t *behaviour.Table) {
	t.Define(block.MobSpawner, behaviour.Block{
		Blank: blankSpawner, Revive: reviveSpawner,
		Event: func(*behaviour.Set, world.BlockEvent) bool { return true },
	})
}

func blankSpawner(block.State) nbt.Compound {
	return nbt.Compound{{Name: "EntityId", Tag: nbt.String("Pig")}, {Name: "Delay", Tag: nbt.Short(20)}}
}

type spawner struct {
	*mob.Spawner
	world *world.World
	pos   geom.BlockPos
}

func reviveSpawner(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	return &spawner{mob.LoadSpawner(s.Level, saved), s.World, pos}
}

func (s *spawner) Tick() {
	if s.Spawner.Tick(s.pos) {
		s.world.AddBlockEvent(world.BlockEvent{Pos: s.pos, Block: block.MobSpawner, Action: spawnerRenewed})
	}
}

func (s *spawner) Shown() (world.Display, nbt.Compound) {
	tags := s.Saved()
	tags.Delete("SpawnPotentials")
	return world.DisplaySpawner, tags
}
