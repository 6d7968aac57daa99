package structure

import (
	"iter"
	"math"
	"slices"
	"sync"

	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/layer"
	"mc47/internal/world/gen/random"
)

// What every world but a flat one uses.
const (
	RegionSize         = 32 // chunks
	MonumentSeparation = 5  // chunks
	MineshaftChance    = 0.004
)

// Land is what structures are placed in and planned for.
type Land struct {
	Seed     int64
	Biomes   *layer.Map // nil in the Nether
	SeaLevel int
	Shape    func(geom.ChunkPos) *chunk.Column // makes a bare chunk anew, which is costly
}

// A Placement says where structures of some kinds start.
type Placement struct {
	Kinds []Kind
	// Starts visits those in a rectangle of chunks, both corners included.
	Starts func(lo, hi geom.ChunkPos) iter.Seq[Start]
}

func (s Start) isWithin(lo, hi geom.ChunkPos) bool {
	return s.Chunk.X >= lo.X && s.Chunk.X <= hi.X && s.Chunk.Z >= lo.Z && s.Chunk.Z <= hi.Z
}

// regions gives each square of chunks one candidate.
type regions struct {
	size int32
	// offset draws the candidate's place within its region, if it has one.
	offset func(region geom.ChunkPos) (x, z int, ok bool)
	// judge completes a candidate, or refuses it.
	judge func(*Start) bool
}

func (g regions) starts() func(lo, hi geom.ChunkPos) iter.Seq[Start] {
	regionOf := func(pos geom.ChunkPos) geom.ChunkPos {
		size := float64(g.size)
		return geom.ChunkPos{X: int32(geom.Floor(float64(pos.X) / size)), Z: int32(geom.Floor(float64(pos.Z) / size))}
	}
	// Every area in reach asks about a candidate, and looking its biome up is costly.
	const keptVerdicts = 1024
	verdicts := gen.NewMemo[*Start](keptVerdicts)
	return func(lo, hi geom.ChunkPos) iter.Seq[Start] {
		return func(yield func(Start) bool) {
			for region := range geom.Chunks(regionOf(lo), regionOf(hi)) {
				x, z, ok := g.offset(region)
				candidate := Start{Chunk: geom.ChunkPos{X: region.X*g.size + int32(x), Z: region.Z*g.size + int32(z)}}
				if !ok || !candidate.isWithin(lo, hi) {
					continue
				}
				start := verdicts.Get(candidate.Chunk, func() *Start { return g.verdict(candidate) })
				if start != nil && !yield(*start) {
					return
				}
			}
		}
	}
}

func (g regions) verdict(candidate Start) *Start {
	if !g.judge(&candidate) {
		return nil
	}
	return &candidate
}

// salted draws both offsets from a stream of the region's own.
func (l Land) salted(salt int64, draw func(*random.Stream) int) func(geom.ChunkPos) (int, int, bool) {
	return func(region geom.ChunkPos) (int, int, bool) {
		r := random.New(random.GridSeed(region.X, region.Z) + l.Seed + salt)
		return draw(r), draw(r), true
	}
}

func (l Land) middleBiome(pos geom.ChunkPos) biome.ID {
	middle := pos.Block(8, 0, 8)
	return l.Biomes.At(middle.X, middle.Z)
}

// IsAll reports whether every coarse cell within a radius of a column is of some biomes.
func (l Land) IsAll(pos geom.BlockPos, radius int, wanted ...biome.ID) bool {
	isOther := func(id int32) bool { return !slices.Contains(wanted, biome.ID(id)) }
	return !slices.ContainsFunc(l.Biomes.Near(pos.X, pos.Z, radius).Cells, isOther)
}

// VillageBiomes are those in which villages stand.
var VillageBiomes = []biome.ID{biome.Plains, biome.Desert, biome.Savanna}

// regionGap is the chunks at a region's end in which no village or temple starts.
const regionGap = 8

// Villages has regions of more than 8 chunks. Each step of size makes villages larger.
func (l Land) Villages(distance, size int) Placement {
	return Placement{[]Kind{Village}, regions{
		size:   int32(distance),
		offset: l.salted(10387312, func(r *random.Stream) int { return r.Intn(distance - regionGap) }),
		judge: func(s *Start) bool {
			s.Kind, s.Size = Village, size
			return l.IsAll(s.Chunk.Block(8, 0, 8), 0, VillageBiomes...)
		},
	}.starts()}
}

var templesByBiome = map[biome.ID]Kind{
	biome.Desert: Pyramid, biome.DesertHills: Pyramid,
	biome.Jungle: JungleTemple, biome.JungleHills: JungleTemple,
	biome.Swampland: WitchHut,
}

// Temples has regions of more than 8 chunks.
func (l Land) Temples(distance int) Placement {
	return Placement{[]Kind{Pyramid, JungleTemple, WitchHut}, regions{
		size:   int32(distance),
		offset: l.salted(14357617, func(r *random.Stream) int { return r.Intn(distance - regionGap) }),
		judge: func(s *Start) (ok bool) {
			s.Kind, ok = templesByBiome[l.middleBiome(s.Chunk)]
			return ok
		},
	}.starts()}
}

// Monuments needs a spacing above the separation.
func (l Land) Monuments(spacing, separation int) Placement {
	const openWater = 29
	return Placement{[]Kind{Monument}, regions{
		size:   int32(spacing),
		offset: l.salted(10387313, func(r *random.Stream) int { return (r.Intn(spacing-separation) + r.Intn(spacing-separation)) / 2 }),
		judge: func(s *Start) bool {
			s.Kind = Monument
			return l.middleBiome(s.Chunk) == biome.DeepOcean &&
				l.IsAll(s.Chunk.Block(8, 0, 8), openWater, biome.Ocean, biome.DeepOcean, biome.FrozenOcean, biome.River, biome.FrozenRiver)
		},
	}.starts()}
}

// Fortresses are the Nether's.
func (l Land) Fortresses() Placement {
	return Placement{[]Kind{Fortress}, regions{
		size: 16,
		offset: func(region geom.ChunkPos) (x, z int, ok bool) {
			r := random.New(int64(region.X^(region.Z<<4)) ^ l.Seed)
			r.Int()
			ok = r.OneIn(3)
			return 4 + r.Intn(8), 4 + r.Intn(8), ok
		},
		judge: func(s *Start) bool {
			s.Kind = Fortress
			return true
		},
	}.starts()}
}

// Mineshafts start in any chunk by a chance, though less often near the origin.
func (l Land) Mineshafts(chance float64) Placement {
	seeds := random.SeedsOf(l.Seed)
	return Placement{[]Kind{Mineshaft}, func(lo, hi geom.ChunkPos) iter.Seq[Start] {
		return func(yield func(Start) bool) {
			for pos := range geom.Chunks(lo, hi) {
				r := random.New(seeds.Caves(pos))
				r.Int()
				starts := r.Double() < chance && r.Intn(80) < int(max(pos.X, -pos.X, pos.Z, -pos.Z))
				if starts && !yield(Start{Kind: Mineshaft, Chunk: pos}) {
					return
				}
			}
		}
	}}
}

// Rings say where strongholds lie around the origin.
type Rings struct {
	Count    int
	Distance float64 // in chunks
	Spread   int     // how many share the first ring
}

// DefaultRings is what every world but a flat one uses.
var DefaultRings = Rings{Count: 3, Distance: 32, Spread: 3}

// Strongholds are found when they are first asked for.
func (l Land) Strongholds(rings Rings) Placement {
	all := sync.OnceValue(func() []Start { return l.strongholds(rings) })
	return Placement{[]Kind{Stronghold}, func(lo, hi geom.ChunkPos) iter.Seq[Start] {
		return func(yield func(Start) bool) {
			for _, start := range all() {
				if start.isWithin(lo, hi) && !yield(start) {
					return
				}
			}
		}
	}}
}

func (l Land) strongholds(rings Rings) (starts []Start) {
	const searchRadius = 112
	isHigh := func(id biome.ID) bool { return id.Biome().BaseHeight > 0 }
	round := func(t float64) int32 { return int32(geom.Floor(t + 0.5)) }
	r := random.New(l.Seed)
	angle, ring, spread := float64(r.Double()*math.Pi*2), 1.0, rings.Spread
	for i := range rings.Count {
		radius := (float64(1.25*ring) + r.Double()) * (rings.Distance * ring)
		pos := geom.ChunkPos{X: round(float64(math.Cos(angle) * radius)), Z: round(float64(math.Sin(angle) * radius))}
		middle := pos.Block(8, 0, 8)
		middle.X, middle.Z = l.Biomes.Search(middle.X, middle.Z, searchRadius, isHigh, r)
		starts = append(starts, Start{Kind: Stronghold, Chunk: middle.Chunk()})
		angle += math.Pi * 2 * ring / float64(spread)
		if i == spread {
			ring += float64(2 + r.Intn(5))
			spread += 1 + r.Intn(2)
		}
	}
	return starts
}
