package behaviour

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// ItemHost does what items, beds and explosions need of players' connections.
type ItemHost interface {
	// Refuse tells a player why not, by a translation key.
	Refuse(p *entity.Player, key string)
	// Decline tells a player that its held item does nothing here, and resends its inventory.
	Decline(p *entity.Player)
	// ShowExplosion tells those near which cells went, and how each of them is pushed.
	ShowExplosion(at geom.Vec, power float32, cells []geom.BlockPos, pushes map[*entity.Player]geom.Vec)
}

// installItems fills in the rows of what is used by hand, of TNT and of sleeping.
func (b *Set) installItems() {
	for id := item.IronShovel; id <= item.Banner; id++ {
		switch k := id.Kind(); {
		case k.Food != nil:
			b.installFood(id)
		case k.UseAction == item.UseBlock: // a sword
			b.items[id] = Item{UseInAir: b.startUsing}
		case k.Armour.Points > 0:
			b.items[id] = Item{UseInAir: putOn}
		}
	}
	b.installDrinks()
	b.installBow()
	b.installThrowables()
	b.installRod()
	b.installTNT()
	b.installSleep()
	b.installInertItems()
}

// startUsing begins to hold the use button, which ends in the item's Release or Finish.
func (b *Set) startUsing(p *entity.Player) {
	row := b.items[p.Inventory.Held().ID]
	p.StartUsingItem(entity.Use{Release: row.Release, Finish: row.Finish})
}

// useUp is exchange, except in creative.
func useUp(p *entity.Player, leaves item.ID) {
	if p.Mode != entity.Creative {
		exchange(p, leaves)
	}
}

// exchange takes one of the held items, and gives what that leaves, if anything.
func exchange(p *entity.Player, leaves item.ID) {
	held := p.Inventory.Held()
	held.Take(1)
	if leaves == 0 {
		return
	}
	if left := item.One(leaves); held.Empty() {
		*held = left
	} else if !p.Inventory.Add(&left) {
		p.Drop(left)
	}
}

// putOn moves held armour to its place, if that is free.
func putOn(p *entity.Player) {
	held := p.Inventory.Held()
	if place, _ := held.WornOn(); p.Inventory.Armour[place].Empty() {
		p.Inventory.Armour[place] = held.WithCount(1)
		held.Take(1)
	}
}

// soundAt plays a sound that the player's own client does not predict.
func (b *Set) soundAt(p *entity.Player, name string, volume, pitch float32) {
	b.level.PlaySound(entity.Sound{Name: name, At: p.Pos, Volume: volume, Pitch: pitch})
}

// jitter is uniform from a base up to a range above it.
func (b *Set) jitter(base, width float32) float32 {
	return base + float32(b.level.Rand.Float32()*width)
}
