package inventory

import (
	"iter"

	"mc47/internal/item"
)

// span is the slots from one up to, but not including, another.
type span struct {
	from, to  int
	backwards bool
}

func only(slot int) span { return span{from: slot, to: slot + 1} }

func (s span) reversed() span { return span{s.from, s.to, true} }

func (w *Window) carried() span { return span{from: w.main, to: len(w.slots)} }
func (w *Window) hotbar() span  { return span{from: len(w.slots) - HotbarSize, to: len(w.slots)} }

// across leads from the player's main slots to the hotbar, and back.
func (w *Window) across(from int) span {
	if from < w.hotbar().from {
		return w.hotbar()
	}
	return span{from: w.main, to: w.hotbar().from}
}

func (w *Window) each(s span) iter.Seq[*slot] {
	return func(yield func(*slot) bool) {
		for i := s.from; i < s.to; i++ {
			at := i
			if s.backwards {
				at = s.from + s.to - 1 - i
			}
			if !yield(&w.slots[at]) {
				return
			}
		}
	}
}

// shift is a shift-click. It repeats while the slot holds the same item, which
// is what crafts as many as possible. The result is the first stack that moved.
func (w *Window) shift(from int) item.Stack {
	s := &w.slots[from]
	first := *s.stack
	if !w.shiftOnce(from) {
		return item.Stack{}
	}
	for s.stack.ID == first.ID && w.shiftOnce(from) {
	}
	return first
}

func (w *Window) shiftOnce(from int) (moved bool) {
	s := &w.slots[from]
	if !s.canTake() {
		return false
	}
	before := *s.stack
	rest := w.merge(before, w.route(from, before))
	if rest.Count == before.Count {
		return false
	}
	s.remove(before.Size() - rest.Size())
	if rest.Empty() {
		s.noteReplaced()
		s.touch(1)
	}
	if s.product { // vanilla destroys the part that finds no room
		w.drop(rest)
	}
	return true
}

// merge tops up like stacks, puts the rest into the first empty slot, and returns
// what is left. As in vanilla only an enchanting table's limit counts here.
func (w *Window) merge(stack item.Stack, into span) (rest item.Stack) {
	for s := range w.each(into) {
		if there := *s.stack; !there.Empty() && !s.single && there.Fill(&stack, item.MaxCount) {
			s.store(there)
			s.touch(1)
		}
	}
	for s := range w.each(into) {
		if !s.stack.Empty() || stack.Empty() {
			continue
		}
		if !s.single {
			s.set(stack)
			s.touch(1)
			return item.Stack{}
		}
		// A client strips the tag from one of several.
		w.diverged = w.diverged || stack.Tag != nil && stack.Count > 1
		s.set(stack.Take(1))
	}
	return stack
}
