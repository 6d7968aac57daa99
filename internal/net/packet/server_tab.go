package packet

import (
	"github.com/google/uuid"

	"mc47/internal/net/wire"
)

// TabList is S38. Its action says which fields of the entries are on the wire.
type TabList struct {
	Action  TabAction
	Entries []TabEntry
}

// TabAction is what S38 does to its entries.
type TabAction int32

// The actions.
const (
	TabAdd TabAction = iota
	TabGameMode
	TabLatency
	TabDisplayName
	TabRemove
)

// TabEntry is one player of the tab list.
type TabEntry struct {
	UUID           uuid.UUID
	Name           string
	Properties     []Property
	Gamemode       int32
	Latency        int32 `trace:"ping"` // in milliseconds
	HasDisplayName bool  `trace:"named"`
	DisplayName    Chat  `trace:"display"`
}

// Property is part of a player's profile, such as its skin.
type Property struct {
	Name, Value string
	Signed      bool
	Signature   string `when:"Signed"`
}

func (*TabList) ID() int32 { return 0x38 }
func (p *TabList) Fields(c *wire.Codec) {
	wire.Enum(c, &p.Action, TabRemove)
	wire.LaxList(c, &p.Entries, func(e *TabEntry) { e.fields(c, p.Action) })
}

func (e *TabEntry) fields(c *wire.Codec, action TabAction) {
	uuidField(c, &e.UUID)
	if action == TabAdd {
		c.String(&e.Name, MaxNameLength)
		wire.LaxList(c, &e.Properties, func(p *Property) { p.fields(c) })
	}
	if action == TabAdd || action == TabGameMode {
		c.VarInt(&e.Gamemode)
	}
	if action == TabAdd || action == TabLatency {
		c.VarInt(&e.Latency)
	}
	if action == TabAdd || action == TabDisplayName {
		c.Bool(&e.HasDisplayName)
		if e.HasDisplayName {
			e.DisplayName.fields(c)
		}
	}
}

func (p *Property) fields(c *wire.Codec) {
	c.String(&p.Name, wire.MaxString)
	c.String(&p.Value, wire.MaxString)
	c.Bool(&p.Signed)
	if p.Signed {
		c.String(&p.Signature, wire.MaxString)
	}
}
