package overworld

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/feature"
	golden "mc47/internal/world/gen/goldentest"
	"mc47/internal/world/gen/noise"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/structure"
)

func generator(t testing.TB, c golden.Case) *Generator {
	options, err := ParseOptions(c.Type, c.Options)
	if err != nil {
		t.Fatal(err)
	}
	return New(c.Seed, options, nil)
}

func TestMesaBandsAreVanillas(t *testing.T) {
	for _, c := range golden.Load[struct {
		Bands []struct {
			golden.Case
			Blocks [bandCount]block.State
		}
	}](t, "noise.json").Bands {
		golden.Same(t, "bands", newMesa(c.Seed).bands, c.Blocks)
	}
}

func TestDensityIsVanillas(t *testing.T) {
	for _, want := range golden.Load[[]golden.Density](t, "density.json.gz") {
		if !want.IsOverworld() {
			continue
		}
		g := generator(t, want.Case)
		d := g.density(want.Pos(), &g.newChunk(want.Pos()).coarse, math.Inf(1))
		var density, swell, soil []float64
		for n := range nodesAcross * nodesAcross {
			at := noise.Place{X: 4 * int(want.CX), Z: 4 * int(want.CZ), StepsX: n / nodesAcross, StepsZ: n % nodesAcross}
			density, swell = append(density, d.Nodes[at.StepsX][at.StepsZ][:]...), append(swell, g.swell.Flat(at))
		}
		for n := range 256 {
			soil = append(soil, g.soilDepth.Surface(16*int(want.CX)+n&15, 16*int(want.CZ)+n>>4))
		}
		golden.SameList(t, want.Name()+", swell", swell, want.Swell)
		golden.SameList(t, want.Name()+", density", density, want.Density)
		golden.SameList(t, want.Name()+", surface noise", soil, want.SurfaceNoise)
	}
}

func TestBareChunksAreVanillas(t *testing.T) {
	for _, want := range golden.Load[[]golden.Chunk](t, "chunks.json") {
		if !want.IsOverworld() {
			continue
		}
		g := generator(t, want.Case)
		c := g.newChunk(want.Pos())
		stage := func(name string, run func(*bareChunk), hash string) bool {
			run(c)
			return hash == "" || golden.Same(t, want.Name()+", "+name, golden.Hash(c.volume.Blocks[:]), hash)
		}
		_ = golden.Same(t, want.Name()+", biomes", golden.Hash(c.biomes[:]), want.Biomes) &&
			stage("stone", g.pourStone, want.Stone) &&
			stage("surface", g.coverSurface, want.Surface) &&
			golden.Same(t, want.Name()+", stream", c.random.State(), want.State) &&
			stage("caves", g.carveCaves, want.Caves) &&
			stage("ravines", g.carveRavines, want.Ravines) &&
			golden.Same(t, want.Name()+", column", golden.HashColumn(g.Shape(want.Pos())), want.Ravines)
	}
}

func TestPopulationIsVanillas(t *testing.T) {
	for _, want := range golden.Load[[]golden.Population](t, "population.json.gz") {
		if !want.IsOverworld() {
			continue
		}
		g := generator(t, want.Case)
		area, bare := golden.NewArea(want.Pos(), g.Shape)
		p := feature.NewPopulation(area, random.New(g.seeds.Population(want.Pos())), false)
		steps := slices.DeleteFunc(slices.Clone(g.steps), func(s feature.Step) bool { return s.Name == feature.Animals.Name })
		want.Check(t, area, bare, func(name string) uint64 {
			golden.Same(t, "step", steps[0].Name, name)
			p.Run(steps[:1])
			steps = steps[1:]
			return p.State()
		})
	}
}

type places struct {
	Spawns []struct {
		golden.Case
		Spawn       [3]int
		Strongholds [][2]int32
	}
	Starts []struct {
		golden.Case
		From, To                                    int32
		Villages, Monuments, Mineshafts, Fortresses [][2]int32
		Temples                                     [][3]json.RawMessage
	}
}

func starts(p structure.Placement, from, to int32) (chunks [][2]int32, kinds []structure.Kind) {
	all := slices.Collect(p.Starts(geom.ChunkPos{X: from, Z: from}, geom.ChunkPos{X: to, Z: to}))
	if p.Kinds[0] != structure.Stronghold {
		slices.SortFunc(all, func(a, b structure.Start) int { return int(a.Chunk.X-b.Chunk.X)<<16 + int(a.Chunk.Z-b.Chunk.Z) })
	}
	for _, start := range all {
		chunks, kinds = append(chunks, [2]int32{start.Chunk.X, start.Chunk.Z}), append(kinds, start.Kind)
	}
	return chunks, kinds
}

func TestSpawnsAndStrongholdsAreVanillas(t *testing.T) {
	for _, want := range golden.Load[places](t, "places.json").Spawns {
		g := generator(t, want.Case)
		golden.Same(t, want.Name()+", spawn", g.Spawn(), geom.BlockPos{X: want.Spawn[0], Y: want.Spawn[1], Z: want.Spawn[2]})
		chunks, _ := starts(structure.Land{Seed: want.Seed, Biomes: g.biomes}.Strongholds(structure.DefaultRings), -200, 200)
		golden.SameList(t, want.Name()+", strongholds", chunks, want.Strongholds)
	}
}

func TestStructuresStartWhereVanillasDo(t *testing.T) {
	names := map[structure.Kind]string{structure.Pyramid: "pyramid", structure.JungleTemple: "jungle", structure.WitchHut: "hut"}
	for _, want := range golden.Load[places](t, "places.json").Starts {
		g := generator(t, want.Case)
		land := structure.Land{Seed: want.Seed, Biomes: g.biomes}
		all := g.options.placements(land)
		check := func(p structure.Placement, chunks [][2]int32) {
			got, _ := starts(p, want.From, want.To)
			golden.SameList(t, string(p.Kinds[0]), got, chunks)
		}
		check(all[0], want.Mineshafts)
		check(all[1], want.Villages)
		check(all[4], want.Monuments)
		check(land.Fortresses(), want.Fortresses)

		var got, temples []string
		chunks, kinds := starts(all[3], want.From, want.To)
		for i, pos := range chunks {
			got = append(got, fmt.Sprintf("[%d %d %q]", pos[0], pos[1], names[kinds[i]]))
		}
		for _, temple := range want.Temples {
			temples = append(temples, fmt.Sprintf("%s", temple))
		}
		golden.SameList(t, "temples", got, temples)
	}
}
