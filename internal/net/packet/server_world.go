package packet

import (
	"fmt"

	"mc47/internal/geom"
	"mc47/internal/net/wire"
)

// Time is S03. A negative time of day stops the sun.
type Time struct {
	Age       int64
	TimeOfDay int64 `trace:"time"`
}

func (*Time) ID() int32              { return 0x03 }
func (p *Time) Fields(c *wire.Codec) { c.I64(&p.Age); c.I64(&p.TimeOfDay) }

// SpawnPosition is S05.
type SpawnPosition struct{ Pos geom.BlockPos }

func (*SpawnPosition) ID() int32              { return 0x05 }
func (p *SpawnPosition) Fields(c *wire.Codec) { c.Pos(&p.Pos) }

// WorldEffect is S28: a sound or particles that the client knows by number.
type WorldEffect struct {
	Effect int32
	Pos    geom.BlockPos
	Data   int32
	Global bool
}

func (*WorldEffect) ID() int32 { return 0x28 }
func (p *WorldEffect) Fields(c *wire.Codec) {
	c.I32(&p.Effect)
	c.Pos(&p.Pos)
	c.I32(&p.Data)
	c.Bool(&p.Global)
}

// Sound is S29. Its position is in 1/8 blocks, and a pitch of 63 is normal.
type Sound struct {
	Sound   string
	X, Y, Z int32
	Volume  float32
	Pitch   uint8
}

func (*Sound) ID() int32 { return 0x29 }
func (p *Sound) Fields(c *wire.Codec) {
	c.String(&p.Sound, 256)
	c.I32(&p.X)
	c.I32(&p.Y)
	c.I32(&p.Z)
	c.F32(&p.Volume)
	c.U8(&p.Pitch)
}

// Particles is S2A.
type Particles struct {
	Particle  int32
	Far       bool
	X, Y, Z   float32
	SpreadX   float32 `trace:"dx"`
	SpreadY   float32 `trace:"dy"`
	SpreadZ   float32 `trace:"dz"`
	Speed     float32
	Count     int32
	Arguments []int32 `trace:"args"`
}

// The particles that have arguments.
const (
	ParticleItemCrack  = 36
	ParticleBlockCrack = 37
	ParticleBlockDust  = 38
)

var particleArguments = map[int32]int{ParticleItemCrack: 2, ParticleBlockCrack: 1, ParticleBlockDust: 1}

func (*Particles) ID() int32 { return 0x2A }
func (p *Particles) Fields(c *wire.Codec) {
	c.I32(&p.Particle)
	c.Bool(&p.Far)
	for _, f := range [...]*float32{&p.X, &p.Y, &p.Z, &p.SpreadX, &p.SpreadY, &p.SpreadZ, &p.Speed} {
		c.F32(f)
	}
	c.I32(&p.Count)
	n := particleArguments[p.Particle]
	if !c.Reading() && len(p.Arguments) != n {
		c.Fail(fmt.Errorf("particle %d takes %d arguments", p.Particle, n))
	}
	wire.Slice(c, &p.Arguments, n, c.VarInt)
}

// Difficulty is S41.
type Difficulty struct{ Difficulty uint8 }

func (*Difficulty) ID() int32              { return 0x41 }
func (p *Difficulty) Fields(c *wire.Codec) { c.U8(&p.Difficulty) }
