package packet

import (
	"fmt"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/net/wire"
)

// Equipment is S04. Slot 0 is the hand, 1 to 4 boots to helmet.
type Equipment struct {
	Entity EntityID
	Slot   int16
	Item   item.Stack
}

func (*Equipment) ID() int32              { return 0x04 }
func (p *Equipment) Fields(c *wire.Codec) { p.Entity.varInt(c); c.I16(&p.Slot); c.Item(&p.Item) }

// UseBed is S0A.
type UseBed struct {
	Entity EntityID
	Pos    geom.BlockPos
}

func (*UseBed) ID() int32              { return 0x0A }
func (p *UseBed) Fields(c *wire.Codec) { p.Entity.varInt(c); c.Pos(&p.Pos) }

// Animation is S0B.
type Animation struct {
	Entity    EntityID
	Animation uint8
}

// The values of Animation.Animation.
const (
	AnimateSwing    = 0
	AnimateCritical = 4
)

func (*Animation) ID() int32              { return 0x0B }
func (p *Animation) Fields(c *wire.Codec) { p.Entity.varInt(c); c.U8(&p.Animation) }

// Collect is S0D.
type Collect struct{ Entity, Collector EntityID }

func (*Collect) ID() int32              { return 0x0D }
func (p *Collect) Fields(c *wire.Codec) { p.Entity.varInt(c); p.Collector.varInt(c) }

// Velocity is S12.
type Velocity struct {
	Entity EntityID
	Speed
}

func (*Velocity) ID() int32              { return 0x12 }
func (p *Velocity) Fields(c *wire.Codec) { p.Entity.varInt(c); p.fields(c) }

// EntityMove is S14 (nothing), S15 (a move in 1/32 blocks), S16 (a look) and
// S17 (both). Its id says which parts it has.
type EntityMove struct {
	Entity          EntityID
	DX, DY, DZ      int8 `when:"HasPos"`
	Angles          `when:"HasLook"`
	OnGround        bool `when:"HasGround"`
	HasPos, HasLook bool `trace:"-"`
}

// HasGround reports whether the ground flag is on the wire.
func (p *EntityMove) HasGround() bool { return p.HasPos || p.HasLook }

func (p *EntityMove) ID() int32 { return 0x14 + form(p.HasPos, p.HasLook) }
func (p *EntityMove) Fields(c *wire.Codec) {
	p.Entity.varInt(c)
	if p.HasPos {
		c.I8(&p.DX)
		c.I8(&p.DY)
		c.I8(&p.DZ)
	}
	if p.HasLook {
		p.fields(c)
	}
	if p.HasGround() {
		c.Bool(&p.OnGround)
	}
}

// EntityTeleport is S18.
type EntityTeleport struct {
	Entity EntityID
	Fixed
	Angles
	OnGround bool
}

func (*EntityTeleport) ID() int32 { return 0x18 }
func (p *EntityTeleport) Fields(c *wire.Codec) {
	p.Entity.varInt(c)
	p.Fixed.fields(c)
	p.Angles.fields(c)
	c.Bool(&p.OnGround)
}

// HeadLook is S19.
type HeadLook struct {
	Entity  EntityID
	HeadYaw int8
}

func (*HeadLook) ID() int32              { return 0x19 }
func (p *HeadLook) Fields(c *wire.Codec) { p.Entity.varInt(c); c.I8(&p.HeadYaw) }

// EntityStatus is S1A.
type EntityStatus struct {
	Entity EntityID
	Status int8
}

// The values of EntityStatus.Status.
const (
	StatusHurt          = 2
	StatusFinishedUsing = 9
	StatusReducedDebug  = 22
	StatusFullDebug     = 23
)

func (*EntityStatus) ID() int32              { return 0x1A }
func (p *EntityStatus) Fields(c *wire.Codec) { p.Entity.int32(c); c.I8(&p.Status) }

// Attach is S1B.
type Attach struct {
	Entity, Vehicle EntityID
	Leash           bool
}

func (*Attach) ID() int32              { return 0x1B }
func (p *Attach) Fields(c *wire.Codec) { p.Entity.int32(c); p.Vehicle.int32(c); c.Bool(&p.Leash) }

// Metadata is S1C.
type Metadata struct {
	Entity   EntityID
	Metadata []metadata.Entry
}

func (*Metadata) ID() int32              { return 0x1C }
func (p *Metadata) Fields(c *wire.Codec) { p.Entity.varInt(c); c.Metadata(&p.Metadata) }

// AddEffect is S1D.
type AddEffect struct {
	Entity            EntityID
	Effect, Amplifier int8
	Duration          int32
	Particles         bool
}

func (*AddEffect) ID() int32 { return 0x1D }
func (p *AddEffect) Fields(c *wire.Codec) {
	p.Entity.varInt(c)
	c.I8(&p.Effect)
	c.I8(&p.Amplifier)
	c.VarInt(&p.Duration)
	c.Bool(&p.Particles)
}

// RemoveEffect is S1E.
type RemoveEffect struct {
	Entity EntityID
	Effect int8
}

func (*RemoveEffect) ID() int32              { return 0x1E }
func (p *RemoveEffect) Fields(c *wire.Codec) { p.Entity.varInt(c); c.I8(&p.Effect) }

// Attributes is S20.
type Attributes struct {
	Entity     EntityID
	Attributes []Attribute
}

// Attribute is a base value and what modifies it.
type Attribute struct {
	Key       string
	Base      float64
	Modifiers []Modifier
}

// Modifier adds to an attribute (operation 0), adds a share of that sum (1),
// or multiplies the result by 1 + Amount (2).
type Modifier struct {
	UUID      uuid.UUID
	Amount    float64
	Operation int8
}

func (*Attributes) ID() int32 { return 0x20 }
func (p *Attributes) Fields(c *wire.Codec) {
	p.Entity.varInt(c)
	count := int32(len(p.Attributes))
	c.I32(&count)
	wire.Slice(c, &p.Attributes, c.Bound(max(int(count), 0), wire.MaxPacket), func(a *Attribute) {
		c.String(&a.Key, 64)
		c.F64(&a.Base)
		wire.LaxList(c, &a.Modifiers, func(m *Modifier) { m.fields(c) })
	})
}

func (m *Modifier) fields(c *wire.Codec) {
	uuidField(c, &m.UUID)
	c.F64(&m.Amount)
	c.I8(&m.Operation)
	if c.Strict() && (m.Operation < 0 || m.Operation > 2) {
		c.Fail(fmt.Errorf("the operation %d is not from 0 to 2", m.Operation))
	}
}
