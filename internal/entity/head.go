package entity

import (
	"mc47/internal/entity/tag"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

// HeadOwner completes the owner of a head that gives only a name, if the server knows that
// player. Clients look nobody up, so any other head has the default skin.
func (l *Level) HeadOwner(owner nbt.Compound) nbt.Compound {
	name := tag.Text(owner, "Name")
	if name == "" || owner.Has("Properties") {
		return owner
	}
	known := l.Profile(name)
	if known == nil || owner.Has("Id") && tag.Text(owner, "Id") != tag.Text(known, "Id") {
		return owner
	}
	return known
}

// CompleteHeads gives the heads that a player has their owners' skins, as vanilla does when it loads them.
func (p *Player) CompleteHeads() {
	for _, stacks := range [][]item.Stack{p.Inventory.Main[:], p.Inventory.Armour[:], p.Inventory.Ender[:]} {
		for i, stack := range stacks {
			name := tag.Text(stack.Tag.Tree(), "SkullOwner")
			if stack.ID != item.Skull || name == "" {
				continue
			}
			known := p.Level.Profile(name)
			completed := stack.With(known, "SkullOwner")
			if known != nil && completed.Check() == nil {
				stacks[i] = completed
			}
		}
	}
}
