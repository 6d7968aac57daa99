package mob

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const (
	loveTicks      = 600
	ticksPerSecond = 20
	// animalFlagsIndex holds what is particular to a species, such as a saddle or the colour of wool.
	animalFlagsIndex metadata.Index = 16
)

// Animal is a mob that lives on grass, and breeds when it is fed.
type Animal struct {
	Ageable
	love  int // ticks left
	fedBy entity.ID
}

// Update lets love run out.
func (a *Animal) Update() {
	a.Ageable.Update()
	a.love = max(a.love-1, 0)
	if a.growth != 0 {
		a.love = 0
	}
}

// Suffer ends love.
func (a *Animal) Suffer(d entity.Damage) bool {
	a.love = 0
	return a.Ageable.Suffer(d)
}

// Use feeds it.
func (a *Animal) Use(p *entity.Player) bool {
	switch {
	case !a.eats(*p.Held()):
		return a.Ageable.Use(p)
	case a.Young:
		a.Grow(-a.growth/ticksPerSecond/10*ticksPerSecond, true)
	case a.growth == 0 && a.love == 0:
		a.fallInLove(p)
	default:
		return false
	}
	useUp(p)
	return true
}

func (a *Animal) eats(stack item.Stack) bool { return slices.Contains(a.traits.Food, stack.ID) }

func (a *Animal) fallInLove(fedBy *entity.Player) {
	a.love, a.fedBy = loveTicks, fedBy.ID
	a.Show(statusAnimalLove)
}

func (a *Animal) hasFlag(flag int32) bool { return a.Metadata.Int(animalFlagsIndex)&flag != 0 }

func (a *Animal) setFlag(flag int32, on bool) {
	flags := a.Metadata.Int(animalFlagsIndex) &^ flag
	if on {
		flags |= flag
	}
	a.Metadata.SetInt(animalFlagsIndex, flags)
}

// Appeal draws it to grass, and to the light.
func (a *Animal) Appeal(pos geom.BlockPos) float32 {
	if a.Level.World.Block(pos.Side(geom.Down)).Is(block.Grass) {
		return 10
	}
	return a.BrightnessAt(pos) - 0.5
}

// MaySpawn asks for grass, and for light at any hour.
func (a *Animal) MaySpawn() bool { return a.standsLitOn(block.Grass) }

func (a *Animal) standsLitOn(ground block.ID) bool {
	w, cell := a.Level.World, a.Pos.Block()
	return w.Block(cell.Side(geom.Down)).Is(ground) && max(w.SkyLight(cell), w.BlockLight(cell)) > 8
}

// showEaten shows the crumbs of the block in a cell.
func (a *Animal) showEaten(cell geom.BlockPos) {
	const blockBroken = 2001
	state := a.Level.World.Block(cell)
	a.Level.WorldEffect(blockBroken, cell, int(state.ID())|state.Meta()<<12, nil)
}

func (a *Animal) Load(saved nbt.Compound) error {
	a.love = max(int(tag.Number[int32](saved, "InLove")), 0)
	return a.Ageable.Load(saved)
}

func (a *Animal) Save(c *nbt.Compound) {
	a.Ageable.Save(c)
	c.Set("InLove", nbt.Int(a.love))
}
