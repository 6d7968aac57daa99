package mob

import (
	"cmp"
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const maxTemper = 100

type horseFood struct {
	heals   float32
	seconds int // of growth
	temper  int
	love    bool
}

var horseFoods = map[item.ID]horseFood{
	item.Sugar:                   {1, 30, 3, false},
	item.Wheat:                   {2, 20, 3, false},
	item.Apple:                   {3, 60, 3, false},
	item.GoldenCarrot:            {4, 60, 5, true},
	item.GoldenApple:             {10, 240, 10, true},
	item.OfBlock(block.HayBlock): {20, 180, 0, false},
}

// horseArmours are numbered as in the metadata.
var horseArmours = map[item.ID]struct{ number, points int }{
	item.IronHorseArmour: {1, 5}, item.GoldenHorseArmour: {2, 7}, item.DiamondHorseArmour: {3, 11},
}

func (h *horse) wears(stack item.Stack) bool {
	return h.breed == plainHorse && horseArmours[stack.ID].number != 0
}

func (h *horse) Use(p *entity.Player) bool {
	held := *p.Held()
	_, named := held.CustomName()
	switch {
	case held.ID == item.SpawnEgg:
		return h.Ageable.Use(p)
	case h.undead() && !h.tame():
		return false
	case h.tame() && !h.Young && p.Sneaking:
		h.openPack(p)
	case h.Rider != nil && !h.Young, held.ID == item.NameTag && named:
		return false
	case h.tame() && h.wears(held):
		h.openPack(p)
	case h.feed(p, horseFoods[held.ID]):
		useUp(p)
	case !h.tame() && !held.Empty():
		h.anger()
	case held.ID == item.OfBlock(block.Chest) && h.packAnimal() && !h.hasFlag(horseChestFlag):
		h.setFlag(horseChestFlag, true)
		h.MakeSound("mob.chickenplop", 1, 1+h.Level.Spread(0.2))
		useUp(p)
	case h.Young:
		return false
	case held.ID == item.Saddle && !h.hasFlag(horseSaddledFlag):
		h.openPack(p)
	default:
		p.Look, h.grazeLeft, h.rearLeft = h.Look, 0, 0
		p.Mount(&h.Entity)
	}
	return true
}

// feed reports whether it has any use for a food.
func (h *horse) feed(p *entity.Player, food horseFood) bool {
	loves := food.love && h.tame() && h.growth == 0
	calms := food.temper > 0 && !h.tame() && h.temper < maxTemper
	needs := food.heals > 0 && (h.Young || h.Health() < h.MaxHealth())
	if h.undead() || !loves && !calms && !needs {
		return false
	}
	if loves {
		h.fallInLove(p)
	}
	h.Heal(food.heals)
	h.Grow(food.seconds*ticksPerSecond, false)
	h.temper = min(h.temper+food.temper, maxTemper)
	h.openMouth()
	h.MakeSound("eating", 1, 1+h.Level.Spread(0.2))
	return true
}

// OpenHorse shows a player the inventory of the horse that it rides, if it does.
func OpenHorse(rider *entity.Player) {
	h := horseUnder(rider)
	if h != nil {
		h.openPack(rider)
	}
}

func (h *horse) openPack(p *entity.Player) {
	if !h.tame() || !h.Alive() || h.Rider != nil && h.Rider != &p.Entity {
		return
	}
	size := h.packSize()
	p.Client.OpenWindow(inventory.Screen{
		Type: "EntityHorse", Name: cmp.Or(h.CustomName(), horseBreeds[h.breed].name), Slots: size, Horse: int32(h.ID),
		Window: func(carried *inventory.Player, user inventory.User) *inventory.Window {
			return inventory.Horse(carried, user, h.pack.Slots[:size], h.wears, h.showTack)
		},
		Usable: func() bool { return !h.Removed && h.Alive() && h.Near(&p.Entity, 8) && size == h.packSize() },
	})
}

func (h *horse) packSize() int {
	if h.packAnimal() && h.hasFlag(horseChestFlag) {
		return inventory.HorseSize
	}
	return inventory.HorseChestSlot
}

// PackMemory is what it holds in tags.
func (h *horse) PackMemory() int { return h.pack.TagMemory() }

// showTack follows a change of the saddle or the armour.
func (h *horse) showTack() {
	const settledAge = 20
	saddled, armour := !h.pack.Slots[inventory.HorseSaddleSlot].Empty(), horseArmours[h.pack.Slots[inventory.HorseArmourSlot].ID]
	audible := h.Age > settledAge && h.Alive()
	if audible && int32(armour.number) != h.Metadata.Int(horseArmourIndex) {
		h.MakeSound("mob.horse.armor", 0.5, 1)
	}
	if audible && saddled && !h.hasFlag(horseSaddledFlag) {
		h.MakeSound("mob.horse.leather", 0.5, 1)
	}
	h.setFlag(horseSaddledFlag, saddled)
	h.Metadata.SetInt(horseArmourIndex, int32(armour.number))
	h.OwnArmour = armour.points
}

var horseTackTags = [...]string{inventory.HorseSaddleSlot: "SaddleItem", inventory.HorseArmourSlot: "ArmorItem"}

func (h *horse) loadPack(saved nbt.Compound) {
	var items nbt.List
	if h.hasFlag(horseChestFlag) {
		items, _ = nbt.Get[nbt.List](saved, "Items")
	}
	h.pack.Reload(nbt.Compound{{Name: "Items", Tag: items}})
	for slot, name := range horseTackTags {
		h.pack.Slots[slot], _ = tag.Stack(saved, name)
	}
	if !saved.Has("SaddleItem") && nbt.Flag(saved, "Saddle") {
		h.pack.Slots[inventory.HorseSaddleSlot] = item.One(item.Saddle)
	}
	h.showTack()
}

func (h *horse) savePack(c *nbt.Compound) {
	c.Delete("Saddle") // it would bring back a saddle that has been taken off
	chest := h.pack
	chest.Slots = slices.Clone(chest.Slots)
	for slot, name := range horseTackTags {
		c.Delete(name)
		if !chest.Slots[slot].Empty() {
			c.Set(name, chest.Slots[slot].Saved())
		}
		chest.Slots[slot] = item.Stack{}
	}
	c.Delete("Items")
	if h.hasFlag(horseChestFlag) {
		items, _ := nbt.Get[nbt.List](chest.Saved(), "Items")
		c.Set("Items", items)
	}
}
