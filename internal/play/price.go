package play

import (
	"math"
	"time"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
)

// Prices are about what the worst case of each takes. BenchmarkCostliestPackets checks them.
const (
	perPacket     = 2 * time.Microsecond
	perMove       = 2 * time.Microsecond
	perAction     = 20 * time.Microsecond  // on a block, an entity or a window
	perText       = 100 * time.Microsecond // a sign or a completion
	perByteRead   = 10 * time.Nanosecond
	perByteSent   = 5 * time.Nanosecond
	perSend       = 500 * time.Nanosecond
	perTagByte    = 4 * time.Nanosecond  // of memory, in a tag that is built, hashed or copied
	perWornTag    = 20 * time.Nanosecond // which rules search for enchantments
	perBystander  = 20 * time.Nanosecond // who may be told of an action
	perLightCell  = 100 * time.Nanosecond
	perEntityMade = 10 * time.Microsecond
	perTickTried  = 2 * time.Microsecond // of a client, in the search for the input of a move
	perBlockMoved = 6 * time.Microsecond // for collisions, and the view's new chunks
)

// priceOf is the time that a packet takes by its own contents and its sender's items.
func (s *Session) priceOf(r conn.Received) time.Duration {
	price := perPacket + times(r.Size, perByteRead) + times(len(s.zone.sessions), perBystander)
	for slot := range len(entity.Equipment{}) {
		price += times(s.Player.Equipped(slot).Tag.Extent().Tags, perWornTag)
	}
	switch p := r.Packet.(type) {
	case *packet.Move:
		price += perMove
	case *packet.UseEntity, *packet.Dig:
		price += perAction
	case *packet.Place:
		price += tagPrice(p.Item.Tag)
	case *packet.Click:
		price += s.windowPrice() + tagPrice(p.Item.Tag)
	case *packet.CreativeSlot:
		price += s.windowPrice() + tagPrice(p.Item.Tag)
	case *packet.Enchant:
		price += s.windowPrice()
	case *packet.ClientCloseWindow:
		if !s.windows.ClosesQuietly() {
			price += s.windowPrice()
		}
	case *packet.ClientPayload:
		price += s.windowPrice() + tagPrice(s.Player.Inventory.Held().Tag)
	case *packet.EditSign, *packet.TabComplete:
		price += perText
	}
	return price
}

// windowPrice allows for the product of a grid or an anvil being made anew.
func (s *Session) windowPrice() time.Duration {
	return perAction + times(s.windows.IngredientMemory(), perTagByte)
}

func tagPrice(tag *item.Tag) time.Duration { return times(tag.Memory(), perTagByte) }

func times(n int, each time.Duration) time.Duration { return time.Duration(n) * each }

// noteShown counts a tag that the packet in hand puts before other players.
func (m *meter) noteShown(tag *item.Tag) {
	m.noteBuilt(tag)
	m.aftermath.shown += tag.Size()
}

// noteUse counts a right click that reaches a block or an item.
func (m *meter) noteUse(held *item.Stack) { m.aftermath.time += perAction + tagPrice(held.Tag) }

func (m *meter) noteBuilt(tag *item.Tag) { m.aftermath.time += tagPrice(tag) }

func (m *meter) noteSent(bytes int) { m.aftermath.time += perSend + times(bytes, perByteSent) }

// orbsInABottle come when it lands, where no packet is in hand to pay for them.
const orbsInABottle = 3

func (m *meter) noteEntity(e *entity.Entity) {
	m.noteShown(e.ItemTag())
	m.aftermath.time += perEntityMade
	m.aftermath.entities++
	if e.Kind == entity.BottleKind {
		m.aftermath.entities += orbsInABottle
	}
}

// readings are what an aftermath is measured from.
type readings struct {
	zone       *Zone
	pos        geom.Vec
	lightCells int
}

func (s *Session) beginAftermath() readings {
	s.zone.Realm.meter.aftermath = work{}
	return readings{s.zone, s.Player.Pos, s.zone.World.LightWork()}
}

// aftermathOf is the work that a packet has set off.
func (s *Session) aftermathOf(p packet.Packet, before readings) work {
	_, said := p.(*packet.Say)
	if said { // only operators' commands set off much, and all others' lines are rationed
		return work{}
	}
	moved := s.Player.Pos.Sub(before.pos)
	caused := s.zone.Realm.meter.aftermath
	caused.blocks = min(geom.Floor(max(math.Abs(moved.X), math.Abs(moved.Z))+0.5), maxAftermath.blocks)
	if s.zone != before.zone { // all its view is new, however alike the two positions are
		caused.blocks = maxAftermath.blocks
	}
	caused.time += times(caused.blocks, perBlockMoved) + times(before.zone.World.LightWork()-before.lightCells, perLightCell)
	return caused.atMost(maxAftermath)
}
