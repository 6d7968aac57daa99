// Package filledmap keeps the maps that players draw: their pixels, their icons,
// their files, and what each client has yet to be sent of them.
package filledmap

import (
	"image"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
)

const (
	side = 128 // in pixels

	// MaxScale is that of the widest map. A pixel covers 2^scale blocks each way.
	MaxScale = 4

	colourCount = 36 // a client fails on any other
	shades      = 4

	// iconPeriod is how many occasions without new pixels bring one packet.
	iconPeriod = 5
)

var whole = image.Rect(0, 0, side, side)

// Area is the ground that a map shows.
type Area struct {
	Dimension, Scale int
	X, Z             int // of its centre
}

// AreaAround is the square of the grid of maps that holds a point.
func AreaAround(point geom.Vec, dimension, scale int) Area {
	width := side << scale
	centre := func(v float64) int { return geom.Floor((v+side/2)/float64(width))*width + width/2 - side/2 }
	return Area{Dimension: dimension, Scale: scale, X: centre(point.X), Z: centre(point.Z)}
}

// Enlarged is the area of the next scale around the centre.
func (a Area) Enlarged() Area {
	return AreaAround(geom.Vec{X: float64(a.X), Z: float64(a.Z)}, a.Dimension, a.Scale+1)
}

// Map is one that is in memory.
type Map struct {
	Area

	number  int16
	pixels  [side * side]byte // row by row; each is 4 times a colour, plus a shade
	stored  nbt.Compound      // its file as it was read, for the tags that mean nothing here
	unsaved bool
	usedAt  int64 // the world's age

	icons       []icon
	decorations int       // among them
	decoratedBy *item.Tag // the last whose Decorations were read

	readers map[*entity.Player]*reader
}

// reader is what one player has had of a map.
type reader struct {
	owed      image.Rectangle
	occasions int // without new pixels
	steps     int // with the map in its hand
}

func (m *Map) readerOf(p *entity.Player) *reader {
	r := m.readers[p]
	if r == nil {
		r = &reader{owed: whole}
		m.readers[p] = r
	}
	return r
}

// Owed is the number of pixels in a player's next packet.
func (m *Map) Owed(p *entity.Player) int {
	owed := m.readerOf(p).owed
	return owed.Dx() * owed.Dy()
}

// Update fills in a packet for a player, and reports whether one is due. It reuses the packet's memory.
func (m *Map) Update(p *entity.Player, update *packet.Map) (due bool) {
	r := m.readerOf(p)
	owed := r.owed
	r.owed = image.Rectangle{}
	if owed.Empty() {
		r.occasions++
		if r.occasions%iconPeriod != 1 {
			return false
		}
	}
	*update = packet.Map{
		Map: int32(m.number), Scale: int8(m.Scale), Icons: update.Icons[:0], Colors: update.Colors[:0],
		Columns: uint8(owed.Dx()), Rows: uint8(owed.Dy()), Column: uint8(owed.Min.X), Row: uint8(owed.Min.Y),
	}
	for i := range m.icons {
		if m.icons[i].inRange {
			update.Icons = append(update.Icons, m.icons[i].MapIcon)
		}
	}
	for row := owed.Min.Y; row < owed.Max.Y; row++ {
		update.Colors = append(update.Colors, m.pixels[row*side:][owed.Min.X:owed.Max.X]...)
	}
	return true
}

// load reads a file. A picture of another size is centred.
func (m *Map) load(root nbt.Compound) {
	data, _ := nbt.Get[nbt.Compound](root, "data")
	number := func(name string) int {
		n, _ := nbt.Number[int32](data, name)
		return int(n)
	}
	m.stored = root
	m.Area = Area{Dimension: number("dimension"), Scale: max(0, min(number("scale"), MaxScale)), X: number("xCenter"), Z: number("zCenter")}
	colours, _ := nbt.Get[nbt.Bytes](data, "colors")
	width, height := number("width"), number("height")
	for i := range m.pixels {
		column, row := i%side-(side-width)/2, i/side-(side-height)/2
		inside := column >= 0 && column < width && row >= 0 && row < height && row*width+column < len(colours)
		if inside && colours[row*width+column] < colourCount*shades {
			m.pixels[i] = colours[row*width+column]
		}
	}
}

func (m *Map) saved() nbt.Compound {
	data := nbt.Compound{
		{Name: "dimension", Tag: nbt.Byte(m.Dimension)}, {Name: "scale", Tag: nbt.Byte(m.Scale)},
		{Name: "xCenter", Tag: nbt.Int(m.X)}, {Name: "zCenter", Tag: nbt.Int(m.Z)},
		{Name: "width", Tag: nbt.Short(side)}, {Name: "height", Tag: nbt.Short(side)},
		{Name: "colors", Tag: nbt.Bytes(slices.Clone(m.pixels[:]))},
	}
	return m.stored.MergedDeeply(nbt.Compound{{Name: "data", Tag: data}})
}
