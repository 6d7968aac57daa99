package world

import (
	"iter"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/prefetch"
)

type blockEntity struct {
	BlockEntity
	pos       geom.BlockPos
	chunk     *loaded       // nil once it has been removed
	ticker    Ticker        // nil unless it is one
	footprint prefetch.Span // of its ticker
	turn      int           // among the tickers
	asleep    bool
	index     int // in the chunk's blockEntities
	memory    int // of its tags; 0 until it is asked for
}

// place names a cell within its chunk, as a map's quickest kind of key.
type place int

func placeOf(pos geom.BlockPos) place { return place(pos.Y<<8 | pos.Z&15<<4 | pos.X&15) }

func (be *blockEntity) live() bool {
	_, stored := be.BlockEntity.(interface{ unchanging() })
	return !stored
}

// saved adds the position to a block entity that does not state it.
func (be *blockEntity) saved() nbt.Compound {
	tags := be.Saved()
	if !tags.Has("x") || savedPos(tags) != be.pos {
		tags = slices.Clone(tags)
		setSavedPos(&tags, be.pos)
	}
	return tags
}

func savedPos(tags nbt.Compound) (pos geom.BlockPos) {
	pos.X, _ = nbt.Number[int](tags, "x")
	pos.Y, _ = nbt.Number[int](tags, "y")
	pos.Z, _ = nbt.Number[int](tags, "z")
	return pos
}

func setSavedPos(tags *nbt.Compound, pos geom.BlockPos) {
	tags.Set("x", nbt.Int(pos.X))
	tags.Set("y", nbt.Int(pos.Y))
	tags.Set("z", nbt.Int(pos.Z))
}

// BlockEntity returns a cell's block entity, or nil.
func (w *World) BlockEntity(pos geom.BlockPos) BlockEntity {
	c := w.find(pos.Chunk())
	if c != nil {
		be := c.blockEntityAt[placeOf(pos)]
		if be != nil {
			return be.BlockEntity
		}
	}
	return nil
}

// BlockEntities visits those of a loaded chunk.
func (w *World) BlockEntities(chunk geom.ChunkPos) iter.Seq2[geom.BlockPos, BlockEntity] {
	return func(yield func(geom.BlockPos, BlockEntity) bool) {
		for _, be := range w.find(chunk).blockEntities {
			if !yield(be.pos, be.BlockEntity) {
				return
			}
		}
	}
}

// SetBlockEntity replaces a cell's block entity, or with nil removes it. Clients
// are not told without a Resend.
func (w *World) SetBlockEntity(pos geom.BlockPos, be BlockEntity) {
	if !w.Editable(pos) {
		return
	}
	c := w.find(pos.Chunk())
	old := c.blockEntityAt[placeOf(pos)]
	if old != nil || be != nil {
		w.Rouse(pos)
	}
	if old != nil {
		c.removeBlockEntity(old)
		c.dirty, c.generated = true, false
	}
	if be != nil {
		w.addBlockEntity(c, pos, be)
		c.dirty, c.generated = true, false
	}
	if be != nil && w.tickers.busy { // as in vanilla
		w.Resend(pos)
	}
}

func (c *loaded) removeBlockEntity(be *blockEntity) {
	last := len(c.blockEntities) - 1
	c.blockEntities[be.index] = c.blockEntities[last]
	c.blockEntities[be.index].index = be.index
	c.blockEntities = slices.Delete(c.blockEntities, last, last+1)
	delete(c.blockEntityAt, placeOf(be.pos))
	be.chunk = nil
}

func (w *World) addBlockEntity(c *loaded, pos geom.BlockPos, be BlockEntity) {
	added := &blockEntity{BlockEntity: be, pos: pos, chunk: c, index: len(c.blockEntities)}
	if c.blockEntityAt == nil {
		c.blockEntityAt = map[place]*blockEntity{}
	}
	c.blockEntities, c.blockEntityAt[placeOf(pos)] = append(c.blockEntities, added), added
	added.ticker, _ = be.(Ticker)
	if added.ticker != nil {
		w.tickers.add(added)
	}
}

// reviveBlockEntities leaves alone those that lie outside the chunk. Of two in
// one cell the later counts, as in vanilla.
func (w *World) reviveBlockEntities(c *loaded) {
	c.BlockEntities = slices.DeleteFunc(c.BlockEntities, func(saved nbt.Compound) bool {
		pos := savedPos(saved)
		if pos.Chunk() != c.Pos || !Holds(pos) {
			return false
		}
		earlier := c.blockEntityAt[placeOf(pos)]
		if earlier != nil {
			c.removeBlockEntity(earlier)
		}
		var be BlockEntity
		revive := w.behaviour(w.Block(pos)).Revive
		if revive != nil {
			be = revive(pos, saved)
		}
		if be == nil {
			be = Stored(saved)
		}
		w.addBlockEntity(c, pos, be)
		return true
	})
}
