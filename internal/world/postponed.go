package world

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// A postponed update waits in its chunk, and so is saved and unloaded with it.

// postpone drops a repeat, so that no machine can fill the memory.
func (w *World) postpone(c *loaded, u update) {
	if !Holds(u.pos) || c.workload.isPostponed[u] {
		return
	}
	c.addPostponed(u)
	w.wakeUpdates(c)
}

func (c *loaded) addPostponed(u update) {
	if c.workload.isPostponed == nil {
		c.workload.isPostponed = map[update]bool{}
	}
	c.workload.isPostponed[u] = true
	c.postponed = append(c.postponed, u)
}

// resumeUpdates begins a tick with those for which the last had no room.
func (w *World) resumeUpdates() {
	u := &w.updates
	u.work = 0
	u.ready, u.slowed = append(u.ready, u.slowed...), nil
	w.runPostponedUpdates()
}

// runPostponedUpdates passes over a chunk that is not active, until wakeUpdates.
func (w *World) runPostponedUpdates() {
	for u := &w.updates; len(u.ready) > 0; u.ready = slices.Delete(u.ready, 0, 1) {
		c := u.ready[0]
		runs := !c.dropped.Load() && c.active()
		for runs && len(c.postponed) > 0 && w.hasRoom(c) {
			oldest := c.postponed[0]
			c.postponed = c.postponed[1:]
			delete(c.workload.isPostponed, oldest)
			w.runUpdate(oldest)
		}
		c.workload.queued = runs && len(c.postponed) > 0
		if c.workload.queued {
			u.slowed = append(u.slowed, c)
		}
	}
}

func (w *World) wakeUpdates(c *loaded) {
	if len(c.postponed) > 0 && c.active() && !c.workload.queued {
		c.workload.queued = true
		w.updates.ready = append(w.updates.ready, c)
	}
}

// savedUpdates has a number for each: a byte of y, four bits each of z and x, and a byte for the cause.
func (c *loaded) savedUpdates() (saved nbt.Ints) {
	for _, u := range c.postponed {
		saved = append(saved, int32(u.pos.Y<<16|u.pos.Z&15<<12|u.pos.X&15<<8|int(u.by)))
	}
	return saved
}

func (c *loaded) reviveUpdates() {
	corner := geom.BlockPos{X: int(c.Pos.X) << 4, Z: int(c.Pos.Z) << 4}
	for _, saved := range c.Updates {
		pos := corner.Add(int(saved>>8&15), int(saved>>16&255), int(saved>>12&15))
		c.addPostponed(update{pos, block.ID(saved & 255)})
		c.dirty = true
	}
	c.Updates = nil
}
