package window

import (
	"mc47/internal/entity"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/score/stat"
)

// window is a window as the protocol knows it.
type window struct {
	*inventory.Window
	id     uint8
	set    *Set
	screen inventory.Screen // zero for the player's own

	owed     bool  // sendAll had to wait
	tookBack bool  // a click that the client had predicted
	locked   bool  // until the client acknowledges the rejected click
	rejected int16 // that click's number
}

// A window is the inventory.User of its own slots.

func (w *window) Creative() bool             { return w.set.player.Mode == entity.Creative }
func (w *window) Drop(stack item.Stack)      { w.set.throwAway(stack) }
func (w *window) Levels() int                { return w.set.player.Experience.Level }
func (w *window) Count(deed stat.ID, n int)  { w.set.player.Count(deed, n) }
func (w *window) SpendLevels(n int)          { w.set.player.Experience.AddLevels(-n) }
func (w *window) EnlargeMap(n int16) int16   { return w.set.player.Client.EnlargeMap(n) }
func (w *window) MayEnlargeMap(n int16) bool { return w.set.player.Client.MayEnlargeMap(n) }
func (w *window) ShowSlot(i int, s item.Stack) {
	w.set.client.Send(&packet.SetSlot{Window: int8(w.id), Slot: int16(i), Item: s})
}

func (w *window) ShowProperty(property, value int) {
	w.set.client.Send(&packet.WindowProperty{Window: w.id, Property: int16(property), Value: int16(value)})
}

// sendAll sends every slot, and the cursor. A save may hold tags beyond what new
// items may have. Those follow one by one, since together they might not fit a packet.
func (w *window) sendAll() {
	s := w.set
	w.owed = s.tagDebt > maxTagDebt
	if w.owed {
		return
	}
	stacks := w.Stacks()
	var oversized []packet.SetSlot
	for i, stack := range stacks {
		size := stack.Tag.Size()
		s.tagDebt += size
		if size > item.MaxTagSize {
			oversized = append(oversized, packet.SetSlot{Window: int8(w.id), Slot: int16(i), Item: stack})
			stacks[i].Tag = nil
		}
	}
	s.client.Send(&packet.WindowItems{Window: w.id, Items: stacks})
	s.SendCursor()
	for i := range oversized {
		s.client.Send(&oversized[i])
	}
}

func (w *window) usable() bool { return w.screen.Usable == nil || w.screen.Usable() }
