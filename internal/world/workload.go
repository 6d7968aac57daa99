package world

import (
	"go.uber.org/zap"

	"mc47/internal/geom"
)

// The work that blocks may do in a tick, counted in updates. What is beyond a chunk's
// share waits for the next tick, so a lag machine slows only the chunks that it stands in.
const (
	chunkWork = 1 << 17 // twice what it takes to switch off a chunk paved with wire
	// Once all chunks have done worldWork, only those that have done less than modestWork go on.
	worldWork  = 1 << 18
	modestWork = 1 << 13
	eventWork  = 16

	// modestTicks are the scheduled ticks that a chunk gets however many others are due.
	modestTicks = 64

	lagLogPeriod = 5 * 60 * 20 // ticks between two lines about one chunk
)

// workload is what the blocks of a chunk have done in a tick, and what they have yet to do.
type workload struct {
	age      int64 // of the world, in that tick
	work     int
	dueTicks int

	overdue     int // scheduled ticks
	isPostponed map[update]bool
	queued      bool  // among the world's chunks with postponed updates
	quietUntil  int64 // the age at which it may be logged again
}

func (w *World) workloadOf(c *loaded) *workload {
	load := &c.workload
	if load.age != w.Age {
		load.age, load.work, load.dueTicks = w.Age, 0, 0
	}
	return load
}

func (w *World) hasRoom(c *loaded) bool {
	work := w.workloadOf(c).work
	return work < modestWork || work < chunkWork && w.updates.work < worldWork
}

// charge reports whether a chunk may do some more work at a cell, and counts it if so.
func (w *World) charge(c *loaded, pos geom.BlockPos, work int) bool {
	if !w.hasRoom(c) {
		w.logLag(c, pos)
		return false
	}
	c.workload.work += work
	w.updates.work += work
	return true
}

func (w *World) logLag(c *loaded, pos geom.BlockPos) {
	if w.Age < c.workload.quietUntil {
		return
	}
	c.workload.quietUntil = w.Age + lagLogPeriod
	w.log.Warn("a machine makes more block updates than a tick has room for; its chunk is slowed",
		zap.Int("dimension", w.Dimension.ID), zap.Int("x", pos.X), zap.Int("y", pos.Y), zap.Int("z", pos.Z))
}
