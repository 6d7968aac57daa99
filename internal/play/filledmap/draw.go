package filledmap

import (
	"image"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/world"
)

const (
	drawPeriod = 16 // steps between two visits to a column of pixels

	dirtColour  = 10
	stoneColour = 11
	waterColour = 12

	dark, plain, bright = 0, 1, 2 // the shades
)

// patch is the ground under one pixel.
type patch struct {
	colour byte
	height float64
	depth  int
}

// pen draws one step's columns around a holder.
type pen struct {
	*Map
	world   *world.World
	surveys *surveys
	holder  image.Point // its pixel
	radius  int         // in pixels
	changed image.Rectangle
	read    int // columns of blocks

	chunk  geom.ChunkPos // the last one that was looked up
	survey *survey
}

// Draw is a step of the player who holds a map. It draws only loaded ground, and returns how many columns of blocks it has read.
func (s *Store) Draw(m *Map, holder *entity.Player) (read int) {
	w := holder.Level.World
	if w.Dimension.ID != m.Dimension {
		return 0
	}
	pixelOf := func(v float64, centre int) int { return geom.Floor(v-float64(centre))/(1<<m.Scale) + side/2 }
	p := pen{Map: m, world: w, surveys: &s.surveys, holder: image.Pt(pixelOf(holder.Pos.X, m.X), pixelOf(holder.Pos.Z, m.Z)), radius: side >> m.Scale}
	if !w.Dimension.Sky {
		p.radius /= 2
	}
	r := m.readerOf(holder)
	r.steps++
	goesOn := false
	for column := max(p.holder.X-p.radius+1, 0); column < min(p.holder.X+p.radius, side); column++ {
		if goesOn || column%drawPeriod == r.steps%drawPeriod {
			goesOn = p.visit(column)
		}
	}
	if !p.changed.Empty() {
		m.unsaved = true
		for _, r := range m.readers {
			r.owed = r.owed.Union(p.changed)
		}
	}
	return p.read
}

// visit goes southward, since a pixel's shade depends on the one before.
func (p *pen) visit(column int) (changed bool) {
	before, beforeKnown := patch{}, true
	for row := max(p.holder.Y-p.radius-1, -1); row < min(p.holder.Y+p.radius, side); row++ {
		here, known := p.look(column, row)
		odd := (column + row) & 1
		if known && beforeKnown && row >= 0 && p.reaches(column, row, odd) {
			pixel := here.colour*shades + p.shade(here, before, odd)
			changed = p.put(column, row, pixel) || changed
		}
		before, beforeKnown = here, known
	}
	return changed
}

// reaches leaves out every other pixel at the rim.
func (p *pen) reaches(column, row, odd int) bool {
	dx, dz := column-p.holder.X, row-p.holder.Y
	distanceSq := dx*dx + dz*dz
	return distanceSq < p.radius*p.radius && (odd == 1 || distanceSq <= (p.radius-2)*(p.radius-2))
}

func (p *pen) put(column, row int, pixel byte) (changed bool) {
	if p.pixels[row*side+column] == pixel {
		return false
	}
	p.pixels[row*side+column] = pixel
	p.changed = p.changed.Union(image.Rect(column, row, column+1, row+1))
	return true
}

func (p *pen) shade(here, before patch, odd int) byte {
	if here.colour == waterColour {
		murk := float64(float64(here.depth)*0.1) + float64(float64(odd)*0.2)
		return shadeOf(murk < 0.5, murk > 0.9)
	}
	slope := (here.height-before.height)*4/float64(int(1)<<p.Scale+4) + float64((float64(odd)-0.5)*0.4)
	return shadeOf(slope > 0.6, slope < -0.6)
}

func shadeOf(isBright, isDark bool) byte {
	switch {
	case isBright:
		return bright
	case isDark:
		return dark
	}
	return plain
}

// look sums up the blocks of a pixel, which all lie in one chunk.
func (p *pen) look(column, row int) (seen patch, known bool) {
	blocks := 1 << p.Scale
	corner := geom.BlockPos{X: (p.X/blocks + column - side/2) * blocks, Z: (p.Z/blocks + row - side/2) * blocks}
	if !p.world.Dimension.Sky {
		return skylessPatch(corner), true
	}
	if p.survey == nil || corner.Chunk() != p.chunk {
		p.chunk = corner.Chunk()
		p.survey = p.surveys.of(p.world, p.chunk)
	}
	if p.survey == nil {
		return patch{}, false
	}
	p.read += blocks * blocks
	return summarise(p.survey, corner.X&15, corner.Z&15, blocks), true
}

// summarise gives a square its commonest colour, or of several the first that it meets.
func summarise(chunk *survey, west, north, blocks int) patch {
	var counts [colourCount]uint16
	var met [colourCount]byte
	colours, heights, depths := met[:0], 0, 0
	for x := west; x < west+blocks; x++ {
		for z := north; z < north+blocks; z++ {
			here := chunk.columns[z<<4|x]
			if counts[here.colour] == 0 {
				colours = append(colours, here.colour)
			}
			counts[here.colour]++
			heights += int(here.height)
			depths += int(here.depth)
		}
	}
	commonest := colours[0]
	for _, colour := range colours {
		if counts[colour] > counts[commonest] {
			commonest = colour
		}
	}
	return patch{colour: commonest, height: float64(heights) / float64(blocks*blocks), depth: depths / (blocks * blocks)}
}

// skylessPatch is noise, which is all that a map shows of the Nether and the End.
func skylessPatch(corner geom.BlockPos) patch {
	a := int32(corner.X + corner.Z*231871)
	if (a*a*31287121+a*11)>>20&1 == 1 {
		return patch{colour: stoneColour, height: 100}
	}
	return patch{colour: dirtColour, height: 100}
}
