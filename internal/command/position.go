package command

import (
	"strings"

	"mc47/internal/geom"
)

// Coordinate is a number, or with ~ an offset.
type Coordinate struct {
	Value    float64
	Relative bool
}

// From is the coordinate for something that stands at origin.
func (c Coordinate) From(origin float64) float64 {
	if c.Relative {
		return origin + c.Value
	}
	return c.Value
}

// Coordinate reads one. With centre, a whole number means the middle of that block.
func (a *arguments) Coordinate(centre bool) (c Coordinate) {
	number, relative := strings.CutPrefix(a.Word(), "~")
	c.Relative = relative
	if !relative || number != "" {
		c.Value = a.parseFloat(number)
	}
	if centre && !relative && !strings.Contains(number, ".") {
		c.Value += 0.5
	}
	return c
}

// Axis reads a coordinate within the world's limits, in which ~ stands for origin.
func (a *arguments) Axis(origin float64, centre bool) float64 {
	return a.within(a.Coordinate(centre).From(origin), -MaxCoordinate, MaxCoordinate)
}

// Position reads three coordinates, in which ~ stands for origin. Only x and z are ever centred.
func (a *arguments) Position(origin geom.Vec, centre bool) geom.Vec {
	return geom.Vec{X: a.Axis(origin.X, centre), Y: a.Axis(origin.Y, false), Z: a.Axis(origin.Z, centre)}
}

// BlockPos reads a block's position, in which ~ stands for the sender's block.
func (c *Call) BlockPos() geom.BlockPos {
	const height = 256
	from := c.Sender.Block.Corner()
	x := c.Axis(from.X, false)
	y := c.within(c.Coordinate(false).From(from.Y), 0, height)
	z := c.Axis(from.Z, false)
	return geom.Vec{X: x, Y: y, Z: z}.Block()
}
