package world

import (
	"slices"

	"mc47/internal/nbt"
	"mc47/internal/world/anvil"
)

// PutChunks hands every changed chunk to the source.
func (w *World) PutChunks() {
	for _, c := range w.chunks {
		w.saveChunk(c)
	}
}

// saveChunk hands the source a snapshot of a chunk, if the disk's may differ.
func (w *World) saveChunk(c *loaded) {
	if c.Column == nil || c.damaged {
		return
	}
	residents, ticks := w.savedLife(c)
	liveBlockEntities := slices.ContainsFunc(c.blockEntities, (*blockEntity).live)
	// What is alive changes without telling, and may be gone by the next save.
	alive := len(residents) > 0 || len(ticks) > 0 || len(c.postponed) > 0 || liveBlockEntities
	if !alive && !c.dirty && c.Column.Version() == c.savedVersion {
		return
	}
	snapshot := c.snapshot(residents, ticks)
	// Once a chunk has been more than the generator's, its every state must be kept.
	// A dungeon's chest may have been, without telling.
	c.generated = c.generated && len(residents) == 0 && len(c.postponed) == 0 && !liveBlockEntities
	w.source.Put(snapshot, c.generated)
	c.savedVersion, c.dirty = c.Column.Version(), alive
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
