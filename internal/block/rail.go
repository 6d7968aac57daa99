package block

import "mc47/internal/geom"

// RailShape is the way a rail lies, numbered as in its metadata. Only plain rails curve.
type RailShape uint8

// The shapes.
const (
	NorthSouth RailShape = iota
	WestEast
	RisingEast
	RisingWest
	RisingNorth
	RisingSouth
	SouthEast
	SouthWest
	NorthWest
	NorthEast
)

// railOnBit is of all rails but the plain one.
const railOnBit = 8

// RailShape is the shape of a rail of any kind.
func (s State) RailShape() RailShape {
	if s.Is(Rail) {
		return RailShape(s.Valid().Meta())
	}
	return RailShape(s.Valid().Meta() &^ railOnBit)
}

// RailIsOn reports whether a powered, detector or activator rail is on.
func (s State) RailIsOn() bool { return !s.Is(Rail) && s.HasBit(railOnBit) }

// WithRail is the same kind of rail in a shape. A plain one is never on.
func (s State) WithRail(shape RailShape, on bool) State {
	if on {
		return s.WithMeta(int(shape) | railOnBit)
	}
	return s.WithMeta(int(shape))
}

// Uphill is the side toward which a slope rises.
func (shape RailShape) Uphill() (side geom.Face, slopes bool) {
	if shape < RisingEast || shape > RisingSouth {
		return geom.Up, false
	}
	return [...]geom.Face{geom.East, geom.West, geom.North, geom.South}[shape-RisingEast], true
}
