package world

import (
	"slices"

	"mc47/internal/jobs"
	"mc47/internal/nbt"
	"mc47/internal/world/anvil"
)

// snapshotBatch is how many chunks are worth waking another core for.
const snapshotBatch = 256

// PutChunks hands every changed chunk to the source. A save is one moment, so it cannot
// be spread over ticks; but taking snapshots only reads the game, so all cores share that.
func (w *World) PutChunks() {
	all := make([]saving, 0, len(w.chunks))
	for _, c := range w.chunks {
		all = append(all, saving{chunk: c})
	}
	batches := slices.Collect(slices.Chunk(all, snapshotBatch))
	jobs.Share(len(batches), func(batch int) {
		for i, s := range batches[batch] {
			batches[batch][i] = w.beginSaving(s.chunk)
		}
	})
	for _, s := range all {
		w.put(s)
	}
}

// saving is a chunk on its way to the source.
type saving struct {
	chunk    *loaded
	snapshot *anvil.Chunk // nil if the disk has the same
	alive    bool         // it holds what changes without telling, and may be gone by the next save
}

func (w *World) beginSaving(c *loaded) saving {
	if c.Column == nil || c.damaged {
		return saving{}
	}
	residents, ticks := w.savedLife(c)
	liveBlockEntities := slices.ContainsFunc(c.blockEntities, (*blockEntity).live)
	alive := len(residents) > 0 || len(ticks) > 0 || len(c.postponed) > 0 || liveBlockEntities
	if !alive && !c.dirty && c.Column.Version() == c.savedVersion {
		return saving{}
	}
	// Once a chunk has been more than the generator's, its every state must be kept.
	// A dungeon's chest may have been, without telling.
	c.generated = c.generated && len(residents) == 0 && len(c.postponed) == 0 && !liveBlockEntities
	return saving{c, c.snapshot(residents, ticks), alive}
}

func (w *World) put(s saving) {
	if s.snapshot != nil {
		c := s.chunk
		w.source.Put(s.snapshot, c.generated)
		c.savedVersion, c.dirty = c.Column.Version(), s.alive
	}
}

func (w *World) savedLife(c *loaded) (residents, ticks []nbt.Compound) {
	if w.Residents != nil {
		residents = w.Residents.Saved(c.Pos)
	}
	return residents, slices.Concat(w.savedTicks(c), w.savedEvents(c))
}

func (c *loaded) snapshot(residents, ticks []nbt.Compound) *anvil.Chunk {
	snapshot := c.Chunk
	snapshot.Column = c.Column.Clone()
	snapshot.Entities = slices.Concat(c.Entities, residents)
	snapshot.Ticks = slices.Concat(c.Ticks, ticks)
	snapshot.Updates = c.savedUpdates()
	snapshot.BlockEntities = slices.Clone(c.BlockEntities)
	for _, be := range c.blockEntities {
		snapshot.BlockEntities = append(snapshot.BlockEntities, be.saved())
	}
	return &snapshot
}
