package inventory

import (
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
)

// Trade is one of a villager's offers.
type Trade struct {
	Price         [2]item.Stack // the second may be empty
	Goods         item.Stack
	Uses, MaxUses int32
}

// UsedUp reports whether the offer has to wait for a restock.
func (t *Trade) UsedUp() bool { return t.Uses >= t.MaxUses }

func (t *Trade) paidBy(first, second item.Stack) bool {
	return covers(first, t.Price[0]) && covers(second, t.Price[1])
}

// covers asks for enough of the item, with at least the price's tags. No price takes no payment.
func covers(payment, price item.Stack) bool {
	if price.Empty() || payment.Empty() {
		return price.Empty() && payment.Empty()
	}
	if payment.ID != price.ID || payment.Damage != price.Damage || payment.Size() < price.Size() {
		return false
	}
	return price.Tag == nil || payment.Tag != nil && nbt.IncludesFields(payment.Tag.Tree(), price.Tag.Tree())
}

// Merchant is the villager behind a window. Its list must not change while that is usable.
type Merchant interface {
	Trades() []*Trade
	// Appraise follows each change of a payment.
	Appraise(enough bool)
	// Sold follows the use of a trade, by its place in the list.
	Sold(index int)
}

// counter holds what a customer has laid down, and what that buys.
type counter struct {
	merchant Merchant
	user     User
	payment  [2]item.Stack
	goods    item.Stack
	selected int

	deal          int         // the trade that the goods are from
	first, second *item.Stack // the payment, in the order of its prices
}

// Trading returns the window of a villager.
func Trading(p *Player, user User, merchant Merchant) *Window {
	w := newWindow(p, user)
	c := &counter{merchant: merchant, user: user}
	w.addPlain(c.payment[:], c.appraise)
	w.slots = append(w.slots, slot{stack: &c.goods, product: true, accepts: nothing, taken: c.pay})
	w.lent = c.payment[:]
	w.route = func(from int, _ item.Stack) span {
		switch {
		case from < len(c.payment):
			return w.carried()
		case from < w.main:
			return w.carried().reversed()
		}
		return w.across(from)
	}
	w.selectTrade = func(index int) {
		c.selected = index
		c.appraise()
	}
	return w.finish()
}

// SelectTrade turns to one of a villager's offers. Other windows ignore it.
func (w *Window) SelectTrade(index int) {
	if w.selectTrade != nil {
		w.selectTrade(index)
	}
}

func (c *counter) appraise() {
	c.goods = item.Stack{}
	if c.payment[0].Empty() && c.payment[1].Empty() {
		return
	}
	enough := c.strikeDeal(&c.payment[0], &c.payment[1]) || c.strikeDeal(&c.payment[1], &c.payment[0])
	c.merchant.Appraise(enough)
}

// strikeDeal tries the selected trade. Index 0, or one out of range, means the first that is paid for.
func (c *counter) strikeDeal(first, second *item.Stack) bool {
	trades := c.merchant.Trades()
	chosen := c.selected > 0 && c.selected < len(trades)
	for i, t := range trades {
		if chosen && i != c.selected || !t.paidBy(*first, *second) {
			continue
		}
		if t.UsedUp() {
			return false
		}
		c.goods, c.deal, c.first, c.second = t.Goods, i, first, second
		return true
	}
	return false
}

func (c *counter) pay(goods item.Stack) {
	t := c.merchant.Trades()[c.deal]
	c.first.Take(t.Price[0].Size())
	c.second.Take(t.Price[1].Size())
	t.Uses++
	c.merchant.Sold(c.deal)
	c.user.Count(stat.CraftItem[int(goods.ID)], goods.Size())
	c.user.Count(stat.TradedWithVillager, 1)
	c.appraise()
}
