package behaviour

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// installBlockData gives each new block its block entity. It builds on the other rows.
func (b *Set) installBlockData() {
	for _, id := range block.Where(HasData) {
		row := &b.blocks[id]
		added := row.Added
		row.Added = func(pos geom.BlockPos, state block.State) {
			b.LoadData(pos, nil)
			if added != nil {
				added(pos, state)
			}
		}
	}
}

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
func (b *Set) LoadData(pos geom.BlockPos, tags nbt.Compound) {
	state := b.world.Block(pos)
	if !HasData(state) {
		return
	}
	row := b.row(state)
	var saved nbt.Compound
	if row.blank != nil {
		saved = row.blank(state)
	}
	saved = saved.Merged(tags.Clone())
	saved.Set("id", nbt.String(state.Kind().BlockEntity))
	saved.Set("x", nbt.Int(pos.X))
	saved.Set("y", nbt.Int(pos.Y))
	saved.Set("z", nbt.Int(pos.Z))
	var made world.BlockEntity
	if row.Revive != nil {
		made = row.Revive(pos, saved)
	}
	if made == nil {
		made = world.Stored(saved)
	}
	b.world.SetBlockEntity(pos, made)
}

// dataAt is a block entity as it would be saved, or nil. Read it only.
func (b *Set) dataAt(pos geom.BlockPos) nbt.Compound {
	if be := b.world.BlockEntity(pos); be != nil {
		return be.Saved()
	}
	return nil
}

// amendData changes some tags of a block entity, and tells the clients.
func (b *Set) amendData(pos geom.BlockPos, fields ...nbt.Field) {
	b.LoadData(pos, slices.Concat(b.dataAt(pos), nbt.Compound(fields)))
	b.world.Resend(pos)
}

// takeDataOfItem fills a placed block from its item's BlockEntityTag, except where
// that could run commands or spawn any entity.
func (b *Set) takeDataOfItem(pl *placing) {
	tags := pl.stack.Part("BlockEntityTag")
	if tags != nil && !slices.Contains([]string{"Sign", "Control", "MobSpawner"}, pl.state.Kind().BlockEntity) {
		b.amendData(pl.pos, tags...)
	}
}

// Overwrite sets a block for a command: a container is replaced without spilling,
// and the neighbours are not told yet. It reports whether anything changed.
func (b *Set) Overwrite(pos geom.BlockPos, state block.State, tags nbt.Compound) bool {
	renewed := b.world.BlockEntity(pos) != nil
	if renewed {
		b.world.SetBlockEntity(pos, nil)
		b.world.SetBlockQuietly(pos, air)
	}
	if !b.world.SetBlockQuietly(pos, state) {
		return renewed
	}
	if tags != nil {
		b.LoadData(pos, tags)
	}
	return true
}
