package overworld

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/noise"
	"mc47/internal/world/gen/random"
)

var (
	plainClay     = block.HardenedClay.With(0)
	whiteClay     = block.StainedHardenedClay.With(0)
	orangeClay    = block.StainedHardenedClay.With(1)
	yellowClay    = block.StainedHardenedClay.With(4)
	lightGreyClay = block.StainedHardenedClay.With(8)
	brownClay     = block.StainedHardenedClay.With(12)
	redClay       = block.StainedHardenedClay.With(14)
	redSand       = block.Sand.With(1)
)

const bandCount = 64

// A mesa is one world's bands of clay, and its pillars.
type mesa struct {
	bands              [bandCount]block.State
	shift, spire, caps noise.Simplex
}

func newMesa(seed int64) *mesa {
	r, unseeded := random.New(seed), random.New(0) // vanilla makes the pillars before it notes the seed
	m := &mesa{shift: noise.NewSimplex(r, 1), spire: noise.NewSimplex(unseeded, 4), caps: noise.NewSimplex(unseeded, 1)}
	m.paint(0, bandCount, plainClay)
	for at := 0; at < bandCount; at++ {
		at += r.Intn(5) + 1
		m.paint(at, 1, orangeClay)
	}
	m.paintStripes(r, 1, yellowClay)
	m.paintStripes(r, 2, brownClay)
	m.paintStripes(r, 1, redClay)
	m.paintWhiteLines(r)
	return m
}

func (m *mesa) paint(from, thickness int, clay block.State) {
	for at := from; at < min(from+thickness, bandCount); at++ {
		m.bands[at] = clay
	}
}

func (m *mesa) paintStripes(r *random.Stream, thinnest int, clay block.State) {
	for range r.Intn(4) + 2 {
		thickness := r.Intn(3) + thinnest
		m.paint(r.Intn(bandCount), thickness, clay)
	}
}

func (m *mesa) paintWhiteLines(r *random.Stream) {
	at := 0
	for range r.Intn(3) + 3 {
		at += r.Intn(16) + 4
		if at >= bandCount {
			continue
		}
		m.bands[at] = whiteClay
		if r.Heads() {
			m.bands[at-1] = lightGreyClay
		}
		if at < bandCount-1 && r.Heads() {
			m.bands[at+1] = lightGreyClay
		}
	}
}

func (m *mesa) cover(c *column) {
	if c.biome.Surface == "bryce" {
		m.raisePillar(c)
	}
	x, _ := c.mirror()
	shift := geom.Floor(float64(m.shift.At(x/512, x/512)*2) + 0.5)
	left, underSand := inOpen, false
	for y := c.start(); y >= 0; y-- {
		here, band := c.at(y), m.bands[(y+shift+bandCount)%bandCount]
		switch {
		case y < bedrockLayers && c.layBedrock(y):
		case *here == 0:
			left = inOpen
		case left == 0 || *here != stone:
		case left == inOpen:
			*here = c.mesaCrest(y, band)
			left, underSand = c.depth+max(0, y-c.seaLevel), *here == redSand
		case underSand:
			*here = orangeClay
			left--
		default:
			*here = band
			left--
		}
	}
}

func (c *column) mesaCrest(y int, band block.State) block.State {
	isDull := math.Cos(c.noise/3*math.Pi) > 0
	isWooded := c.biome.Surface == "mesaForest" && y > 86+2*c.depth
	switch {
	case y < c.seaLevel-1 && c.depth <= 0:
		return stone
	case y < c.seaLevel-1:
		return orangeClay
	case isWooded && isDull:
		return coarseDirt
	case isWooded:
		return block.Grass.With(0)
	case y <= c.seaLevel+3+c.depth:
		return redSand
	case y < 64 || y > 127:
		return orangeClay
	case isDull:
		return plainClay
	}
	return band
}

func (m *mesa) raisePillar(c *column) {
	pos := c.pos.Block(c.x, 0, c.z).Corner()
	spire := min(math.Abs(c.noise), m.spire.At(pos.X*0.25, pos.Z*0.25))
	if spire <= 0 {
		return
	}
	limit := math.Ceil(math.Abs(m.caps.At(pos.X/512, pos.Z/512))*50) + 14
	for y := range int(min(spire*spire*2.5, limit) + 64) {
		if *c.at(y) == 0 {
			c.volume.Set(c.x, y, c.z, stone)
		}
	}
}
