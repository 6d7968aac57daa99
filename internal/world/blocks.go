package world

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/timing"
	"mc47/internal/world/chunk"
)

// Block returns the state of a cell, or air if its chunk is not loaded.
func (w *World) Block(pos geom.BlockPos) block.State {
	c := w.find(pos.Chunk())
	if c != nil {
		return c.Column.Block(pos.X, pos.Y, pos.Z)
	}
	return 0
}

// Holds reports whether a cell is within the limits of any world.
func Holds(pos geom.BlockPos) bool {
	const limit = 30_000_000
	return pos.Y >= 0 && pos.Y < chunk.Height && min(pos.X, pos.Z) >= -limit && max(pos.X, pos.Z) < limit
}

// Editable reports whether a cell can be changed now.
func (w *World) Editable(pos geom.BlockPos) bool {
	c := w.find(pos.Chunk())
	return c != nil && !c.damaged && Holds(pos)
}

// SetBlock changes a cell and updates its neighbours. It reports whether that made
// a difference, which it does only if the cell is Editable.
func (w *World) SetBlock(pos geom.BlockPos, state block.State) bool {
	old := w.Block(pos)
	changed := w.SetBlockQuietly(pos, state)
	if changed {
		w.notifyOfChange(pos, old, state)
	}
	return changed
}

// SetBlockQuietly is SetBlock without the updates.
func (w *World) SetBlockQuietly(pos geom.BlockPos, state block.State) bool {
	changed := w.SetBlockUnseen(pos, state)
	if changed {
		w.Resend(pos) // after what the hooks changed, as in vanilla
	}
	return changed
}

// SetBlockUnseen is SetBlockQuietly for what clients are not told, such as a fire's age.
func (w *World) SetBlockUnseen(pos geom.BlockPos, state block.State) bool {
	old := w.Block(pos)
	written := w.write(pos, old, state)
	if !written || old.ID() == state.ID() {
		return written
	}
	w.behaviour(old).Removed.call(pos, old)
	if w.Block(pos).ID() != state.ID() { // the hook has put a third block there
		return false
	}
	w.SetBlockEntity(pos, nil)
	w.behaviour(state).Added.call(pos, state)
	return true
}

// SwapBlock is SetBlock that keeps the block entity, as a furnace does when lit.
func (w *World) SwapBlock(pos geom.BlockPos, state block.State) {
	old := w.Block(pos)
	written := w.write(pos, old, state)
	if written {
		w.Resend(pos)
		w.notifyOfChange(pos, old, state)
	}
}

// notifyOfChange names the old block as the cause, as vanilla does.
func (w *World) notifyOfChange(pos geom.BlockPos, old, state block.State) {
	w.NotifyNeighbours(pos, old.ID())
	if w.behaviour(state).HasSignal {
		w.NotifyComparators(pos, state.ID())
	}
}

func (w *World) write(pos geom.BlockPos, old, state block.State) bool {
	if old == state || !w.Editable(pos) {
		return false
	}
	c := w.find(pos.Chunk())
	c.Column.SetBlock(pos.X, pos.Y, pos.Z, state)
	c.skyline.Include(pos.X, pos.Y, pos.Z)
	c.noteEdit(pos)
	w.version++
	c.generated = c.generated && w.byNature
	w.Rouse(pos)
	w.rewatch(c, pos, old, state)
	w.Written.Fire(Write{pos, old, state})
	if !w.inBulk {
		w.lighting.Update(pos, old, state)
	}
	return true
}

// tickBlock runs a block's scheduled or random tick. What untouched ground does by
// itself, as when a spring flows or gravel falls, leaves it the generator's.
func (w *World) tickBlock(c *loaded, tick Hook, pos geom.BlockPos, state block.State) {
	w.byNature = c.generated
	began := w.Timings.Begin()
	tick.call(pos, state)
	if w.Timings != nil {
		w.noteTime(began, pos, state)
	}
	w.byNature = false
}

// noteTime charges a block with all that it has set off.
func (w *World) noteTime(began timing.Mark, pos geom.BlockPos, state block.State) {
	w.Timings.EndBlock(began, state.Kind().Name, w.Dimension.Name, pos.Chunk())
}

// Bulk runs an edit of the cells from lo to hi. For a large one it mends the
// light once at the end, which is far quicker than cell by cell.
func (w *World) Bulk(lo, hi geom.BlockPos, edit func()) {
	const large = 512
	outer := w.inBulk
	w.inBulk = outer || (hi.X-lo.X+1)*(hi.Y-lo.Y+1)*(hi.Z-lo.Z+1) >= large
	edit()
	if w.inBulk && !outer {
		w.relight(lo.Add(-1, 0, -1).Chunk(), hi.Add(1, 0, 1).Chunk())
	}
	w.inBulk = outer
}

func (w *World) behaviour(state block.State) *Behaviour { return &w.Behaviours[state.Kind().ID] }

func (h Hook) call(pos geom.BlockPos, state block.State) {
	if h != nil {
		h(pos, state)
	}
}

// Surface is the cell above the highest block that stops movement, leaves aside.
// If the chunk is not loaded, the cell is at the height of the spawn.
func (w *World) Surface(x, z int) geom.BlockPos {
	pos := geom.BlockPos{X: x, Y: w.Spawn.Y, Z: z}
	column := w.Column(pos.Chunk())
	if column == nil {
		return pos
	}
	pos.Y = column.Top(x, z, func(s block.State) bool {
		return s.Kind().BlocksMovement && s.Kind().Material != "leaves"
	})
	return pos
}
