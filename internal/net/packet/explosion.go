package packet

import "mc47/internal/net/wire"

// Explosion is S27. Its push is for the receiver to add to its motion.
type Explosion struct {
	X, Y, Z   float32
	Power     float32   `trace:"strength"`
	Destroyed [][3]int8 `trace:"blocks"` // cells, from the truncated centre
	PushX     float32   `trace:"vx"`
	PushY     float32   `trace:"vy"`
	PushZ     float32   `trace:"vz"`
}

func (*Explosion) ID() int32 { return 0x27 }
func (p *Explosion) Fields(c *wire.Codec) {
	c.F32(&p.X)
	c.F32(&p.Y)
	c.F32(&p.Z)
	c.F32(&p.Power)
	count := int32(len(p.Destroyed))
	c.I32(&count)
	wire.Slice(c, &p.Destroyed, c.Bound(int(count), wire.MaxPacket), func(offset *[3]int8) {
		for axis := range offset {
			c.I8(&offset[axis])
		}
	})
	c.F32(&p.PushX)
	c.F32(&p.PushY)
	c.F32(&p.PushZ)
}
