package packet

import (
	"math"

	"mc47/internal/item"
	"mc47/internal/net/wire"
)

// HeldSlot is S09.
type HeldSlot struct{ Slot int8 }

func (*HeldSlot) ID() int32              { return 0x09 }
func (p *HeldSlot) Fields(c *wire.Codec) { c.I8(&p.Slot) }

// OpenWindow is S2D.
type OpenWindow struct {
	Window uint8
	Type   string
	Title  Chat
	Slots  uint8
	Horse  EntityID `when:"HasHorse"`
}

// HasHorse reports whether the window is a horse's.
func (p *OpenWindow) HasHorse() bool { return p.Type == "EntityHorse" }

func (*OpenWindow) ID() int32 { return 0x2D }
func (p *OpenWindow) Fields(c *wire.Codec) {
	c.U8(&p.Window)
	c.String(&p.Type, 32)
	p.Title.fields(c)
	c.U8(&p.Slots)
	if p.HasHorse() {
		p.Horse.int32(c)
	}
}

// CloseWindow is S2E.
type CloseWindow struct{ Window uint8 }

func (*CloseWindow) ID() int32              { return 0x2E }
func (p *CloseWindow) Fields(c *wire.Codec) { c.U8(&p.Window) }

// SetSlot is S2F. Window -1 with slot -1 is the cursor.
type SetSlot struct {
	Window int8
	Slot   int16
	Item   item.Stack
}

func (*SetSlot) ID() int32              { return 0x2F }
func (p *SetSlot) Fields(c *wire.Codec) { c.I8(&p.Window); c.I16(&p.Slot); c.Item(&p.Item) }

// WindowItems is S30.
type WindowItems struct {
	Window uint8
	Items  []item.Stack
}

func (*WindowItems) ID() int32 { return 0x30 }
func (p *WindowItems) Fields(c *wire.Codec) {
	c.U8(&p.Window)
	count := int16(len(p.Items))
	c.I16(&count)
	wire.Slice(c, &p.Items, c.Bound(int(count), math.MaxInt16), c.Item)
}

// WindowProperty is S31.
type WindowProperty struct {
	Window          uint8
	Property, Value int16
}

func (*WindowProperty) ID() int32              { return 0x31 }
func (p *WindowProperty) Fields(c *wire.Codec) { c.U8(&p.Window); c.I16(&p.Property); c.I16(&p.Value) }

// ServerTransaction is S32.
type ServerTransaction struct{ Transaction }

func (*ServerTransaction) ID() int32 { return 0x32 }
