package gen

import (
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

// litter strews each area's four chunks with things that its neighbours' get in the way of.
type litter struct {
	Generator
	shaped, populated atomic.Int32
}

func newLitter() *litter { return &litter{Generator: Superflat()} }

func (*litter) ShapeStage() Stage { return Shaped }

func (l *litter) Shape(pos geom.ChunkPos) *chunk.Column {
	l.shaped.Add(1)
	return l.Generator.Shape(pos)
}

func (l *litter) Populate(pos geom.ChunkPos, area *Area) {
	l.populated.Add(1)
	random := rand.New(rand.NewPCG(uint64(pos.X), uint64(pos.Z)))
	anyBlock := func(block.State) bool { return true }
	for range 600 {
		at := area.Corner().Add(random.IntN(32), 0, random.IntN(32))
		at.Y = area.Top(at.X, at.Z, anyBlock)
		area.SetBlock(at, block.Wool.With(random.IntN(16)))
	}
	for near := range geom.Chunks(pos, geom.ChunkPos{X: pos.X + 1, Z: pos.Z + 1}) {
		at := near.Block(int(near.X-pos.X), 20, int(near.Z-pos.Z))
		area.SetBlock(at, block.Chest.With(2))
		area.SetBlockEntity(at, nil)
		area.Schedule(at, 1+random.IntN(100))
		area.AddEntity(at, nbt.Compound{{Name: "Age", Tag: nbt.Int(random.Int32())}})
	}
}

func makeAll(p *Pipeline, order []geom.ChunkPos, workers int) map[geom.ChunkPos]Made {
	made := make([]Made, len(order))
	var running sync.WaitGroup
	for worker := range workers {
		running.Go(func() {
			for i := worker; i < len(order); i += workers {
				made[i] = p.Make(order[i])
			}
		})
	}
	running.Wait()
	byPos := map[geom.ChunkPos]Made{}
	for i, pos := range order {
		byPos[pos] = made[i]
	}
	return byPos
}

func TestAnyOrderAndAnyWorkersMakeTheSameWorld(t *testing.T) {
	order := slices.Collect(geom.ChunkPos{}.Around(2))
	alone := map[geom.ChunkPos]Made{}
	for _, pos := range order {
		made := NewPipeline(newLitter()).Make(pos)
		if len(made.Entities) != 4 || len(made.BlockEntities) != 4 || len(made.Ticks) != 4 {
			t.Fatalf("%v lacks one of each from its four areas: %v", pos, made.Additions)
		}
		alone[pos] = made
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, workers := range []int{1, 2, 7} {
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		generator := newLitter()
		for pos, got := range makeAll(NewPipeline(generator), order, workers) {
			if !sameContents(got.Column, alone[pos].Column) || !cmp.Equal(got.Additions, alone[pos].Additions) {
				t.Errorf("with %d workers, %v is not as it is when made alone", workers, pos)
			}
		}
		if generator.shaped.Load() != 7*7 || generator.populated.Load() != 6*6 {
			t.Errorf("5 by 5 chunks took %d shapes and %d populations", generator.shaped.Load(), generator.populated.Load())
		}
	}
}

func TestAChunkIsLitAfterItIsPopulated(t *testing.T) {
	made := NewPipeline(newLitter()).Make(geom.ChunkPos{})
	buried := 0
	for cell := range geom.Cells(geom.BlockPos{Y: 4}, geom.BlockPos{X: 15, Y: 4, Z: 15}) {
		if made.Column.Block(cell.X, cell.Y, cell.Z).Is(block.Wool) {
			buried++
			if light.Sky(made.Column, cell.X, cell.Y, cell.Z) != 0 {
				t.Fatalf("the sun shines in the wool at %v", cell)
			}
		}
	}
	if buried == 0 || made.Lit {
		t.Errorf("%d blocks of wool; its light is final: %v", buried, made.Lit)
	}
}

func TestCachesAreBounded(t *testing.T) {
	squares := NewMemo[int32](8)
	for x := range int32(100) {
		got := squares.Get(geom.ChunkPos{X: x}, func() int32 { return x * x })
		if got != x*x || squares.recent.Len() > 8 {
			t.Fatalf("got %d for %d, and %d are kept", got, x, squares.recent.Len())
		}
	}
}
