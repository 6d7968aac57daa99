package window

import (
	"math"

	"mc47/internal/inventory"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// maxTradeList is the bytes that a client takes in one payload.
const maxTradeList = 1 << 20

// sendTrades sends as many offers as the packet can count and hold.
func (w *window) sendTrades(trades []*inventory.Trade) {
	const countAt = 4
	id, count := int32(w.id), uint8(0)
	head := wire.Writer(nil)
	head.I32(&id)
	head.U8(&count)
	list := head.Bytes()
	for _, t := range trades[:min(len(trades), math.MaxUint8)] {
		longer := wire.Writer(list)
		writeTrade(&longer, t)
		if longer.Err() != nil || len(longer.Bytes()) > maxTradeList {
			break
		}
		list = longer.Bytes()
		list[countAt]++
	}
	w.set.tagDebt += len(list)
	w.set.client.Send(&packet.ServerPayload{Payload: packet.Payload{Channel: "MC|TrList", Data: list}})
}

func writeTrade(c *wire.Codec, t *inventory.Trade) {
	twoPrices, usedUp := !t.Price[1].Empty(), t.UsedUp()
	c.Item(&t.Price[0])
	c.Item(&t.Goods)
	c.Bool(&twoPrices)
	if twoPrices {
		c.Item(&t.Price[1])
	}
	c.Bool(&usedUp)
	c.I32(&t.Uses)
	c.I32(&t.MaxUses)
}

// ClosesQuietly reports whether a villager's window is open that holds no tags. Closing that
// tells no block and weighs no tag, so its only work is to drop things.
func (s *Set) ClosesQuietly() bool {
	return s.open.screen.Trades != nil && s.IngredientMemory() == 0 && s.player.Inventory.Cursor.Tag == nil
}
