package world

import (
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
)

// Portals shows a worker the chunks of an area that have portal blocks. No generator
// builds a portal, so new ground is not made for this.
type Portals struct {
	loaded map[geom.ChunkPos]*chunk.Column // snapshots; nil for one without a portal
	source Source
	stored *storedPortals
}

// storedPortals says of chunks that are not loaded whether they may have a portal, so that most are read only once.
type storedPortals = lru.Cache[geom.ChunkPos, bool]

// Portals costs the tick a look at the palettes of the loaded chunks from lo to hi.
func (w *World) Portals(lo, hi geom.ChunkPos) Portals {
	const remembered = 16384
	if w.storedPortals == nil {
		w.storedPortals, _ = lru.New[geom.ChunkPos, bool](remembered) // fails only for a size below 1
	}
	p := Portals{loaded: map[geom.ChunkPos]*chunk.Column{}, source: w.source, stored: w.storedPortals}
	for pos := range geom.Chunks(lo, hi) {
		column := w.Column(pos)
		switch {
		case column == nil:
		case mayHavePortal(column):
			p.loaded[pos] = column.Clone()
		default:
			p.loaded[pos] = nil
		}
	}
	return p
}

// Column is nil for a chunk without a portal. Its error is one that may pass.
func (p Portals) Column(pos geom.ChunkPos) (*chunk.Column, error) {
	column, loaded := p.loaded[pos]
	if loaded {
		return column, nil
	}
	may, known := p.stored.Get(pos)
	if known && !may {
		return nil, nil
	}
	c, err := p.source.Chunk(pos)
	switch {
	case anvil.Passing(err):
		return nil, err
	case err == nil && mayHavePortal(c.Column):
		return c.Column, nil
	}
	p.stored.ContainsOrAdd(pos, false) // it may have been loaded, built in and unloaded meanwhile
	return nil, nil
}

// notePortals is for a chunk that is being unloaded.
func (w *World) notePortals(c *loaded) {
	if w.storedPortals != nil && mayHavePortal(c.Column) {
		w.storedPortals.Add(c.Pos, true)
	}
}

func mayHavePortal(column *chunk.Column) bool {
	for i := range chunk.Sections {
		section := column.Section(i)
		if section != nil && slices.ContainsFunc(section.Palette(), block.Portal.Matches) {
			return true
		}
	}
	return false
}
