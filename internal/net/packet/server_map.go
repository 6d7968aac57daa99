package packet

import (
	"fmt"

	"mc47/internal/net/wire"
)

// Map is S34: a map's icons and, unless Columns is 0, a rectangle of its pixels.
type Map struct {
	Map         int32 // the item's damage value
	Scale       int8
	Icons       []MapIcon
	Columns     uint8
	Rows        uint8  `when:"HasPixels"`
	Column, Row uint8  `when:"HasPixels"` // of the first pixel
	Colors      []byte `when:"HasPixels"` // row by row
}

// MapIcon marks a player or an item frame on a map.
type MapIcon struct {
	Type      uint8 // from 0 to 15
	Direction uint8 // in 1/16 turns
	X, Z      int8  // in half pixels from the centre
}

// HasPixels reports whether a rectangle of pixels is on the wire.
func (p *Map) HasPixels() bool { return p.Columns > 0 }

func (*Map) ID() int32 { return 0x34 }
func (p *Map) Fields(c *wire.Codec) {
	c.VarInt(&p.Map)
	c.I8(&p.Scale)
	wire.List(c, &p.Icons, func(icon *MapIcon) { icon.fields(c) })
	c.U8(&p.Columns)
	if p.HasPixels() {
		c.U8(&p.Rows)
		c.U8(&p.Column)
		c.U8(&p.Row)
		c.Blob(&p.Colors)
	}
}

func (icon *MapIcon) fields(c *wire.Codec) {
	if icon.Type > 15 || icon.Direction > 15 {
		c.Fail(fmt.Errorf("an icon of type %d and direction %d, where 15 is the limit", icon.Type, icon.Direction))
	}
	packed := icon.Type<<4 | icon.Direction
	c.U8(&packed)
	wire.Assign(c, &icon.Type, packed>>4)
	wire.Assign(c, &icon.Direction, packed&15)
	c.I8(&icon.X)
	c.I8(&icon.Z)
}
