package packet

import (
	"mc47/internal/nbt"
	"mc47/internal/net/wire"
)

// PlayCompression is S46: SetCompression after the login. Vanilla never sends it.
type PlayCompression struct{ SetCompression }

func (*PlayCompression) ID() int32 { return 0x46 }

// TabHeader is S47: the texts above and below the tab list. A client
// disconnects at an empty Chat, so a blank one has to be `""`.
type TabHeader struct{ Header, Footer Chat }

func (*TabHeader) ID() int32 { return 0x47 }
func (p *TabHeader) Fields(c *wire.Codec) {
	p.Header.fields(c)
	p.Footer.fields(c)
}

// ResourcePack is S48. The client answers with ResourcePackStatus.
type ResourcePack struct{ URL, Hash string }

func (*ResourcePack) ID() int32 { return 0x48 }
func (p *ResourcePack) Fields(c *wire.Codec) {
	c.String(&p.URL, wire.MaxString)
	c.String(&p.Hash, 40)
}

// EntityTags is S49.
type EntityTags struct {
	Entity EntityID
	NBT    nbt.Compound
}

func (*EntityTags) ID() int32 { return 0x49 }
func (p *EntityTags) Fields(c *wire.Codec) {
	p.Entity.varInt(c)
	c.NBT(&p.NBT)
}
