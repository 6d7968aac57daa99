package behaviour

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// HasData reports whether a block comes with a block entity. That of a moving
// piston is made only by the move.
func HasData(state block.State) bool {
	return state.Kind().BlockEntity != "" && !state.Is(block.PistonExtension)
}

// LeavesData reports whether using an item on a block can put its tag into a block entity.
func LeavesData(id item.ID) bool {
	return HasData(id.Kind().Block.With(0)) || id >= item.Record13 && id <= item.RecordWait
}

// LoadData replaces a block's block entity with a new one that has some tags.
func (s *Set) LoadData(pos geom.BlockPos, tags nbt.Compound) {
	state := s.World.Block(pos)
	if !HasData(state) {
		return
	}
	row := s.Row(state)
	var saved nbt.Compound
	if row.Blank != nil {
		saved = row.Blank(state)
	}
	saved = saved.Merged(tags.Clone())
	if row.Tidy != nil {
		saved = row.Tidy(saved)
	}
	saved.Set("id", nbt.String(state.Kind().BlockEntity))
	saved.Set("x", nbt.Int(pos.X))
	saved.Set("y", nbt.Int(pos.Y))
	saved.Set("z", nbt.Int(pos.Z))
	var made world.BlockEntity
	if row.Revive != nil {
		made = row.Revive(s, pos, saved)
	}
	if made == nil {
		made = world.Stored(saved)
	}
	s.World.SetBlockEntity(pos, made)
}

// DataAt is a block entity as it would be saved, or nil. Read it only.
func (s *Set) DataAt(pos geom.BlockPos) nbt.Compound {
	be := s.World.BlockEntity(pos)
	if be != nil {
		return be.Saved()
	}
	return nil
}

// AmendData changes some tags of a block entity, and tells the clients.
func (s *Set) AmendData(pos geom.BlockPos, fields ...nbt.Field) {
	s.LoadData(pos, slices.Concat(s.DataAt(pos), nbt.Compound(fields)))
	s.World.Resend(pos)
}

// takeDataOfItem fills a placed block from its item's BlockEntityTag.
func (s *Set) takeDataOfItem(pl *Placing) {
	tags := s.DataToPlace(pl.Player, pl.Stack, pl.State)
	if tags != nil {
		s.AmendData(pl.Pos, s.DataAt(pl.Pos).MergedDeeply(tags)...)
	}
}

// DataToPlace is an item's BlockEntityTag, if the player may put it into a block. Where
// it could run commands or spawn any entity, that takes the level at which they run.
func (s *Set) DataToPlace(p *entity.Player, stack item.Stack, state block.State) nbt.Compound {
	guarded := slices.Contains([]string{"Sign", "Control", "MobSpawner"}, state.Kind().BlockEntity)
	if guarded && !p.MakesMaps() {
		return nil
	}
	return stack.Part("BlockEntityTag")
}

// Overwrite sets a block for a command: a container is replaced without spilling,
// and the neighbours are not told yet. It reports whether anything changed.
func (s *Set) Overwrite(pos geom.BlockPos, state block.State, tags nbt.Compound) bool {
	renewed := s.World.BlockEntity(pos) != nil
	if renewed {
		s.World.SetBlockEntity(pos, nil)
		s.World.SetBlockQuietly(pos, Air)
	}
	if !s.World.SetBlockQuietly(pos, state) {
		return renewed
	}
	if tags != nil {
		s.LoadData(pos, tags)
	}
	return true
}

// WriteSign puts plain text on a block, and reports whether the player is its editor.
func (s *Set) WriteSign(p *entity.Player, pos geom.BlockPos, lines [4]string) bool {
	write := s.Row(s.World.Block(pos)).Write
	return write != nil && write(s, p, pos, lines)
}
