package gen_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/end"
	golden "mc47/internal/world/gen/goldentest"
	"mc47/internal/world/gen/nether"
	"mc47/internal/world/gen/overworld"
)

// woods has forest, roofed forest, hills and swamp around the origin.
func woods(t testing.TB) gen.Generator {
	options, err := overworld.ParseOptions("default", "")
	if err != nil {
		t.Fatal(err)
	}
	return overworld.New(-401057820, options, nil)
}

func TestVanillasGeneratorsGiveOneWorldInAnyOrder(t *testing.T) {
	chunks := slices.Collect(geom.ChunkPos{}.Around(2))
	for name, g := range map[string]gen.Generator{"overworld": woods(t), "nether": nether.New(1, nil), "end": end.New(1)} {
		alone, shared := gen.NewPipeline(g), gen.NewPipeline(g)
		var want []gen.Made
		for _, pos := range chunks {
			want = append(want, alone.Make(pos))
		}
		var workers sync.WaitGroup
		for worker := range 2 {
			workers.Go(func() {
				for i := len(chunks) - 1 - worker; i >= 0; i -= 2 {
					got := shared.Make(chunks[i])
					if golden.HashColumn(got.Column) != golden.HashColumn(want[i].Column) || !cmp.Equal(got.Additions, want[i].Additions) {
						t.Errorf("%s: %v differs when two workers go backward", name, chunks[i])
					}
				}
			})
		}
		workers.Wait()
	}
}

func TestAnimalsStandOnTheGround(t *testing.T) {
	pipeline, seen := gen.NewPipeline(woods(t)), map[nbt.Long]bool{}
	for pos := range (geom.ChunkPos{}).Around(4) {
		made := pipeline.Make(pos)
		for _, animal := range made.Entities {
			at := nbt.Items[nbt.Double](animal, "Pos")
			feet := geom.Vec{X: float64(at[0]), Y: float64(at[1]), Z: float64(at[2])}.Block()
			id, _ := nbt.Get[nbt.Long](animal, "UUIDLeast")
			if seen[id] || feet.Chunk() != pos || !made.Column.Block(feet.X, feet.Y-1, feet.Z).Kind().BlocksMovement {
				t.Errorf("chunk %v has %v", pos, animal)
			}
			seen[id] = true
		}
	}
	if len(seen) < 8 {
		t.Errorf("81 chunks have %d animals", len(seen))
	}
}

// A hut is hard to tell from nature if it is of logs or dirt, and its air is the bare chunk's.
func TestNothingGrowsInAHut(t *testing.T) {
	g := woods(t)
	pipeline := gen.NewPipeline(g)
	for _, material := range []block.ID{block.Planks, block.Log, block.Dirt, block.Stone} {
		for pos := range (geom.ChunkPos{}).Around(1) {
			bare, stored := g.Shape(pos), g.Shape(pos)
			ground := stored.Top(7, 7, func(block.State) bool { return true })
			lo, hi := geom.BlockPos{X: 3, Y: ground - 1, Z: 3}, geom.BlockPos{X: 12, Y: ground + 12, Z: 12}
			for cell := range geom.Cells(geom.BlockPos{X: lo.X, Y: hi.Y, Z: lo.Z}, hi) {
				stored.SetBlock(cell.X, cell.Y, cell.Z, material.With(0))
			}
			for y := lo.Y; y < hi.Y; y++ {
				stored.SetBlock(lo.X, y, lo.Z, material.With(0))
			}
			before := stored.Clone()
			pipeline.Finish(pos, stored, gen.AllAreas)
			if golden.HashColumn(before) == golden.HashColumn(stored) {
				t.Errorf("%v was not populated", pos)
			}
			for cell := range geom.Cells(lo, hi) {
				isBuried := cell.Y < bare.Top(cell.X, cell.Z, func(block.State) bool { return true })-1
				if !isBuried && stored.Block(cell.X, cell.Y, cell.Z) != before.Block(cell.X, cell.Y, cell.Z) {
					t.Fatalf("%v, under a roof of %s, has changed", cell, material.With(0).Kind().Name)
				}
			}
		}
	}
}

// BenchmarkMake shapes, populates and lights on one core, in rows of 64 chunks.
func BenchmarkMake(b *testing.B) {
	for _, c := range []struct {
		name      string
		generator gen.Generator
	}{{"overworld", woods(b)}, {"nether", nether.New(1, nil)}} {
		b.Run(c.name, func(b *testing.B) {
			pipeline := gen.NewPipeline(c.generator)
			for i := int32(0); b.Loop(); i++ {
				pipeline.Make(geom.ChunkPos{X: i % 64, Z: i / 64})
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "chunks/s")
		})
	}
}
