package gen

import (
	"iter"
	"maps"
	"runtime"
	"slices"
	"sync"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/savetest"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

// A patch is a square of generated columns.
type patch struct {
	centre  geom.ChunkPos
	radius  int32
	columns map[geom.ChunkPos]*chunk.Column
}

func generate(g Generator, centre geom.ChunkPos, radius int32) patch {
	p := patch{centre, radius, map[geom.ChunkPos]*chunk.Column{}}
	for pos := range centre.Around(radius) {
		p.columns[pos] = NewPipeline(g).Make(pos).Column
	}
	return p
}

func (p patch) block(c geom.BlockPos) block.State { return p.columns[c.Chunk()].Block(c.X, c.Y, c.Z) }

// cells leaves out the outer ring of columns.
func (p patch) cells() iter.Seq[geom.BlockPos] {
	inner := int(p.radius-1) * 16
	return geom.Cells(p.centre.Block(-inner, 0, -inner), p.centre.Block(inner+15, chunk.Height-1, inner+15))
}

func (p patch) settled(pos geom.ChunkPos) *chunk.Column {
	var area [3][3]*chunk.Column
	for near := range pos.Around(1) {
		area[1+near.X-pos.X][1+near.Z-pos.Z] = p.columns[near].Clone()
	}
	light.Settle(&area)
	return area[1][1]
}

// biomeSamples finds a few columns of each biome within 3,000 blocks of the origin.
func biomeSamples(g Generator, each int) map[byte][]geom.ChunkPos {
	samples := map[byte][]geom.ChunkPos{}
	for step := range (geom.ChunkPos{}).Around(30) {
		pos := geom.ChunkPos{X: step.X * 6, Z: step.Z * 6}
		corner := pos.Block(0, 0, 0)
		if id := g.(*terrain).land.site(corner.X, corner.Z).biome.id; len(samples[id]) < each {
			samples[id] = append(samples[id], pos)
		}
	}
	return samples
}

func TestColumnsDependOnSeedAndPositionAlone(t *testing.T) {
	first := Default(7)
	want := generate(first, first.Spawn().Chunk(), 2)
	again, other := Default(7), Default(8)
	var workers sync.WaitGroup
	for pos, col := range want.columns {
		workers.Go(func() {
			if !sameContents(NewPipeline(again).Make(pos).Column, col) {
				t.Errorf("%v differs when made in another order", pos)
			}
			if sameContents(NewPipeline(other).Make(pos).Column, col) {
				t.Errorf("%v is the same for another seed", pos)
			}
		})
	}
	workers.Wait()
}

// unrest says why a block would change as soon as it was updated, if it would.
func (p patch) unrest(cell geom.BlockPos, state block.State) string {
	below := p.block(cell.Side(geom.Down))
	beside := func(from geom.BlockPos, matches func(block.State) bool) bool {
		return slices.ContainsFunc(geom.Horizontals[:], func(f geom.Face) bool { return matches(p.block(from.Side(f))) })
	}
	open := func(s block.State) bool { return s != state && !s.Kind().BlocksMovement }
	stays := true
	switch state.ID() {
	case block.Water, block.Lava:
		stays = !open(below) && !beside(cell, open)
	case block.Sand, block.Gravel:
		stays = below.Kind().Solid
	case block.Leaves, block.Leaves2:
		stays = nearLog(p.block, cell, 4)
	case block.TallGrass, block.RedFlower, block.YellowFlower:
		stays = below.Is(block.Grass) || below.Is(block.Dirt)
	case block.DoublePlant:
		stays = state == upperHalf && below.Is(block.DoublePlant) ||
			p.block(cell.Side(geom.Up)) == upperHalf && (below.Is(block.Grass) || below.Is(block.Dirt))
	case block.BrownMushroom, block.RedMushroom:
		stays = below == podzol.top
	case block.DeadBush:
		stays = below.Is(block.Sand)
	case block.Cactus:
		stays = (below == state || below.Is(block.Sand)) && !beside(cell, func(s block.State) bool { return s.Kind().Solid })
	case block.Reeds:
		stays = below == state || below.Kind().Solid && beside(cell.Side(geom.Down), block.State.IsWater)
	case block.LilyPad:
		stays = below == water
	case block.SnowLayer:
		stays = below.Kind().NormalCube || isLeaves(below)
	case block.Vine:
		wall := geom.Face(slices.Index(vineSides[:], state.Meta()))
		stays = p.block(cell.Side(geom.Up)) == state || isLeaves(p.block(cell.Side(wall)))
	}
	switch {
	case state != state.Valid():
		return "is not a state of 1.8"
	case cell.Y == 0 && !state.Is(block.Bedrock):
		return "is a hole in the bedrock"
	case !stays:
		return "would fall, flow or break"
	}
	return ""
}

func TestEveryBiomeAppearsAndIsAtRest(t *testing.T) {
	savetest.SkipUnderRace(t)
	g := Default(3)
	samples := biomeSamples(g, 1)
	want := []byte{0, 1, 2, 3, 4, 5, 6, 7, 11, 12, 13, 16, 21, 24, 26, 27, 29, 30, 32, 35, 37, 129, 132}
	if got := slices.Sorted(maps.Keys(samples)); !slices.Equal(got, want) {
		t.Errorf("biomes %v, want %v", got, want)
	}
	const edge = 30_000_000/16 - 2
	places := slices.Concat(slices.Collect(maps.Values(samples))...)
	for _, pos := range append(places, geom.ChunkPos{X: edge, Z: -edge}) {
		p := generate(g, pos, 1)
		for cell := range p.cells() {
			if state := p.block(cell); state != 0 || cell.Y == 0 {
				if why := p.unrest(cell, state); why != "" {
					t.Fatalf("%s:%d at %v %s", state.Kind().Name, state.Meta(), cell, why)
				}
			}
		}
	}
}

func TestOresAndCavesLieAtTheirDepths(t *testing.T) {
	savetest.SkipUnderRace(t)
	g := Default(5)
	p := generate(g, g.Spawn().Chunk(), 3)
	const columns = 5 * 5
	var count, highest [256]int
	for cell := range p.cells() {
		if id := p.block(cell).ID(); id != block.Air || cell.Y < 50 {
			count[id]++
			highest[id] = max(highest[id], cell.Y)
		}
	}
	for _, c := range []struct {
		id                  block.ID
		fewest, most, below int
	}{
		{block.CoalOre, 80, 200, 136}, {block.IronOre, 50, 110, 64}, {block.GoldOre, 4, 12, 32},
		{block.RedstoneOre, 12, 35, 16}, {block.LapisOre, 2, 6, 32}, {block.DiamondOre, 2, 5, 16},
		{block.Air, 200, 2000, 50},
	} {
		if each := count[c.id] / columns; each < c.fewest || each > c.most || highest[c.id] >= c.below {
			t.Errorf("%s: %d a column, up to y = %d", c.id.With(0).Kind().Name, each, highest[c.id])
		}
	}
}

func TestPlayersSpawnOnOpenGrass(t *testing.T) {
	savetest.SkipUnderRace(t)
	for seed := range int64(6) {
		g := Default(seed - 3)
		spawn := g.Spawn()
		p := generate(g, spawn.Chunk(), 1)
		if p.block(spawn.Side(geom.Down)) != turf.top || p.block(spawn) != 0 || p.block(spawn.Side(geom.Up)) != 0 {
			t.Errorf("seed %d: no room on grass at %v", seed-3, spawn)
		}
		for cell := range geom.Cells(spawn.Add(-spawnScatter, 0, -spawnScatter), spawn.Add(spawnScatter, 0, spawnScatter)) {
			y := p.columns[cell.Chunk()].Top(cell.X, cell.Z, func(s block.State) bool {
				return s.Kind().Liquid || s.Kind().BlocksMovement && !isLeaves(s) && s != pumpkin
			})
			if floor := p.block(cell.Add(0, y-1-cell.Y, 0)); floor != turf.top || max(y-spawn.Y, spawn.Y-y) > spawnUneven {
				t.Fatalf("seed %d: near %v is %s at y = %d", seed-3, spawn, floor.Kind().Name, y-1)
			}
		}
	}
}

func heapInUse() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// BenchmarkDefault generates and settles one column per operation, on a flight
// east that is 32 columns wide. The two edge rows lack some neighbours.
func BenchmarkDefault(b *testing.B) {
	const width = 32
	g := Default(3)
	before := heapInUse()
	var columns []*chunk.Column
	for b.Loop() {
		col := NewPipeline(g).Make(geom.ChunkPos{X: int32(len(columns) / width), Z: int32(len(columns) % width)}).Column
		columns = append(columns, col)
		centre := len(columns) - width - 2
		if centre < 0 {
			continue
		}
		var area [3][3]*chunk.Column
		for d := range (geom.ChunkPos{}).Around(1) {
			if i, z := centre+int(d.X*width+d.Z), centre%width+int(d.Z); i >= 0 && uint(z) < width {
				area[1+d.X][1+d.Z] = columns[i]
			}
		}
		light.Settle(&area)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "chunks/s")
	b.ReportMetric(float64(heapInUse()-before)/float64(b.N)/1000, "KB/chunk")
	runtime.KeepAlive(columns)
}
