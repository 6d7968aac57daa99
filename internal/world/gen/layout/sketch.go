package layout

import (
	"fmt"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/structure"
)

// size is that of a piece along its own x, y and z.
type size struct{ width, height, length int }

// A frame lays a piece into the world. Every piece is drawn as on a map, with x to
// the east and z to the south, and is entered from the north. Its frame turns it.
type frame struct {
	origin  geom.BlockPos
	heading geom.Face // where the drawing's south points
}

// cornered is the frame of a piece whose box starts at a corner.
func cornered(corner geom.BlockPos, heading geom.Face, size size) frame {
	least := frame{heading: heading}.box(size).Min
	return frame{corner.Add(-least.X, 0, -least.Z), heading}
}

// at is where a cell of the drawing lies.
func (f frame) at(x, y, z int) geom.BlockPos {
	across, along := f.heading.Left().Step(), f.heading.Step()
	return f.origin.Add(x*across.X+z*along.X, y, x*across.Z+z*along.Z)
}

// side is where a side of the drawing points.
func (f frame) side(drawn geom.Face) geom.Face {
	return [...]geom.Face{north: f.heading.Opposite(), east: f.heading.Left(), south: f.heading, west: f.heading.Right()}[drawn]
}

// from is the frame that starts at a cell of the drawing and heads to one of its sides.
func (f frame) from(x, y, z int, side geom.Face) frame { return frame{f.at(x, y, z), f.side(side)} }

func (f frame) box(s size) gen.Box {
	return gen.Between(f.origin, f.at(s.width-1, s.height-1, s.length-1))
}

// A sketch draws a piece.
type sketch struct {
	frame
	size
	piece  *structure.Piece
	random *random.Stream
}

func newSketch(name string, f frame, size size, r *random.Stream) sketch {
	return sketch{f, size, structure.NewPiece(name, f.box(size)), r}
}

// in draws on the same piece in another frame.
func (s sketch) in(f frame) sketch {
	s.frame = f
	return s
}

func (s sketch) set(x, y, z int, p paint) { p(s, s.at(x, y, z)) }

// fill paints a box, from its least corner to its greatest.
func (s sketch) fill(x0, y0, z0, x1, y1, z1 int, p paint) {
	for cell := range geom.Cells(geom.BlockPos{X: x0, Y: y0, Z: z0}, geom.BlockPos{X: x1, Y: y1, Z: z1}) {
		s.set(cell.X, cell.Y, cell.Z, p)
	}
}

// layers paints the whole piece from one height to another.
func (s sketch) layers(y0, y1 int, p paint) { s.fill(0, y0, 0, s.width-1, y1, s.length-1, p) }

// walls paints the four sides of a box that lies some way in from the piece's.
func (s sketch) walls(inset, y0, y1 int, p paint) {
	x1, z1 := s.width-1-inset, s.length-1-inset
	s.fill(inset, y0, inset, x1, y1, inset, p)
	s.fill(inset, y0, z1, x1, y1, z1, p)
	s.fill(inset, y0, inset, inset, y1, z1, p)
	s.fill(x1, y0, inset, x1, y1, z1, p)
}

// inside paints all that lies some way in from the piece's sides.
func (s sketch) inside(inset, y0, y1 int, p paint) {
	s.fill(inset, y0, inset, s.width-1-inset, y1, s.length-1-inset, p)
}

// shell makes the piece, from a floor up, one empty room.
func (s sketch) shell(floor int, wall paint) {
	s.layers(floor, s.height-1, wall)
	s.inside(1, floor+1, s.height-2, air)
}

// fourfold draws the north of a square piece, and the same on its other sides.
func (s sketch) fourfold(draw func(sketch)) {
	for range 4 {
		draw(s)
		s = s.in(s.from(s.width-1, 0, 0, west))
	}
}

// raised draws with y = 0 at a height.
func (s sketch) raised(y int) sketch { return s.in(s.from(0, y, 0, south)) }

// reversed draws on the piece as seen from its far end.
func (s sketch) reversed() sketch { return s.in(s.from(s.width-1, 0, s.length-1, north)) }

// twofold draws one half of a piece, and the same turned about its middle.
func (s sketch) twofold(draw func(sketch)) {
	draw(s)
	draw(s.reversed())
}

// A blueprint is maps of layers side by side, the lowest on the left. It is held by z, y and x.
type blueprint [][]string

func parse(text string) (rows blueprint) {
	for line := range strings.Lines(strings.TrimSpace(text)) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

func (b blueprint) size() size { return size{len(b[0][0]), len(b[0]), len(b)} }

// A legend says what a blueprint's letters mean. In all of them '.' is air, and '-' leaves a cell as it is.
type legend map[rune]paint

// stamp paints a blueprint with its least corner at a cell.
func (s sketch) stamp(x, y, z int, b blueprint, letters legend) {
	for dz, layers := range b {
		for dy, row := range layers {
			for dx, letter := range row {
				s.set(x+dx, y+dy, z+dz, letters.paint(letter))
			}
		}
	}
}

func (l legend) paint(letter rune) paint {
	switch {
	case letter == '.':
		return air
	case letter == '-':
		return nothing
	case l[letter] == nil:
		panic(fmt.Sprintf("layout: a blueprint's legend lacks %q", letter))
	}
	return l[letter]
}
