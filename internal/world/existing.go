package world

import (
	"errors"

	lru "github.com/hashicorp/golang-lru/v2"
	"go.uber.org/zap"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
)

// Existing is what a generator continues: a dimension's chunks, and the save's
// files of structures. It is safe for concurrent use.
type Existing struct {
	foreignAreas
	readDat func(name string) (nbt.Compound, error)
	putDat  func(name string, tree nbt.Compound)
	log     *zap.Logger
}

func existingIn(folder save.Store, dimension Dimension, log *zap.Logger) *Existing {
	return &Existing{newForeignAreas(folder.Dimension(dimension.Folder).Chunk), folder.ReadDat, folder.PutDat, log}
}

// ReadOnly keeps no plan, so its generator serves only for searches.
func ReadOnly(folder *save.Folder, dimension Dimension, log *zap.Logger) *Existing {
	return &Existing{newForeignAreas(folder.Regions(dimension.Folder).ReadChunk), folder.ReadDat, func(string, nbt.Compound) {}, log}
}

// ReadDat gives nil for a file that is missing or damaged. Its error is one that may pass.
func (e *Existing) ReadDat(name string) (nbt.Compound, error) {
	tree, err := e.readDat(name)
	if err == nil || anvil.Passing(err) {
		return tree, err
	}
	if !errors.Is(err, anvil.ErrAbsent) {
		e.log.Warn("structures are planned without a file that cannot be read", zap.Error(err))
	}
	return nil, nil
}

// PutDat has the next commit store a file.
func (e *Existing) PutDat(name string, tree nbt.Compound) { e.putDat(name, tree) }

// madeByOthers reads a stored chunk, unless our pipeline made it.
func (e *Existing) madeByOthers(pos geom.ChunkPos) (*chunk.Column, error) {
	c, err := e.read(pos)
	switch {
	case anvil.Passing(err):
		return nil, err
	case err != nil || gen.Areas(c.MergedAreas) == gen.AllAreas:
		return nil, nil
	}
	return c.Column, nil
}

// foreignAreas knows which areas another program has populated. Nothing that we store changes that.
type foreignAreas struct {
	read  func(geom.ChunkPos) (*anvil.Chunk, error)
	known *lru.Cache[geom.ChunkPos, bool] // by the chunk at which each starts
}

func newForeignAreas(read func(geom.ChunkPos) (*anvil.Chunk, error)) foreignAreas {
	const remembered = 16384                             // spares most chunks the reading of their neighbours
	known, _ := lru.New[geom.ChunkPos, bool](remembered) // fails only for a size below 1
	return foreignAreas{read, known}
}

// PopulatedByAnother asks about the area that starts at a chunk. Its error is one that may pass.
func (f foreignAreas) PopulatedByAnother(start geom.ChunkPos) (bool, error) {
	populated, known := f.known.Get(start)
	if known {
		return populated, nil
	}
	c, err := f.read(start)
	switch {
	case err == nil:
		populated = hasForeignArea(c)
	case anvil.Passing(err):
		return false, err
	case !errors.Is(err, anvil.ErrAbsent): // damaged, and a lack of trees is the lesser harm
		populated = true
	}
	f.known.Add(start, populated)
	return populated, nil
}

func hasForeignArea(c *anvil.Chunk) bool {
	return c.Populated && gen.Areas(c.MergedAreas)&gen.OwnArea == 0
}
