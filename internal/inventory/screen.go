package inventory

// Screen is a window that a block offers a player.
type Screen struct {
	Type  string // as the protocol names it
	Title string // a translation key
	Name  string // shown instead, if the block has one
	Slots int    // 0 for a block that keeps nothing
	Horse int32  // the id of the horse whose window it is

	Trades []*Trade // a villager's

	// Picked, if set, makes it a menu: no click moves anything, and this is told of those on its own slots.
	Picked func(Click)

	Window  func(*Player, User) *Window
	Usable  func() bool
	Clicked func()           // follows each click; may be nil
	Viewers func(change int) // told of the opening and the closing; may be nil
}
