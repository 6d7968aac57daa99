package inventory

import (
	"slices"

	"mc47/internal/item"
)

// Mode is the kind of a click.
type Mode int8

// The modes.
const (
	Pick Mode = iota
	Shift
	NumberKey
	Clone
	Throw
	Drag
	Gather
)

// Places to click that are not slots.
const (
	Outside = -999
	Frame   = -1
)

// The buttons of Pick and Shift.
const (
	Left  = 0
	Right = 1
)

// Click is a click as the client reports it.
type Click struct {
	Slot   int
	Button int
	Mode   Mode
}

// Click carries out a click. The client must have arrived at the same result.
// If predictable is false it cannot have, because the click is impossible or
// vanilla would have lost something by it, and it needs the window again.
func (w *Window) Click(c Click) (result item.Stack, predictable bool) {
	if !w.possible(c) {
		return w.Reject()
	}
	w.diverged = false
	switch {
	case c.Mode == Drag:
		w.dragStep(c)
	case w.drag.active: // any other click only ends the drag
		w.drag = drag{}
	case c.Slot >= 0:
		result = w.clickSlot(c)
	case c.Slot == Outside && c.Mode <= Shift && c.Button == Left:
		w.drop(w.player.Cursor.Take(w.player.Cursor.Size()))
	case c.Slot == Outside && c.Mode <= Shift && c.Button == Right:
		w.drop(w.player.Cursor.Take(1))
	}
	return result, !w.diverged
}

// Reject is the outcome of a click that is not carried out.
func (w *Window) Reject() (result item.Stack, predictable bool) {
	w.drag = drag{}
	return item.Stack{}, false
}

func (w *Window) possible(c Click) bool {
	if c.Mode < Pick || c.Mode > Gather || c.Slot >= len(w.slots) {
		return false
	}
	needsSlot := c.Mode == NumberKey || c.Mode == Drag && dragStage(c.Button) == dragOver
	return c.Slot >= 0 || !needsSlot && (c.Slot == Outside || c.Slot == Frame)
}

func (w *Window) clickSlot(c Click) (result item.Stack) {
	s, cursor := &w.slots[c.Slot], &w.player.Cursor
	mouse := c.Button == Left || c.Button == Right
	switch {
	case c.Mode == Pick && mouse:
		result = *s.stack
		w.pick(s, c.Button)
		s.touch(1)
	case c.Mode == Shift && mouse:
		result = w.shift(c.Slot)
	case c.Mode == NumberKey && c.Button >= 0 && c.Button < HotbarSize:
		w.swapWithHotbar(s, &w.player.Main[c.Button])
	case c.Mode == Clone && w.user.Creative() && cursor.Empty():
		*cursor = s.stack.WithCount(s.stack.Kind().StackSize)
	case c.Mode == Throw && cursor.Empty() && s.canTake() && c.Button == 0:
		w.drop(s.take(1))
	case c.Mode == Throw && cursor.Empty() && s.canTake():
		w.drop(s.take(s.stack.Size()))
	case c.Mode == Gather:
		if !cursor.Empty() && !s.canTake() {
			w.gather(c.Button != 0)
		}
		w.Report()
	}
	return result
}

// pick is a plain click: with the left button whole stacks move, and with the
// right one half is picked up or one is put down.
func (w *Window) pick(s *slot, button int) {
	cursor, there := &w.player.Cursor, *s.stack
	up, down := there.Size(), cursor.Size()
	if button == Right {
		up, down = (up+1)/2, 1
	}
	switch {
	case there.Empty():
		if !cursor.Empty() && s.accepts(*cursor) {
			s.set(cursor.Take(min(down, s.limitFor(*cursor))))
		}
	case !s.canTake():
	case cursor.Empty():
		*cursor = s.take(up)
	case !s.accepts(*cursor): // an output adds to the cursor, if all of it fits
		if there.Joins(*cursor) && there.Size()+cursor.Size() <= there.Kind().StackSize {
			cursor.Count += s.take(there.Size()).Count
		}
	case there.Alike(*cursor):
		s.store(there.WithCount(there.Size() + cursor.Take(min(down, w.room(s, there))).Size()))
	case cursor.Size() <= s.limitFor(*cursor):
		s.set(*cursor)
		*cursor = there
	}
}

// room is how many more of an item a slot takes.
func (w *Window) room(s *slot, stack item.Stack) int {
	room := min(s.limitFor(stack), stack.Kind().StackSize) - s.stack.Size()
	if room < 0 { // a client moves the excess to the cursor, however much that holds
		w.diverged = true
	}
	return max(room, 0)
}

// swapWithHotbar is a number key. Only the player's own slots really swap: the
// hotbar's stack otherwise makes way, if there is an empty slot for it. As in
// vanilla, the slot's limit does not count.
func (w *Window) swapWithHotbar(s *slot, hotbar *item.Stack) {
	held := *hotbar
	switch {
	case s.stack.Empty():
		if !held.Empty() && s.accepts(held) {
			w.player.Replace(hotbar, item.Stack{})
			s.set(held)
		}
	case !s.canTake():
	case s.carried && (held.Empty() || s.accepts(held)):
		w.player.Replace(hotbar, *s.stack)
		s.set(held)
	case held.Empty() || slices.ContainsFunc(w.player.Main[:], item.Stack.Empty):
		// The hotbar is filled first, so that what crafting leaves cannot land there.
		s.claim()
		w.player.Replace(hotbar, *s.stack)
		w.give(held)
		s.remove(s.stack.Size())
		s.noteReplaced()
		s.touch(2)
	}
}

// gather is a double click. It draws on full stacks only after all the others.
func (w *Window) gather(backwards bool) {
	cursor := &w.player.Cursor
	full := cursor.Kind().StackSize
	for _, fromFull := range [...]bool{false, true} {
		for s := range w.each(span{0, len(w.slots), backwards}) {
			size := s.stack.Size()
			if cursor.Size() >= full || !s.stack.Alike(*cursor) || size > full || size == full && !fromFull {
				continue
			}
			if !s.product { // vanilla destroys what else a brewing stand's slot holds
				cursor.Count += s.remove(full - cursor.Size()).Count
			} else if !s.unsent { // a client takes part of an anvil's product, and loses the rest
				w.diverged = true
			}
		}
	}
}
