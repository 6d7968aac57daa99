package inventory

import (
	"slices"

	"mc47/internal/item"
	"mc47/internal/nbt"
)

// looseTag lists, in a saved player, the loose stacks that its slots had no room for.
const looseTag = "LooseItems"

// SaveLoose adds to a saved player what is on the cursor, and in those slots of
// its windows that keep nothing, such as a crafting grid. Vanilla has no place
// for these, so they are saved as if they had been put away.
func (p *Player) SaveLoose(saved *nbt.Compound, windows ...*Window) {
	tidied, rest := p.Tidied(windows...)
	if tidied.Main != p.Main { // else the saved player has it all
		tidied.Save(saved)
	}
	saved.Delete(looseTag)
	var stacks []nbt.Compound
	for _, stack := range rest {
		stacks = append(stacks, stack.Saved())
	}
	if len(stacks) > 0 {
		saved.Set(looseTag, nbt.ListOf(stacks...))
	}
}

// Tidied is a copy of the inventory with the stacks of SaveLoose in its slots, and the rest that has found no room.
func (p *Player) Tidied(windows ...*Window) (tidied Player, rest []item.Stack) {
	loose := append([]item.Stack{p.Cursor}, p.loose...)
	for _, w := range slices.Compact(windows) {
		loose = append(loose, w.lent...)
	}
	tidied = *p
	for _, stack := range takeAll(loose) {
		tidied.Add(&stack)
		if !stack.Empty() {
			rest = append(rest, stack)
		}
	}
	return tidied, rest
}

// PutAway has the player keep what Close would drop.
func (w *Window) PutAway() {
	cursor := w.player.Cursor.Take(w.player.Cursor.Size())
	for _, stack := range takeAll(append(takeAll(w.lent), cursor)) {
		w.player.Keep(stack)
	}
	w.ClearLent()
}

func (p *Player) loadLoose(saved nbt.Compound) {
	for _, tags := range nbt.Items[nbt.Compound](saved, looseTag) {
		stack, known := item.Load(tags)
		if known {
			p.loose = append(p.loose, stack)
		}
	}
}

// PutLooseAway gives back, as far as there is room now, what SaveLoose found none for.
func (p *Player) PutLooseAway() {
	if len(p.loose) == 0 {
		return
	}
	for i := range p.loose {
		p.Add(&p.loose[i])
	}
	p.loose = takeAll(p.loose)
}

// Keep takes a stack back. What does not fit stays loose until it does.
func (p *Player) Keep(stack item.Stack) {
	p.Add(&stack)
	if !stack.Empty() {
		p.loose = append(p.loose, stack)
	}
}

// Clear empties the main slots, the armour and the cursor, and forgets what is loose.
func (p *Player) Clear() {
	p.TakeAll()
	p.Cursor, p.loose, p.using = item.Stack{}, nil, false
}
