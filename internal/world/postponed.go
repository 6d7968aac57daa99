package world

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// A postponed update waits in its chunk, and so is saved and unloaded with it.

func (w *World) postpone(u update) {
	c := w.find(u.pos.Chunk())
	if c != nil && Holds(u.pos) {
		c.postponed = append(c.postponed, u)
		w.updates.postponed = append(w.updates.postponed, c)
	}
}

// resumeUpdates begins a tick with those for which the last had no room.
func (w *World) resumeUpdates() {
	w.updates.late = 0
	w.runPostponedUpdates()
}

// runPostponedUpdates passes over a chunk that is not active, until wakeUpdates.
func (w *World) runPostponedUpdates() {
	for len(w.updates.postponed) > 0 && w.updates.late < maxLateUpdates {
		c := w.updates.postponed[0]
		if !c.dropped.Load() && c.active() && len(c.postponed) > 0 {
			oldest := c.postponed[0]
			c.postponed = c.postponed[1:]
			w.runUpdate(oldest)
		}
		w.updates.postponed[0] = nil
		w.updates.postponed = w.updates.postponed[1:]
	}
}

func (w *World) wakeUpdates(c *loaded) {
	for range c.postponed {
		w.updates.postponed = append(w.updates.postponed, c)
	}
}

// savedUpdates has a number for each: a byte of y, four bits each of z and x, and a
// byte for the cause. Repeats are left out, so that a chunk has room for them.
func (c *loaded) savedUpdates() (saved nbt.Ints) {
	seen := map[update]bool{}
	for _, u := range c.postponed {
		if !seen[u] {
			seen[u] = true
			saved = append(saved, int32(u.pos.Y<<16|u.pos.Z&15<<12|u.pos.X&15<<8|int(u.by)))
		}
	}
	return saved
}

func (c *loaded) reviveUpdates() {
	corner := geom.BlockPos{X: int(c.Pos.X) << 4, Z: int(c.Pos.Z) << 4}
	for _, saved := range c.Updates {
		pos := corner.Add(int(saved>>8&15), int(saved>>16&255), int(saved>>12&15))
		c.postponed = append(c.postponed, update{pos, block.ID(saved & 255)})
		c.dirty = true
	}
	c.Updates = nil
}
