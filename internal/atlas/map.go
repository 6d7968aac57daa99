package atlas

import (
	"context"
	"errors"
	"image"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/save"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen/biome"
)

// MaxSide is the most pixels that a map has each way. At two bytes each, they
// bound its memory.
const MaxSide = 4096

// Map is a world from above, with north at the top. It is clear where there is no chunk.
type Map struct {
	Image  *image.Paletted
	Extent Extent
	Scale  int // blocks along the side of a pixel: a power of two
	Faults int // chunks and regions that cannot be read

	heights []uint8 // of each pixel
}

// Draw maps the chunks within a radius of a dimension's centre, or all of them if that is
// negative. It changes nothing.
func Draw(ctx context.Context, dir string, dimension world.Dimension, radius int32, progress Progress) (*Map, error) {
	folder, err := save.OpenReadOnly(dir)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	regions := folder.Regions(dimension.Folder)
	chunks, unlisted := regions.Chunks()
	if level, _ := folder.Level(); radius >= 0 {
		chunks = slices.DeleteFunc(chunks, func(pos geom.ChunkPos) bool { return !pos.Within(dimension.Centre(level.Spawn).Chunk(), radius) })
	}
	if len(chunks) == 0 {
		return nil, errors.Join(errors.New("there are no chunks to draw; `mc47 world pregen` makes some"), unlisted)
	}
	m := newMap(chunks)
	if unlisted != nil {
		m.Faults = len(faults(unlisted))
	}
	for i, pos := range chunks {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if c, err := regions.ReadChunk(pos); err == nil {
			m.paint(pos, c.Column)
		} else {
			m.Faults++
		}
		progress(i+1, len(chunks))
	}
	m.shade()
	return m, nil
}

func newMap(chunks []geom.ChunkPos) *Map {
	m := &Map{Extent: Extent{chunks[0], chunks[0]}, Scale: 1}
	for _, pos := range chunks {
		m.Extent.include(pos)
	}
	last := m.Extent.Hi.Block(15, 0, 15)
	for x, y := m.pixel(last); max(x, y) >= MaxSide; x, y = m.pixel(last) {
		m.Scale *= 2
	}
	x, y := m.pixel(last)
	m.Image = image.NewPaletted(image.Rect(0, 0, x+1, y+1), palette())
	m.heights = make([]uint8, len(m.Image.Pix))
	return m
}

func (m *Map) pixel(pos geom.BlockPos) (x, y int) {
	corner := m.Extent.Lo.Block(0, 0, 0)
	return (pos.X - corner.X) / m.Scale, (pos.Z - corner.Z) / m.Scale
}

func (m *Map) paint(pos geom.ChunkPos, column *chunk.Column) {
	biomes := column.Biomes()
	for z := 0; z < 16; z += m.Scale {
		for x := 0; x < 16; x += m.Scale {
			i := m.Image.PixOffset(m.pixel(pos.Block(x, 0, z)))
			m.Image.Pix[i], m.heights[i] = look(column, x, z, biome.ID(biomes[z<<4|x]))
		}
	}
}

// shade lights the land from the north-west.
func (m *Map) shade() {
	pixels, width := m.Image.Pix, m.Image.Stride
	for i, index := range pixels {
		if !isLand(index) {
			continue
		}
		riseFrom := func(neighbour int, inside bool) int {
			if !inside || pixels[neighbour] == transparent {
				return 0
			}
			return int(m.heights[i]) - int(m.heights[neighbour])
		}
		pixels[i] = shaded(index, riseFrom(i-1, i%width > 0)+riseFrom(i-width, i >= width), m.Scale)
	}
}
