package inventory

import "mc47/internal/item"

// The slots of a horse. One without a chest has only the first two.
const (
	HorseSaddleSlot = 0
	HorseArmourSlot = 1
	HorseChestSlot  = 2
	HorseSize       = 17
)

// Horse returns a window on a horse's slots. It tells of each change to the saddle or the armour.
func Horse(p *Player, user User, slots []item.Stack, wears func(item.Stack) bool, changed func()) *Window {
	saddle, armour := &slots[HorseSaddleSlot], &slots[HorseArmourSlot]
	saddles := func(stack item.Stack) bool { return stack.ID == item.Saddle && saddle.Empty() }
	w := newWindow(p, user)
	w.slots = []slot{{stack: saddle, accepts: saddles, changed: changed}, {stack: armour, accepts: wears, changed: changed}}
	w.addPlain(slots[HorseChestSlot:], nil)
	w.route = func(from int, stack item.Stack) span {
		switch {
		case from < w.main:
			return w.carried().reversed()
		case wears(stack) && armour.Empty():
			return only(HorseArmourSlot)
		case saddles(stack):
			return only(HorseSaddleSlot)
		}
		return span{from: HorseChestSlot, to: w.main}
	}
	return w.finish()
}
