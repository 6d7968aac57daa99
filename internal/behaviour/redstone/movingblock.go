package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/physics/piston"
	"mc47/internal/world"
)

// movingBlock is the block entity of the cell that a piston moves a block into.
// Clients are not sent it: they animate the piston's event.
type movingBlock struct {
	piston.Moving
	set *behaviour.Set
	pos geom.BlockPos
}

func defineMovingBlock(t *behaviour.Table) {
	t.Define(block.PistonExtension, behaviour.Block{Revive: reviveMovingBlock, Activate: clearStrayMovingBlock, Blasted: blastMovingBlock})
}

func startMoving(s *behaviour.Set, pos geom.BlockPos, moving piston.Moving) {
	if s.World.Block(pos).Is(block.PistonExtension) {
		s.World.SetBlockEntity(pos, &movingBlock{moving, s, pos})
	}
	s.World.Moves.Fire(world.Move{To: pos, Facing: moving.Facing, Launches: moving.Launches()})
}

// movingBlockAt is nil where there is none.
func movingBlockAt(s *behaviour.Set, pos geom.BlockPos) *movingBlock {
	m, _ := s.World.BlockEntity(pos).(*movingBlock)
	return m
}

func reviveMovingBlock(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	return &movingBlock{set: s, pos: pos, Moving: piston.Moving{
		Carried:   block.ID(tag.Number[uint8](saved, "blockId")).With(tag.Number[int](saved, "blockData")),
		Facing:    geom.Faces[int(tag.Number[uint8](saved, "facing"))%len(geom.Faces)],
		Extending: nbt.Flag(saved, "extending"),
		Progress:  max(0, min(tag.Number[float64](saved, "progress"), 1)),
	}}
}

func (m *movingBlock) Saved() nbt.Compound {
	return nbt.Compound{
		{Name: "id", Tag: nbt.String("Piston")},
		{Name: "blockId", Tag: nbt.Int(m.Carried.ID())},
		{Name: "blockData", Tag: nbt.Int(m.Carried.Meta())},
		{Name: "facing", Tag: nbt.Int(m.Facing)},
		{Name: "progress", Tag: nbt.Float(m.Progress)},
		{Name: "extending", Tag: nbt.Bool(m.Extending)},
	}
}

func (m *movingBlock) Tick() {
	lands := m.Arrived()
	shove, shoves := m.Advance(m.set.World, m.pos)
	if shoves {
		for _, e := range m.set.Level.Overlapping(shove.Box) {
			if shove.Launches {
				e.Motion = shove.Launch(e.Motion)
			} else {
				e.Shove(shove.By)
			}
		}
	}
	if lands && movingBlockAt(m.set, m.pos) == m {
		m.land()
	}
}

func (m *movingBlock) land() {
	w := m.set.World
	w.SetBlockEntity(m.pos, nil)
	w.SetBlock(m.pos, m.Carried)
	w.Notify(m.pos, m.Carried.ID())
}

// clearStrayMovingBlock removes one that carries nothing, and so would never land.
func clearStrayMovingBlock(s *behaviour.Set, c behaviour.Click) bool {
	return movingBlockAt(s, c.Pos) == nil && s.World.SetBlock(c.Pos, behaviour.Air)
}

func blastMovingBlock(s *behaviour.Set, pos geom.BlockPos, _ *entity.Entity) {
	m := movingBlockAt(s, pos)
	if m != nil {
		s.DropBlock(pos, m.Carried, 1)
	}
	s.World.SetBlock(pos, behaviour.Air)
}
