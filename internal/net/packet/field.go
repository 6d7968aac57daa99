package packet

import (
	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/net/wire"
)

// MaxNameLength limits a player's name, in UTF-16 units.
const MaxNameLength = 16

// EntityID names an entity for as long as it is in the world.
type EntityID int32

func (id *EntityID) varInt(c *wire.Codec) { c.VarInt((*int32)(id)) }
func (id *EntityID) int32(c *wire.Codec)  { c.I32((*int32)(id)) }

func uuidField(c *wire.Codec, id *uuid.UUID) { c.UUID((*[16]byte)(id)) }

// Fixed is a position in 1/32 blocks.
type Fixed struct{ X, Y, Z int32 }

// FixedOf rounds a position down to the grid.
func FixedOf(v geom.Vec) Fixed {
	return Fixed{int32(geom.Floor(v.X * 32)), int32(geom.Floor(v.Y * 32)), int32(geom.Floor(v.Z * 32))}
}

// Vec is the position in blocks.
func (f Fixed) Vec() geom.Vec {
	return geom.Vec{X: float64(f.X) / 32, Y: float64(f.Y) / 32, Z: float64(f.Z) / 32}
}

func (f *Fixed) fields(c *wire.Codec) { c.I32(&f.X); c.I32(&f.Y); c.I32(&f.Z) }

// Speed is a motion in 1/8000 blocks a tick.
type Speed struct{ VX, VY, VZ int16 }

// SpeedOf clamps a motion to 3.9 on each axis and rounds it toward zero.
func SpeedOf(v geom.Vec) Speed {
	unit := func(v float64) int16 { return int16(geom.Trunc(max(-3.9, min(v, 3.9)) * 8000)) }
	return Speed{unit(v.X), unit(v.Y), unit(v.Z)}
}

// Vec is the motion in blocks a tick.
func (s Speed) Vec() geom.Vec {
	return geom.Vec{X: float64(s.VX) / 8000, Y: float64(s.VY) / 8000, Z: float64(s.VZ) / 8000}
}

func (s *Speed) fields(c *wire.Codec) { c.I16(&s.VX); c.I16(&s.VY); c.I16(&s.VZ) }

// Angles is a look in 1/256 turns.
type Angles struct{ Yaw, Pitch int8 }

func (a *Angles) fields(c *wire.Codec) { c.I8(&a.Yaw); c.I8(&a.Pitch) }

func vecFields(c *wire.Codec, v *geom.Vec)   { c.F64(&v.X); c.F64(&v.Y); c.F64(&v.Z) }
func lookFields(c *wire.Codec, l *geom.Look) { c.F32(&l.Yaw); c.F32(&l.Pitch) }

// Abilities is the body of C13 and S39.
type Abilities struct {
	Flags               uint8
	FlySpeed, WalkSpeed float32
}

// The bits of Abilities.Flags.
const (
	AbilityInvulnerable = 1 << iota
	AbilityFlying
	AbilityMayFly
	AbilityCreative
)

func (p *Abilities) Fields(c *wire.Codec) { c.U8(&p.Flags); c.F32(&p.FlySpeed); c.F32(&p.WalkSpeed) }

// Transaction is the body of C0F and S32.
type Transaction struct {
	Window   int8
	Action   int16
	Accepted bool
}

func (p *Transaction) Fields(c *wire.Codec) { c.I8(&p.Window); c.I16(&p.Action); c.Bool(&p.Accepted) }

// Payload is the body of C17 and S3F.
type Payload struct {
	Channel string
	Data    []byte
}

func (p *Payload) fields(c *wire.Codec, limit int) { c.String(&p.Channel, 20); c.Rest(&p.Data, limit) }

// Brand is the payload by which each side names its software.
func Brand(name string) Payload {
	c := wire.Writer(nil)
	c.String(&name, wire.MaxString)
	return Payload{Channel: "MC|Brand", Data: c.Bytes()}
}

// KeepAlive is S00, and C00 which echoes it.
type KeepAlive struct{ Token int32 }

func (*KeepAlive) ID() int32              { return 0x00 }
func (p *KeepAlive) Fields(c *wire.Codec) { c.VarInt(&p.Token) }
