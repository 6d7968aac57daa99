package build

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
	"mc47/internal/world"
)

type pot struct{ world.Stored }

func revivePot(_ *behaviour.Set, _ geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	return pot{world.Stored(saved)}
}

// Shown names the plant by its number, as vanilla does.
func (data pot) Shown() (world.Display, nbt.Compound) {
	tags := slices.Clone(data.Saved())
	name, named := nbt.Get[nbt.String](tags, "Item")
	if named {
		id, _ := item.Named(string(name))
		tags.Set("Item", nbt.Int(id))
	}
	return world.DisplayFlowerPot, tags
}

func defineFlowerPot(t *behaviour.Table) {
	t.Define(block.FlowerPot, behaviour.Block{Activate: potPlant, Blank: blankPot, Revive: revivePot, Drops: potAsItems})
}

func potAsItems(data nbt.Compound) []item.Stack {
	plant := pottedPlant(data)
	if !plant.Empty() {
		return []item.Stack{plant, item.One(item.FlowerPot)}
	}
	return []item.Stack{item.One(item.FlowerPot)}
}

// blankPot takes metadata other than 0 to name a plant, as it did before 1.7.
func blankPot(state block.State) nbt.Compound {
	drops := state.Variant().Drops
	if len(drops) > 1 {
		i := slices.IndexFunc(drops, func(d block.Drop) bool { return item.ID(d.Item) != item.FlowerPot })
		return potData(item.Stack{ID: item.ID(drops[i].Item), Damage: drops[i].Meta})
	}
	return nbt.Compound{{Name: "Item", Tag: nbt.String("")}, {Name: "Data", Tag: nbt.Int(0)}}
}

func potPlant(s *behaviour.Set, c behaviour.Click) bool {
	held := c.Player.Inventory.Held()
	if !fitsInPot(*held) || !pottedPlant(s.DataAt(c.Pos)).Empty() {
		return false
	}
	s.AmendData(c.Pos, potData(*held)...)
	c.Player.Count(stat.FlowerPotted, 1)
	if c.Player.Mode != entity.Creative {
		held.Take(1)
	}
	return true
}

func fitsInPot(plant item.Stack) bool {
	const fern = 2
	switch block.ID(plant.ID) {
	case block.YellowFlower, block.RedFlower, block.Cactus, block.BrownMushroom, block.RedMushroom, block.Sapling, block.DeadBush:
		return true
	default:
		return plant.ID == item.ID(block.TallGrass) && plant.Damage == fern
	}
}

func potData(plant item.Stack) nbt.Compound {
	return nbt.Compound{{Name: "Item", Tag: nbt.String("minecraft:" + plant.Kind().Name)}, {Name: "Data", Tag: nbt.Int(plant.Damage)}}
}

// pottedPlant reads the item by its name, or by its number in an old save.
func pottedPlant(data nbt.Compound) item.Stack {
	id, _ := nbt.Number[item.ID](data, "Item")
	name, named := nbt.Get[nbt.String](data, "Item")
	if named {
		id, _ = item.Named(string(name))
	}
	if !id.Known() {
		return item.Stack{}
	}
	damage, _ := nbt.Number[int16](data, "Data")
	return item.Stack{ID: id, Count: 1, Damage: damage}
}
