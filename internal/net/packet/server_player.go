package packet

import (
	"mc47/internal/geom"
	"mc47/internal/net/wire"
)

const maxLevelType = 16

// JoinGame is S01.
type JoinGame struct {
	Entity       EntityID
	Gamemode     uint8
	Dimension    int8
	Difficulty   uint8
	MaxPlayers   uint8
	LevelType    string
	ReducedDebug bool
}

func (*JoinGame) ID() int32 { return 0x01 }
func (p *JoinGame) Fields(c *wire.Codec) {
	p.Entity.int32(c)
	c.U8(&p.Gamemode)
	c.I8(&p.Dimension)
	c.U8(&p.Difficulty)
	c.U8(&p.MaxPlayers)
	c.String(&p.LevelType, maxLevelType)
	c.Bool(&p.ReducedDebug)
}

// Message is S02.
type Message struct {
	Message  Chat
	Position int8
}

// The values of Message.Position.
const (
	PositionChat = iota
	PositionSystem
)

func (*Message) ID() int32              { return 0x02 }
func (p *Message) Fields(c *wire.Codec) { p.Message.fields(c); c.I8(&p.Position) }

// Health is S06.
type Health struct {
	Health     float32
	Food       int32
	Saturation float32
}

func (*Health) ID() int32              { return 0x06 }
func (p *Health) Fields(c *wire.Codec) { c.F32(&p.Health); c.VarInt(&p.Food); c.F32(&p.Saturation) }

// Respawn is S07.
type Respawn struct {
	Dimension  int32
	Difficulty uint8
	Gamemode   uint8
	LevelType  string
}

func (*Respawn) ID() int32 { return 0x07 }
func (p *Respawn) Fields(c *wire.Codec) {
	c.I32(&p.Dimension)
	c.U8(&p.Difficulty)
	c.U8(&p.Gamemode)
	c.String(&p.LevelType, maxLevelType)
}

// Teleport is S08.
type Teleport struct {
	geom.Vec
	geom.Look
	Flags Relative
}

// Relative marks the parts of a Teleport that add to the present value.
type Relative uint8

// The parts.
const (
	RelativeX Relative = 1 << iota
	RelativeY
	RelativeZ
	RelativeYaw
	RelativePitch
)

// From resolves the teleport for a player at a position with a look.
func (p *Teleport) From(pos geom.Vec, look geom.Look) (geom.Vec, geom.Look) {
	return geom.Vec{
			X: resolve(p.Flags&RelativeX, pos.X, p.X),
			Y: resolve(p.Flags&RelativeY, pos.Y, p.Y),
			Z: resolve(p.Flags&RelativeZ, pos.Z, p.Z),
		}, geom.Look{
			Yaw:   resolve(p.Flags&RelativeYaw, look.Yaw, p.Yaw),
			Pitch: resolve(p.Flags&RelativePitch, look.Pitch, p.Pitch),
		}.Mod360()
}

func resolve[T float32 | float64](relative Relative, present, sent T) T {
	if relative != 0 {
		return present + sent
	}
	return sent
}

func (*Teleport) ID() int32 { return 0x08 }
func (p *Teleport) Fields(c *wire.Codec) {
	vecFields(c, &p.Vec)
	lookFields(c, &p.Look)
	c.U8((*uint8)(&p.Flags))
}

// Experience is S1F.
type Experience struct {
	Bar          float32
	Level, Total int32
}

func (*Experience) ID() int32              { return 0x1F }
func (p *Experience) Fields(c *wire.Codec) { c.F32(&p.Bar); c.VarInt(&p.Level); c.VarInt(&p.Total) }

// GameState is S2B.
type GameState struct {
	Reason uint8
	Value  float32
}

// The values of GameState.Reason.
const (
	BedMissing      = 0
	RainBegan       = 1
	RainEnded       = 2
	GameModeChanged = 3
	Credits         = 4
	ArrowHitPlayer  = 6
	RainStrength    = 7
	ThunderStrength = 8
	ElderGuardian   = 10
)

func (*GameState) ID() int32              { return 0x2B }
func (p *GameState) Fields(c *wire.Codec) { c.U8(&p.Reason); c.F32(&p.Value) }

// Statistics is S37.
type Statistics struct {
	Entries []Statistic `trace:"statistics"`
}

// Statistic is one counter.
type Statistic struct {
	Name  string
	Value int32
}

func (*Statistics) ID() int32 { return 0x37 }
func (p *Statistics) Fields(c *wire.Codec) {
	wire.LaxList(c, &p.Entries, func(s *Statistic) { c.String(&s.Name, wire.MaxString); c.VarInt(&s.Value) })
}

// ServerAbilities is S39.
type ServerAbilities struct{ Abilities }

func (*ServerAbilities) ID() int32 { return 0x39 }

// ServerPayload is S3F: a plugin message.
type ServerPayload struct{ Payload }

func (*ServerPayload) ID() int32              { return 0x3F }
func (p *ServerPayload) Fields(c *wire.Codec) { p.fields(c, 1<<20) }

// Disconnect is S40.
type Disconnect struct{ Reason Chat }

func (*Disconnect) ID() int32              { return 0x40 }
func (p *Disconnect) Fields(c *wire.Codec) { p.Reason.fields(c) }

// Combat is S42.
type Combat struct {
	Event    CombatEvent `trace:"action"`
	Duration int32       `when:"Ended"`
	Victim   EntityID    `when:"Died" trace:"player"`
	Opponent EntityID    `when:"HasOpponent"`
	Message  string      `when:"Died"`
}

// CombatEvent is what S42 reports.
type CombatEvent int32

// The events.
const (
	EnterCombat CombatEvent = iota
	EndCombat
	DiedInCombat
)

func (p *Combat) Ended() bool       { return p.Event == EndCombat }
func (p *Combat) Died() bool        { return p.Event == DiedInCombat }
func (p *Combat) HasOpponent() bool { return p.Event != EnterCombat }

func (*Combat) ID() int32 { return 0x42 }
func (p *Combat) Fields(c *wire.Codec) {
	wire.Enum(c, &p.Event, DiedInCombat)
	switch {
	case p.Ended():
		c.VarInt(&p.Duration)
		p.Opponent.int32(c)
	case p.Died():
		p.Victim.varInt(c)
		p.Opponent.int32(c)
		c.String(&p.Message, wire.MaxString)
	}
}

// Camera is S43.
type Camera struct{ Entity EntityID }

func (*Camera) ID() int32              { return 0x43 }
func (p *Camera) Fields(c *wire.Codec) { p.Entity.varInt(c) }
