package packet

import (
	"fmt"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/net/wire"
)

// Say is C01: a chat line or a command.
type Say struct{ Message string }

func (*Say) ID() int32              { return 0x01 }
func (p *Say) Fields(c *wire.Codec) { c.String(&p.Message, 100) }

// UseEntity is C02: a click on an entity.
type UseEntity struct {
	Target  EntityID
	Action  UseAction
	X, Y, Z float32 `when:"HasPoint"`
}

// UseAction is the kind of click.
type UseAction int32

// The kinds of click.
const (
	Interact UseAction = iota
	Attack
	InteractAt
)

// HasPoint reports whether the packet says where the entity was clicked.
func (p *UseEntity) HasPoint() bool { return p.Action == InteractAt }

func (*UseEntity) ID() int32 { return 0x02 }
func (p *UseEntity) Fields(c *wire.Codec) {
	p.Target.varInt(c)
	wire.Enum(c, &p.Action, InteractAt)
	if p.HasPoint() {
		c.F32(&p.X)
		c.F32(&p.Y)
		c.F32(&p.Z)
	}
}

// Move is C03 (the ground flag alone), C04 (with a position), C05 (with a
// look) and C06 (with both). Its id says which parts it has.
type Move struct {
	geom.Vec        `when:"HasPos"`
	geom.Look       `when:"HasLook"`
	OnGround        bool
	HasPos, HasLook bool `trace:"-"`
}

func (p *Move) ID() int32 { return 0x03 + form(p.HasPos, p.HasLook) }
func (p *Move) Fields(c *wire.Codec) {
	if p.HasPos {
		vecFields(c, &p.Vec)
	}
	if p.HasLook {
		lookFields(c, &p.Look)
	}
	c.Bool(&p.OnGround)
}

// form numbers the four forms of Move and of EntityMove.
func form(hasPos, hasLook bool) (n int32) {
	if hasPos {
		n++
	}
	if hasLook {
		n += 2
	}
	return n
}

// Swing is C0A.
type Swing struct{}

func (*Swing) ID() int32          { return 0x0A }
func (*Swing) Fields(*wire.Codec) {}

// EntityAction is C0B.
type EntityAction struct {
	Entity EntityID
	Action Action
	Param  int32
}

// Action is what C0B reports.
type Action int32

// The actions.
const (
	StartSneaking Action = iota
	StopSneaking
	LeaveBed
	StartSprinting
	StopSprinting
	HorseJump
	HorseInventory
)

func (*EntityAction) ID() int32 { return 0x0B }
func (p *EntityAction) Fields(c *wire.Codec) {
	p.Entity.varInt(c)
	wire.Enum(c, &p.Action, HorseInventory)
	c.VarInt(&p.Param)
}

// Steer is C0C: a rider's keys.
type Steer struct {
	Sideways, Forward float32
	Flags             uint8
}

func (*Steer) ID() int32              { return 0x0C }
func (p *Steer) Fields(c *wire.Codec) { c.F32(&p.Sideways); c.F32(&p.Forward); c.U8(&p.Flags) }

// ClientAbilities is C13.
type ClientAbilities struct{ Abilities }

func (*ClientAbilities) ID() int32 { return 0x13 }

// TabComplete is C14.
type TabComplete struct {
	Text   string
	HasPos bool
	Pos    geom.BlockPos `when:"HasPos"`
}

func (*TabComplete) ID() int32 { return 0x14 }
func (p *TabComplete) Fields(c *wire.Codec) {
	c.String(&p.Text, wire.MaxString)
	c.Bool(&p.HasPos)
	if p.HasPos {
		c.Pos(&p.Pos)
	}
}

// Settings is C15.
type Settings struct {
	Locale       string
	ViewDistance int8
	ChatMode     int8
	ChatColors   bool
	SkinParts    uint8
}

// The values of Settings.ChatMode.
const (
	ChatShown = iota
	ChatCommandsOnly
	ChatHidden

	ChatModes // how many there are; a larger one is taken modulo this
)

func (*Settings) ID() int32 { return 0x15 }
func (p *Settings) Fields(c *wire.Codec) {
	c.String(&p.Locale, 7)
	c.I8(&p.ViewDistance)
	c.I8(&p.ChatMode)
	if p.ChatMode%ChatModes < 0 {
		c.Fail(fmt.Errorf("the chat mode %d is negative", p.ChatMode))
	}
	c.Bool(&p.ChatColors)
	c.U8(&p.SkinParts)
}

// Request is C16.
type Request struct{ Action RequestAction }

// RequestAction is what C16 asks for.
type RequestAction int32

// The requests.
const (
	RequestRespawn RequestAction = iota
	RequestStatistics
	RequestInventoryAchievement
)

func (*Request) ID() int32              { return 0x16 }
func (p *Request) Fields(c *wire.Codec) { wire.Enum(c, &p.Action, RequestInventoryAchievement) }

// ClientPayload is C17: a plugin message.
type ClientPayload struct{ Payload }

func (*ClientPayload) ID() int32              { return 0x17 }
func (p *ClientPayload) Fields(c *wire.Codec) { p.fields(c, 32767) }

// Spectate is C18: a spectator asks to be taken to a player.
type Spectate struct{ Target uuid.UUID }

func (*Spectate) ID() int32              { return 0x18 }
func (p *Spectate) Fields(c *wire.Codec) { uuidField(c, &p.Target) }

// ResourcePackStatus is C19.
type ResourcePackStatus struct {
	Hash   string
	Result int32
}

func (*ResourcePackStatus) ID() int32 { return 0x19 }
func (p *ResourcePackStatus) Fields(c *wire.Codec) {
	c.String(&p.Hash, 40)
	wire.Enum(c, &p.Result, 3)
}
