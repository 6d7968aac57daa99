package inventory

import (
	"slices"

	"mc47/internal/item"
	"mc47/internal/score/stat"
)

// User is the player at a window.
type User interface {
	Creative() bool
	Drop(item.Stack)
	Levels() int
	SpendLevels(n int)
	Count(deed stat.ID, amount int)
	// EnlargeMap returns the number of a new map of the next scale, if MayEnlargeMap.
	EnlargeMap(number int16) int16
	MayEnlargeMap(number int16) bool

	// ShowSlot and ShowProperty tell the client about its open window.
	ShowSlot(slot int, stack item.Stack)
	ShowProperty(property, value int)
}

// slot is a place in a window, with the rules for it.
type slot struct {
	stack   *item.Stack
	carried bool // it is one of the player's own
	product bool // it shows what the other slots would make, and is taken whole
	unsent  bool // the client works out its contents
	single  bool // a shift-click moves just one item into it
	whole   bool // a click that takes from it takes everything

	accepts func(item.Stack) bool
	limit   func(item.Stack) int // nil for item.MaxCount
	mayTake func() bool          // nil for always

	// Each of these may be nil.
	changed  func()
	replaced func(*item.Stack) // it holds another stack, not more or less of the same
	claimed  func()            // comes before its stack is taken, except by a shift-click
	taken    func(item.Stack)
	// touched is for windows that send their changes in the middle of a click. Vanilla
	// tells them several times in one, and an enchanting table's client sees each.
	touched func()
}

func anything(item.Stack) bool { return true }
func nothing(item.Stack) bool  { return false }
func justOne(item.Stack) int   { return 1 }

func (s *slot) canTake() bool { return !s.stack.Empty() && (s.mayTake == nil || s.mayTake()) }

func (s *slot) limitFor(stack item.Stack) int {
	if s.limit == nil {
		return item.MaxCount
	}
	return s.limit(stack)
}

// store changes the number of the items in the slot.
func (s *slot) store(stack item.Stack) {
	*s.stack = stack
	if s.changed != nil {
		s.changed()
	}
}

// set puts another stack into the slot.
func (s *slot) set(stack item.Stack) {
	s.store(stack)
	s.noteReplaced()
	s.touch(2)
}

func (s *slot) noteReplaced() {
	if s.replaced != nil {
		s.replaced(s.stack)
	}
}

func (s *slot) touch(times int) {
	if s.touched == nil {
		return
	}
	for range times {
		s.touched()
	}
}

func (s *slot) claim() {
	if s.claimed != nil {
		s.claimed()
	}
}

// take removes up to n items for a click, or all that a slot gives only whole.
func (s *slot) take(n int) item.Stack {
	s.claim()
	if s.whole {
		n = s.stack.Size()
	}
	return s.remove(n)
}

// remove takes out up to n items, or all of a product.
func (s *slot) remove(n int) item.Stack {
	rest := *s.stack
	if s.product {
		n = rest.Size()
	}
	taken := rest.Take(n)
	s.store(rest)
	if s.taken != nil {
		s.taken(taken)
	}
	s.touch(2)
	return taken
}

// Window is one player's view of some slots, followed by its own main slots and
// hotbar: vanilla's Container. It remembers what the client was last told.
type Window struct {
	player *Player
	user   User
	slots  []slot
	main   int // the first of the player's main slots
	shown  []item.Stack
	drag   drag

	diverged bool // the click so far has done what the client cannot predict

	// What differs between the kinds of window. All but route may be left out.
	route         func(from int, stack item.Stack) span // where a shift-click sends a stack
	lent          []item.Stack                          // slots that last only while it is open
	properties    func(all bool)                        // shows those that changed, or all
	button        func(n int)
	rename        func(name string)
	selectTrade   func(index int)
	chooseEffects func(primary, secondary int)
}

func newWindow(p *Player, user User) *Window { return &Window{player: p, user: user} }

// addPlain adds slots that take anything.
func (w *Window) addPlain(stacks []item.Stack, changed func()) {
	for i := range stacks {
		w.slots = append(w.slots, slot{stack: &stacks[i], accepts: anything, changed: changed})
	}
}

// finish adds the player's slots, which end every window.
func (w *Window) finish() *Window {
	w.main = len(w.slots)
	w.slots = slices.Grow(w.slots, MainSize)
	replaced := w.player.noteReplaced
	for i := range MainSize {
		w.slots = append(w.slots, slot{stack: &w.player.Main[(i+HotbarSize)%MainSize], carried: true, accepts: anything, replaced: replaced})
	}
	w.shown = make([]item.Stack, len(w.slots))
	return w
}

// Stacks lists what is in each slot.
func (w *Window) Stacks() []item.Stack {
	stacks := make([]item.Stack, len(w.slots))
	for i := range w.slots {
		stacks[i] = *w.slots[i].stack
	}
	return stacks
}

// StackAt is what is in a slot. It is empty for a number that is none.
func (w *Window) StackAt(slot int) item.Stack {
	if slot < 0 || slot >= len(w.slots) {
		return item.Stack{}
	}
	return *w.slots[slot].stack
}

// HeldSlot is the number of the slot in the player's hand.
func (w *Window) HeldSlot() int { return w.hotbar().from + w.player.Selected }

// Set puts a stack into a slot, whatever its rules.
func (w *Window) Set(slot int, stack item.Stack) { w.slots[slot].set(stack) }

// Introduce follows the list of all slots when a window opens. Vanilla starts
// from an empty record, so each full slot is shown a second time.
func (w *Window) Introduce() {
	w.Report()
	if w.properties != nil {
		w.properties(true)
	}
}

// Report shows the client the slots and properties that have changed.
func (w *Window) Report() { w.compare(true) }

// Absorb is Report for a client that has predicted the slots itself.
func (w *Window) Absorb() { w.compare(false) }

// compare finds the player's own slots without their rules, which every tick would have to fetch from memory.
func (w *Window) compare(show bool) {
	for i := range w.slots[:w.main] {
		w.compareSlot(i, w.slots[i].stack, show)
	}
	w.compareRun(w.main, w.player.Main[HotbarSize:], show)
	w.compareRun(w.main+MainSize-HotbarSize, w.player.Main[:HotbarSize], show)
	if w.properties != nil {
		w.properties(false)
	}
}

func (w *Window) compareRun(first int, stacks []item.Stack, show bool) {
	shown := w.shown[first:][:len(stacks)]
	for i := range stacks {
		if !stacks[i].Empty() || !shown[i].Empty() {
			w.compareSlot(first+i, &stacks[i], show)
		}
	}
}

func (w *Window) compareSlot(slot int, stack *item.Stack, show bool) {
	shown := &w.shown[slot]
	if stack.Empty() && shown.Empty() {
		return
	}
	if show && !stack.Equal(*shown) && !w.slots[slot].unsent {
		w.user.ShowSlot(slot, *stack)
	}
	*shown = *stack
	if stack.ID == item.FilledMap {
		w.player.MayHaveMaps = true
	}
}

// Press presses one of an enchanting table's buttons. Other windows ignore it.
func (w *Window) Press(button int) {
	if w.button != nil {
		w.button(button)
	}
}

// Rename sets the text in an anvil's name field. Other windows ignore it.
func (w *Window) Rename(name string) {
	if w.rename != nil {
		w.rename(name)
	}
}

// Close drops the cursor's stack, and those in slots that keep nothing.
func (w *Window) Close() {
	w.drop(w.player.Cursor.Take(w.player.Cursor.Size()))
	for _, stack := range takeAll(w.lent) {
		w.drop(stack)
	}
	w.ClearLent()
}

// ClearLent empties the slots that keep nothing, and those that show their product.
func (w *Window) ClearLent() {
	clear(w.lent)
	for i := range w.main {
		if s := &w.slots[i]; s.product {
			*s.stack = item.Stack{}
		}
	}
	w.drag = drag{}
}

func (w *Window) drop(stack item.Stack) {
	if !stack.Empty() {
		w.user.Drop(stack)
	}
}

// give puts a stack into the player's inventory, and drops what does not fit.
func (w *Window) give(stack item.Stack) {
	w.player.Add(&stack)
	w.drop(stack)
}
