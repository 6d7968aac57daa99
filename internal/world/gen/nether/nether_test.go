package nether

import (
	"testing"

	"mc47/internal/world/gen/feature"
	golden "mc47/internal/world/gen/goldentest"
	"mc47/internal/world/gen/terrain"
)

func TestDensityIsVanillas(t *testing.T) {
	for _, want := range golden.Load[[]golden.Density](t, "density.json.gz") {
		if want.Type != "nether" {
			continue
		}
		g := New(want.Seed, nil)
		d, noises := g.density(want.Pos()), g.surfaceNoises(want.Pos())
		for n := range 25 {
			golden.SameList(t, want.Name()+", density", d.Nodes[n/5][n%5][:rows], want.Density[n*rows:][:rows])
		}
		for x := range 16 {
			golden.SameList(t, want.Name()+", soul", noises.soul[x][:], want.Soul[x*16:][:16])
			golden.SameList(t, want.Name()+", grit", noises.grit[x][:], want.Grit[x*16:][:16])
			golden.SameList(t, want.Name()+", thickness", noises.thickness[x][:], want.Thickness[x*16:][:16])
		}
	}
}

func TestBareChunksAreVanillas(t *testing.T) {
	for _, want := range golden.Load[[]golden.Chunk](t, "chunks.json") {
		if want.Type != "nether" {
			continue
		}
		g, v := New(want.Seed, nil), terrain.NewVolume()
		g.pourRock(want.Pos(), v)
		golden.Same(t, want.Name()+", rock", golden.Hash(v.Blocks[:]), want.Stone)
		g.coverSurface(want.Pos(), v)
		golden.Same(t, want.Name()+", surface", golden.Hash(v.Blocks[:]), want.Surface)
		golden.Same(t, want.Name()+", stream", streamAfterSurface(want.Pos()).State(), want.State)
		column := g.Shape(want.Pos())
		golden.Same(t, want.Name()+", caves", golden.HashColumn(column), want.Caves)
	}
}

func TestPopulationIsVanillas(t *testing.T) {
	for _, want := range golden.Load[[]golden.Population](t, "population.json.gz") {
		if want.Type != "nether" {
			continue
		}
		area, bare := golden.NewArea(want.Pos(), New(want.Seed, nil).Shape)
		p, steps := population(want.Pos(), area), feature.Nether
		want.Check(t, area, bare, func(name string) uint64 {
			golden.Same(t, "step", steps[0].Name, name)
			p.Run(steps[:1])
			steps = steps[1:]
			return p.State()
		})
	}
}
