package packet

import (
	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/wire"
)

// SpawnPlayer is S0C. Clients discard it unless the UUID is in their tab list.
type SpawnPlayer struct {
	Entity EntityID
	UUID   uuid.UUID
	Fixed
	Angles
	Held     int16
	Metadata []metadata.Entry
}

func (*SpawnPlayer) ID() int32 { return 0x0C }
func (p *SpawnPlayer) Fields(c *wire.Codec) {
	p.Entity.varInt(c)
	uuidField(c, &p.UUID)
	p.Fixed.fields(c)
	p.Angles.fields(c)
	c.I16(&p.Held)
	c.Metadata(&p.Metadata)
}

// SpawnObject is S0E.
type SpawnObject struct {
	Entity EntityID
	Type   uint8
	Fixed
	Pitch, Yaw int8
	Data       int32
	Speed      `when:"HasSpeed"`
}

// HasSpeed reports whether the speed is on the wire.
func (p *SpawnObject) HasSpeed() bool { return p.Data > 0 }

func (*SpawnObject) ID() int32 { return 0x0E }
func (p *SpawnObject) Fields(c *wire.Codec) {
	p.Entity.varInt(c)
	c.U8(&p.Type)
	p.Fixed.fields(c)
	c.I8(&p.Pitch)
	c.I8(&p.Yaw)
	c.I32(&p.Data)
	if p.HasSpeed() {
		p.Speed.fields(c)
	}
}

// SpawnMob is S0F.
type SpawnMob struct {
	Entity EntityID
	Type   uint8
	Fixed
	Angles
	HeadYaw int8
	Speed
	Metadata []metadata.Entry
}

func (*SpawnMob) ID() int32 { return 0x0F }
func (p *SpawnMob) Fields(c *wire.Codec) {
	p.Entity.varInt(c)
	c.U8(&p.Type)
	p.Fixed.fields(c)
	p.Angles.fields(c)
	c.I8(&p.HeadYaw)
	p.Speed.fields(c)
	c.Metadata(&p.Metadata)
}

// SpawnPainting is S10.
type SpawnPainting struct {
	Entity    EntityID
	Title     string
	Pos       geom.BlockPos
	Direction uint8
}

func (*SpawnPainting) ID() int32 { return 0x10 }
func (p *SpawnPainting) Fields(c *wire.Codec) {
	p.Entity.varInt(c)
	c.String(&p.Title, 13)
	c.Pos(&p.Pos)
	c.U8(&p.Direction)
}

// SpawnOrb is S11.
type SpawnOrb struct {
	Entity EntityID
	Fixed
	Count int16
}

func (*SpawnOrb) ID() int32              { return 0x11 }
func (p *SpawnOrb) Fields(c *wire.Codec) { p.Entity.varInt(c); p.fields(c); c.I16(&p.Count) }

// Destroy is S13.
type Destroy struct{ Entities []EntityID }

func (*Destroy) ID() int32 { return 0x13 }
func (p *Destroy) Fields(c *wire.Codec) {
	wire.List(c, &p.Entities, func(id *EntityID) { id.varInt(c) })
}

// SpawnLightning is S2C.
type SpawnLightning struct {
	Entity EntityID
	Type   uint8
	Fixed
}

func (*SpawnLightning) ID() int32              { return 0x2C }
func (p *SpawnLightning) Fields(c *wire.Codec) { p.Entity.varInt(c); c.U8(&p.Type); p.fields(c) }
