package world

import (
	"errors"

	"go.uber.org/zap"

	"mc47/internal/geom"
	"mc47/internal/jobs"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

// fetched is a chunk from the disk or the generator.
type fetched struct {
	*anvil.Chunk
	skyline   chunk.Skyline // left zero where no worker would compute it
	generated bool
	finished  bool  // it was stored, and has been given the population that it lacked
	damage    error // why the chunk is only a stand-in
	failure   error // why there is none yet
}

// fetch may run on any goroutine.
func (w *World) fetch(pos geom.ChunkPos) fetched {
	saved, err := w.source.Chunk(pos)
	switch {
	case err == nil:
		return w.prepareSaved(saved)
	case anvil.Passing(err):
		return fetched{failure: err}
	}
	made, failure := w.terrain.generate(pos)
	switch {
	case failure != nil:
		return fetched{failure: failure}
	case errors.Is(err, anvil.ErrAbsent):
		return fetched{Chunk: made, generated: true}
	}
	made.Entities, made.BlockEntities, made.Ticks = nil, nil, nil // or a stand-in's loot would come anew with each visit
	return fetched{Chunk: made, generated: true, damage: err}
}

func (w *World) prepareSaved(saved *anvil.Chunk) fetched {
	finished, err := w.terrain.finish(saved)
	if err != nil {
		return fetched{failure: err}
	}
	if !saved.Lit {
		light.Alone(saved.Column)
	}
	return fetched{Chunk: saved, finished: finished}
}

// fetchLater may be called twice for a chunk. The job that starts first does the
// work, and the first to be adopted afterwards takes the result.
func (w *World) fetchLater(c *loaded, priority jobs.Priority) {
	pos := c.Pos
	if w.InMemory() {
		w.arrive(c, w.fetch(pos))
		return
	}
	w.Jobs.Submit(priority, &c.dropped, func() {
		if !c.dropped.Load() && !c.fetching.Swap(true) {
			f := w.fetch(pos)
			if f.failure == nil {
				f.skyline = f.Column.Skyline()
			}
			c.fetched.Store(&f)
		}
	}, func() {
		f := c.fetched.Swap(nil)
		switch {
		case f == nil || c.dropped.Load() || c.Column != nil:
		case f.failure != nil:
			w.retryLater(c, f.failure)
		default:
			w.arrive(c, *f)
		}
	})
}

func (w *World) arrive(c *loaded, f fetched) {
	c.Chunk, c.generated, c.savedVersion = *f.Chunk, f.generated, f.Column.Version()
	c.skyline = f.skyline
	// Vanilla makes flat chunks the same, so only other terrain has to be saved.
	c.dirty = f.generated && !f.Lit || f.finished
	c.damaged = f.damage != nil
	if c.damaged {
		w.metDamage = true
		w.log.Error("cannot read a chunk; it is left as it is on disk, and players get stand-in terrain that they cannot change",
			zap.Error(f.damage))
	}
	w.link(c)
	for neighbour := range c.others() {
		w.wakeIfActive(neighbour)
	}
	w.reviveBlockEntities(c)
	w.reviveTicks(c)
	c.reviveUpdates()
	if w.Residents != nil && len(c.Entities) > 0 {
		stored := len(c.Entities)
		c.Entities = w.Residents.Revive(c.Entities)
		if len(c.Entities) < stored { // they may be gone by the next save
			c.dirty, c.generated = true, false
		}
	}
	w.wakeIfActive(c)
}

func (w *World) wakeIfActive(c *loaded) {
	if !c.active() {
		return
	}
	w.unpark(c)
	w.sift(c)
	w.wakeUpdates(c)
	if !c.Lit && !c.settling {
		w.settleLater(c, settleRetries)
	}
}
