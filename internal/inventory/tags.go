package inventory

import (
	"slices"

	"mc47/internal/item"
)

// tagMemory counts a shared tag for each stack, since a save holds a copy for each.
func tagMemory(stacks []item.Stack) (bytes int) {
	for i := range stacks {
		bytes += stacks[i].Tag.Memory()
	}
	return bytes
}

// TagMemory is about how many bytes the player's items hold in tags.
func (p *Player) TagMemory() int {
	return tagMemory(p.Main[:]) + tagMemory(p.Armour[:]) + tagMemory(p.Ender[:]) + p.Cursor.Tag.Memory()
}

// TagMemory is about how many bytes the container and its items hold in tags.
func (c *Container) TagMemory() int { return c.fixedMemory + tagMemory(c.Slots) }

// IngredientMemory is that of the tags from which the window makes its product.
func (w *Window) IngredientMemory() int { return tagMemory(w.lent) }

// Outgoing is the tag that a click may add to the world: by dropping it, putting it
// into slots that are not the player's, or making a stack with it. Taking an item
// out of a container adds none.
func (w *Window) Outgoing(c Click) *item.Tag {
	if !w.possible(c) {
		return nil
	}
	cursor := w.player.Cursor.Tag
	switch {
	case c.Mode == Drag && dragStage(c.Button) == dragEnd && w.dragAdds():
		return cursor
	case c.Slot == Outside && c.Mode <= Shift:
		return cursor
	case c.Slot < 0 || c.Mode == Drag || c.Mode == Gather:
		return nil
	}
	s := &w.slots[c.Slot]
	switch {
	case s.product || c.Mode == Clone || c.Mode == Throw:
		return s.stack.Tag
	case s.carried && c.Mode == Shift && w.leavesPlayer(w.route(c.Slot, *s.stack)):
		return s.stack.Tag
	case !s.carried && c.Mode == Pick:
		return cursor
	case !s.carried && c.Mode == NumberKey && c.Button >= 0 && c.Button < HotbarSize:
		return w.player.Main[c.Button].Tag
	}
	return nil
}

func (w *Window) dragAdds() bool {
	return w.drag.style == dragFullStacks || slices.ContainsFunc(w.drag.slots, func(s *slot) bool { return !s.carried })
}

func (w *Window) leavesPlayer(to span) bool { return to.from < to.to && !w.slots[to.from].carried }

// SharedTags appends the tag in each slot that other players may have open too.
func (w *Window) SharedTags(tags []*item.Tag) []*item.Tag {
	for i := range w.main {
		if !w.slots[i].carried && w.lent == nil {
			tags = append(tags, w.slots[i].stack.Tag)
		}
	}
	return tags
}
