package packet

import (
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/wire"
)

// Dig is C07.
type Dig struct {
	Status DigStatus
	Pos    geom.BlockPos
	Face   uint8
}

// DigStatus is what C07 reports.
type DigStatus int32

// The statuses.
const (
	StartDigging DigStatus = iota
	AbortDigging
	FinishDigging
	DropStack
	DropOne
	ReleaseItem
)

func (*Dig) ID() int32 { return 0x07 }
func (p *Dig) Fields(c *wire.Codec) {
	wire.Enum(c, &p.Status, ReleaseItem)
	c.Pos(&p.Pos)
	c.U8(&p.Face)
}

// Place is C08: a right click on a block, or with NoFace the use of the held item.
type Place struct {
	Pos                       geom.BlockPos
	Face                      uint8
	Item                      item.Stack
	CursorX, CursorY, CursorZ uint8
}

// NoFace is Place.Face when no block was clicked.
const NoFace = 255

func (*Place) ID() int32 { return 0x08 }
func (p *Place) Fields(c *wire.Codec) {
	c.Pos(&p.Pos)
	c.U8(&p.Face)
	c.Item(&p.Item)
	c.U8(&p.CursorX)
	c.U8(&p.CursorY)
	c.U8(&p.CursorZ)
}

// SelectSlot is C09.
type SelectSlot struct{ Slot int16 }

func (*SelectSlot) ID() int32              { return 0x09 }
func (p *SelectSlot) Fields(c *wire.Codec) { c.I16(&p.Slot) }

// ClientCloseWindow is C0D.
type ClientCloseWindow struct{ Window uint8 }

func (*ClientCloseWindow) ID() int32              { return 0x0D }
func (p *ClientCloseWindow) Fields(c *wire.Codec) { c.U8(&p.Window) }

// Click is C0E.
type Click struct {
	Window uint8
	Slot   int16
	Button int8
	Action int16
	Mode   int8
	Item   item.Stack
}

func (*Click) ID() int32 { return 0x0E }
func (p *Click) Fields(c *wire.Codec) {
	c.U8(&p.Window)
	c.I16(&p.Slot)
	c.I8(&p.Button)
	c.I16(&p.Action)
	c.I8(&p.Mode)
	c.Item(&p.Item)
}

// ClientTransaction is C0F.
type ClientTransaction struct{ Transaction }

func (*ClientTransaction) ID() int32 { return 0x0F }

// CreativeSlot is C10.
type CreativeSlot struct {
	Slot int16
	Item item.Stack
}

func (*CreativeSlot) ID() int32              { return 0x10 }
func (p *CreativeSlot) Fields(c *wire.Codec) { c.I16(&p.Slot); c.Item(&p.Item) }

// Enchant is C11.
type Enchant struct{ Window, Button int8 }

func (*Enchant) ID() int32              { return 0x11 }
func (p *Enchant) Fields(c *wire.Codec) { c.I8(&p.Window); c.I8(&p.Button) }

// EditSign is C12. Each line is JSON as the client wrote it.
type EditSign struct {
	Pos                        geom.BlockPos
	Line1, Line2, Line3, Line4 string
}

func (*EditSign) ID() int32 { return 0x12 }
func (p *EditSign) Fields(c *wire.Codec) {
	c.Pos(&p.Pos)
	for _, line := range [...]*string{&p.Line1, &p.Line2, &p.Line3, &p.Line4} {
		chatField(c, line, 384)
	}
}
