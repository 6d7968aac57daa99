//go:build unix

package world_test

import (
	"runtime"
	"syscall"
	"testing"
	"time"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
)

func heapKB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // which also empties the pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1000
}

// processorTime does not count waiting for a core, so it suits a busy machine.
func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	expect.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkNewChunks makes squares of default terrain on one core. The margins
// that lend them light cost time and do not count.
func BenchmarkNewChunks(b *testing.B) {
	const side = 32
	measure := func(name string, square func(*testing.B, bare, geom.ChunkPos)) {
		b.Run(name, func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			w, began := open(b, b.TempDir(), "default"), processorTime(b)
			for x := int32(0); b.Loop(); x += 2 * side {
				square(b, w, geom.ChunkPos{X: x})
			}
			chunks := float64(b.N * side * side)
			b.ReportMetric(chunks/b.Elapsed().Seconds(), "chunks/s")
			b.ReportMetric(chunks/(processorTime(b)-began).Seconds(), "chunks/cpu-s")
		})
	}
	measure("lit", func(_ *testing.B, w bare, lo geom.ChunkPos) {
		for pos := range geom.Chunks(geom.ChunkPos{X: lo.X - 1, Z: -1}, geom.ChunkPos{X: lo.X + side, Z: side}) {
			w.HoldMany(pos)
		}
		finish(w)
	})
	measure("saved", func(b *testing.B, w bare, lo geom.ChunkPos) {
		_, err := w.Pregenerate(b.Context(), lo, geom.ChunkPos{X: lo.X + side - 1, Z: side - 1}, w.commit, func(int) {})
		expect.NoError(b, err)
		expect.NoError(b, w.commit())
	})
}

func BenchmarkLoadedChunk(b *testing.B) {
	for name, dir := range map[string]func(*testing.B) string{
		"generated": (*testing.B).TempDir,
		"vanilla":   func(b *testing.B) string { return savetest.Unpack(b, savetest.Survival187) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(memoryPerChunk(open(b, dir(b), "default")), "KB/chunk")
			}
		})
	}
}

func memoryPerChunk(w bare) float64 {
	before := heapKB()
	for pos := range w.Spawn.Chunk().Around(12) {
		w.HoldMany(pos)
	}
	finish(w)
	return (heapKB() - before) / float64(w.LoadedChunks())
}

// BenchmarkLongFlight weighs the heap, client and all, every 1,000 blocks of a
// flight over new terrain. Stepping outruns the writer's clock, so it flushes first.
func BenchmarkLongFlight(b *testing.B) {
	const blocks, blocksPerTick = 10_000, 4
	for b.Loop() {
		env := servertest.Start(b, terrain("default", 3), seeing(10), func(c *config.Config) { c.Gamemode = config.Spectator })
		p := env.Join("A", geom.Vec{X: 0.5, Y: 200, Z: 0.5})
		var heap []float64
		for flown := blocksPerTick; flown <= blocks; flown += blocksPerTick {
			p.Move(p.Pos.Add(geom.Vec{X: blocksPerTick}), false)
			env.Tick()
			if flown%1000 == 0 {
				env.Command("save-all flush")
				heap = append(heap, heapKB()/1000)
			}
		}
		if p.Pos.X < blocks || !p.Chunks[p.Pos.Chunk()] {
			b.Fatalf("the flight ended at %v with %d chunks", p.Pos, len(p.Chunks))
		}
		b.Logf("MB at each 1,000 blocks: %.1f", heap)
		b.ReportMetric(heap[0], "MB-at-1000")
		b.ReportMetric(heap[len(heap)-1], "MB-at-10000")
		env.Stop()
	}
}
