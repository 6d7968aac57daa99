package world

import (
	"slices"

	"mc47/internal/geom"
)

// CopyTicks schedules the ticks that wait from lo to hi again, for a copy of those blocks
// whose least corner is to. Like vanilla, it leaves out the last row of x and of z.
func (w *World) CopyTicks(lo, hi, to geom.BlockPos) {
	var found []*scheduled
	for pos := range geom.Chunks(lo.Chunk(), hi.Chunk()) {
		found = w.find(pos).appendWaitingTicks(found)
	}
	found = slices.DeleteFunc(found, func(tick *scheduled) bool {
		at := tick.pos
		return at.X < lo.X || at.X >= hi.X || at.Y < lo.Y || at.Y > hi.Y || at.Z < lo.Z || at.Z >= hi.Z
	})
	slices.SortFunc(found, compareTicks)
	for _, tick := range found {
		w.Schedule(tick.pos.Add(to.X-lo.X, to.Y-lo.Y, to.Z-lo.Z), tick.block, int(tick.due-w.Age), tick.priority)
	}
}
