package world

import (
	"errors"

	lru "github.com/hashicorp/golang-lru/v2"

	"mc47/internal/geom"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
)

// rememberedAreas spares most chunks the reading of their neighbours.
const rememberedAreas = 16384

// terrain makes new chunks, and finishes stored ones. It is safe for concurrent use.
type terrain struct {
	source    Source
	generator gen.Generator
	pipeline  *gen.Pipeline
	// foreign says whether another program has populated the area that starts at a chunk.
	// Nothing that we store changes the answer.
	foreign *lru.Cache[geom.ChunkPos, bool]
}

func newTerrain(source Source, generator gen.Generator) terrain {
	foreign, _ := lru.New[geom.ChunkPos, bool](rememberedAreas) // fails only for a size below 1
	return terrain{source: source, generator: generator, pipeline: gen.NewPipeline(generator), foreign: foreign}
}

// Generator makes the world's new chunks. Any goroutine may use it.
func (w *World) Generator() gen.Generator { return w.terrain.generator }

// generate has an error that may pass.
func (t terrain) generate(pos geom.ChunkPos) (*anvil.Chunk, error) {
	err := t.pipeline.Prepare(pos)
	if err != nil {
		return nil, err
	}
	made := t.pipeline.Make(pos)
	c := &anvil.Chunk{Pos: pos, Column: made.Column, Lit: made.Lit}
	addPopulation(c, made.Areas, made.Additions)
	return c, nil
}

// finish merges into another program's chunk the areas that it left unpopulated,
// and reports whether there were any. Its error is one that may pass.
func (t terrain) finish(c *anvil.Chunk) (changed bool, err error) {
	if c.MergedAreas != 0 || !t.pipeline.Populates() {
		return false, nil
	}
	t.foreign.Add(c.Pos, hasForeignArea(c))
	var lacking gen.Areas
	for area, start := range gen.AllAreas.Starts(c.Pos) {
		populated, err := t.populatedByAnother(start)
		if err != nil {
			return false, err
		}
		if !populated {
			lacking |= area
		}
	}
	if lacking == 0 {
		return false, nil
	}
	err = t.pipeline.Prepare(c.Pos)
	if err != nil {
		return false, err
	}
	additions, ours := t.pipeline.Finish(c.Pos, c.Column, lacking)
	if ours {
		addPopulation(c, lacking, additions)
		c.Lit = false
	}
	return ours, nil
}

func (t terrain) populatedByAnother(start geom.ChunkPos) (bool, error) {
	populated, known := t.foreign.Get(start)
	if known {
		return populated, nil
	}
	c, err := t.source.Chunk(start)
	switch {
	case err == nil:
		populated = hasForeignArea(c)
	case anvil.Passing(err):
		return false, err
	case !errors.Is(err, anvil.ErrAbsent): // damaged, and a lack of trees is the lesser harm
		populated = true
	}
	t.foreign.Add(start, populated)
	return populated, nil
}

func hasForeignArea(c *anvil.Chunk) bool {
	return c.Populated && gen.Areas(c.MergedAreas)&gen.OwnArea == 0
}

func addPopulation(c *anvil.Chunk, areas gen.Areas, more gen.Additions) {
	c.Populated, c.MergedAreas = true, uint8(areas)
	c.Entities = append(c.Entities, more.Entities...)
	c.BlockEntities = append(c.BlockEntities, more.BlockEntities...)
	c.Ticks = append(c.Ticks, more.Ticks...)
}
