package world

import (
	"mc47/internal/geom"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
)

// terrain makes new chunks, and finishes stored ones. It is safe for concurrent use.
type terrain struct {
	source    Source
	generator gen.Generator
	pipeline  *gen.Pipeline
	foreign   foreignAreas
}

func newTerrain(source Source, generator gen.Generator) terrain {
	return terrain{source: source, generator: generator, pipeline: gen.NewPipeline(generator), foreign: newForeignAreas(source.Chunk)}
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
	t.foreign.known.Add(c.Pos, hasForeignArea(c))
	var lacking gen.Areas
	for area, start := range gen.AllAreas.Starts(c.Pos) {
		populated, err := t.foreign.PopulatedByAnother(start)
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

func addPopulation(c *anvil.Chunk, areas gen.Areas, more gen.Additions) {
	c.Populated, c.MergedAreas = true, uint8(areas)
	c.Entities = append(c.Entities, more.Entities...)
	c.BlockEntities = append(c.BlockEntities, more.BlockEntities...)
	c.Ticks = append(c.Ticks, more.Ticks...)
}
