package layer

import (
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/random"
)

// Options shape a map.
type Options struct {
	BiomeSize, RiverSize int       // each step doubles the size; vanilla's is 4
	Only                 *biome.ID // if set, it takes the place of all land and sea
	Old                  bool      // warm land has the biomes of 1.1
}

// Map is one world's biomes. It is safe for concurrent use.
type Map struct {
	// Coarse has a cell for each 4 by 4 columns. It decides the land's shape.
	Coarse Layer
	sites  key
}

// New is the map of a seed.
func New(seed int64, options Options) *Map {
	s := stack{seed: seed}
	return &Map{s.build(options), keyOf(seed, 10)}
}

// Uniform is a map of one biome.
func Uniform(id biome.ID) *Map {
	return &Map{Coarse: Layer(newGrid).each(func(*cell) int32 { return int32(id) })}
}

// Columns has the biome of each column.
func (m *Map) Columns(w Window) Grid { return m.Scatter(m.Coarse(CoarseWindow(w)), w) }

// At is the biome of one column.
func (m *Map) At(x, z int) biome.ID { return biome.ID(m.Columns(Window{x, z, 1, 1}).Cells[0]) }

// Near is the coarse cells within a radius, in blocks, of a column.
func (m *Map) Near(x, z, radius int) Grid {
	west, north := (x-radius)>>2, (z-radius)>>2
	return m.Coarse(Window{west, north, (x+radius)>>2 - west + 1, (z+radius)>>2 - north + 1})
}

// Search draws a column of a wanted biome near another. If there is none, it returns that other.
func (m *Map) Search(x, z, radius int, wanted func(biome.ID) bool, r *random.Stream) (foundX, foundZ int) {
	near := m.Near(x, z, radius)
	taken := 0 // vanilla counts the cells taken, not those seen, which favours the last
	for i, value := range near.Cells {
		if wanted(biome.ID(value)) && (taken == 0 || r.OneIn(taken+1)) {
			x, z = 4*(near.X+i%near.Width), 4*(near.Z+i/near.Width)
			taken++
		}
	}
	return x, z
}

// A stack lists its layers as it builds them, so that each can be checked.
type stack struct {
	seed   int64
	layers []Layer
}

func (s *stack) key(salt int) key { return keyOf(s.seed, int64(salt)) }

func (s *stack) add(l Layer) Layer {
	s.layers = append(s.layers, l)
	return l
}

func (s *stack) zoom(l Layer, firstSalt, times int) Layer {
	for i := range times {
		l = s.add(l.zoom(s.key(firstSalt + i)))
	}
	return l
}

func (s *stack) build(options Options) Layer {
	land := s.continents()
	biomes := s.biomes(land, options)
	tags := s.add(land.each(tag(s.key(100))))
	biomes = s.details(biomes, tags, options.BiomeSize)
	return s.add(biomes.withRivers(s.rivers(tags, options.RiverSize)))
}

// continents ends at 256 blocks a cell.
func (s *stack) continents() Layer {
	l := s.add(seeds(s.key(1)))
	l = s.add(l.roughZoom(s.key(2000)))
	l = s.add(l.around(coast(s.key(1))))
	l = s.zoom(l, 2001, 1)
	l = s.add(l.around(coast(s.key(2))))
	l = s.add(l.around(coast(s.key(50))))
	l = s.add(l.around(coast(s.key(70))))
	l = s.add(l.around(fill(s.key(2))))
	l = s.add(l.each(climate(s.key(2))))
	l = s.add(l.around(coast(s.key(3))))
	l = s.add(l.around(temper))
	l = s.add(l.around(thaw))
	l = s.add(l.each(markSpecial(s.key(3))))
	l = s.zoom(l, 2002, 2)
	l = s.add(l.around(coast(s.key(4))))
	l = s.add(l.around(mushroomIslands(s.key(5))))
	return s.add(l.around(deepen))
}

func (s *stack) biomes(land Layer, options Options) Layer {
	l := land.each(chooseBiomes(s.key(200), warmBiomes))
	switch {
	case options.Only != nil:
		l = Uniform(*options.Only).Coarse
	case options.Old:
		l = land.each(chooseBiomes(s.key(200), oldWarmBiomes))
	}
	l = s.zoom(s.add(l), 1000, 2)
	return s.add(l.around(onBiomes(edge)))
}

func (s *stack) details(l, tags Layer, size int) Layer {
	const unseeded = 0 // vanilla never gives these two zooms the world's seed
	tags = s.add(tags.zoom(unseeded))
	tags = s.add(tags.zoom(unseeded))
	l = s.add(l.hills(s.key(1000), tags))
	l = s.add(l.each(sunflowers(s.key(1001))))
	for i := range size {
		l = s.zoom(l, 1000+i, 1)
		if i == 0 {
			l = s.add(l.around(coast(s.key(3))))
		}
		if i == 1 || size == 1 {
			l = s.add(l.around(onBiomes(shore)))
		}
	}
	return s.add(l.around(smooth(s.key(1000))))
}

func (s *stack) rivers(tags Layer, size int) Layer {
	l := s.zoom(tags, 1000, 2)
	l = s.zoom(l, 1000, size)
	l = s.add(l.around(river))
	return s.add(l.around(smooth(s.key(1000))))
}
