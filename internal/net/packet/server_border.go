package packet

import "mc47/internal/net/wire"

// Border is S44. Its action says which fields are on the wire. Sizes are diameters.
type Border struct {
	Action        int32
	X, Z          float64      `when:"HasCentre"`
	Size          float64      `when:"HasSize"`
	TargetSize    float64      `when:"HasTarget" trace:"target"`
	Duration      Milliseconds `when:"HasTarget" trace:"ms"`
	PortalLimit   int32        `when:"HasAll" trace:"limit"`
	WarningBlocks int32        `when:"HasWarningBlocks"`
	WarningTime   int32        `when:"HasWarningTime"` // in seconds
}

// Milliseconds is a duration on the wall clock.
type Milliseconds int64

// The values of Border.Action.
const (
	BorderSize = iota
	BorderResize
	BorderCentre
	BorderInitialise
	BorderWarningTime
	BorderWarningBlocks
)

func (p *Border) HasAll() bool           { return p.Action == BorderInitialise }
func (p *Border) HasCentre() bool        { return p.Action == BorderCentre || p.HasAll() }
func (p *Border) HasSize() bool          { return p.Action == BorderSize || p.HasTarget() }
func (p *Border) HasTarget() bool        { return p.Action == BorderResize || p.HasAll() }
func (p *Border) HasWarningBlocks() bool { return p.Action == BorderWarningBlocks || p.HasAll() }
func (p *Border) HasWarningTime() bool   { return p.Action == BorderWarningTime || p.HasAll() }

func (*Border) ID() int32 { return 0x44 }
func (p *Border) Fields(c *wire.Codec) {
	wire.Enum(c, &p.Action, BorderWarningBlocks)
	if p.HasCentre() {
		c.F64(&p.X)
		c.F64(&p.Z)
	}
	if p.HasSize() {
		c.F64(&p.Size)
	}
	if p.HasTarget() {
		c.F64(&p.TargetSize)
		c.VarLong((*int64)(&p.Duration))
	}
	if p.HasAll() {
		c.VarInt(&p.PortalLimit)
	}
	if p.HasWarningBlocks() {
		c.VarInt(&p.WarningBlocks)
	}
	if p.HasWarningTime() {
		c.VarInt(&p.WarningTime)
	}
}
