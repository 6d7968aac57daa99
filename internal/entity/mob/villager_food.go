package mob

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const (
	wheatPerBread = 3
	ripeCrop      = 7 // its metadata
)

// larder is the food and seeds that a villager carries.
type larder struct {
	pockets      [8]item.Stack
	foreignItems []nbt.Compound // that 1.8 lacks
}

// Pockets gives a villager's slots, and nil for any other entity.
func Pockets(e *entity.Entity) []item.Stack {
	v := villagerOf(e)
	if v == nil {
		return nil
	}
	return v.pockets[:]
}

// stow returns what finds no room.
func (l *larder) stow(stack item.Stack) (rest item.Stack) {
	for i := 0; i < len(l.pockets) && !stack.Empty(); i++ {
		if l.pockets[i].Empty() {
			l.pockets[i] = stack
			return item.Stack{}
		}
		l.pockets[i].Fill(&stack, item.MaxCount)
	}
	return stack
}

func (l *larder) load(saved nbt.Compound) {
	*l = larder{}
	for _, entry := range nbt.Items[nbt.Compound](saved, "Inventory") {
		stack, known := item.Load(entry)
		if known {
			l.stow(stack)
		} else {
			l.foreignItems = append(l.foreignItems, entry)
		}
	}
}

func (l *larder) save(c *nbt.Compound) {
	var items []nbt.Compound
	for _, stack := range l.pockets {
		if !stack.Empty() {
			items = append(items, stack.Saved())
		}
	}
	c.Set("Inventory", nbt.ListOf(append(items, l.foreignItems...)...))
}

// ration is how many of an item make a meal, or 0.
func ration(id item.ID) int {
	switch id {
	case item.Bread:
		return 3
	case item.Potato, item.Carrot:
		return 12
	}
	return 0
}

// cropOf is what an item is planted as, or air.
func cropOf(id item.ID) block.ID {
	switch id {
	case item.WheatSeeds:
		return block.Wheat
	case item.Potato:
		return block.Potatoes
	case item.Carrot:
		return block.Carrots
	}
	return block.Air
}

func (v *villager) Wants(it *entity.Item) bool {
	id := it.Stack().ID
	return ration(id) > 0 || cropOf(id) != block.Air || id == item.Wheat
}

func (v *villager) PickUp(it *entity.Item) {
	rest := v.stow(it.Stack())
	if rest.Count != it.Stack().Count {
		it.Leave(rest)
	}
}

// hasRations asks for them in one slot. A farmer counts wheat as the bread that it would make.
func (v *villager) hasRations(n int) bool {
	return slices.ContainsFunc(v.pockets[:], func(s item.Stack) bool {
		each := ration(s.ID)
		if s.ID == item.Wheat && v.profession() == farmer {
			each = wheatPerBread * ration(item.Bread)
		}
		return each > 0 && s.Size() >= n*each
	})
}

func (v *villager) shortOfFood() bool {
	if v.profession() == farmer {
		return !v.hasRations(5)
	}
	return !v.hasRations(1)
}

// becomeWilling eats a ration if it has to, and can.
func (v *villager) becomeWilling() bool {
	for i := 0; i < len(v.pockets) && !v.willing; i++ {
		meal := ration(v.pockets[i].ID)
		if meal > 0 && v.pockets[i].Size() >= meal {
			v.pockets[i].Take(meal)
			v.willing = true
			v.Show(statusAnimalLove)
		}
	}
	return v.willing
}

// spareFood takes half of the first stack that is more than a ration.
func (l *larder) spareFood() item.Stack {
	for i := range l.pockets {
		stack := &l.pockets[i]
		half, meal := stack.Size()/2, ration(stack.ID)
		if meal > 0 && stack.Size() > meal {
			return stack.Take(half)
		}
		if stack.ID == item.Wheat && half >= wheatPerBread {
			loaves := half / wheatPerBread
			stack.Take(loaves * wheatPerBread)
			return item.One(item.Bread).WithCount(loaves)
		}
	}
	return item.Stack{}
}

// greet is Watch, standing still.
type greet struct{ ai.Watch }

func (*greet) Uses() ai.Uses { return ai.Move | ai.Look }

// shareFood greets another villager, and throws it food if it is short of some.
type shareFood struct {
	greet
	v       *villager
	throwIn int // ticks
}

func (g *shareFood) Start(m *ai.Mob) bool {
	if !g.greet.Start(m) {
		return false
	}
	g.throwIn = 0
	if g.v.hasRations(2) && villagerOf(g.Watched).shortOfFood() {
		g.throwIn = 10
	}
	return true
}

func (g *shareFood) Tick(m *ai.Mob) {
	g.greet.Tick(m)
	g.throwIn--
	if g.throwIn != 0 {
		return
	}
	food := g.v.spareFood()
	if !food.Empty() {
		way := g.Watched.Eyes().Sub(m.Eyes()).Normalise()
		m.Level.SpawnItem(m.Eyes().Up(-0.3), way.Scale(0.3).Up(0.1), food).Delay = 10
	}
}

// tendCrops has a grown farmer harvest or plant one cell.
type tendCrops struct {
	ai.SeekBlock
	v    *villager
	done bool
}

func newTendCrops(v *villager) *tendCrops {
	g := &tendCrops{v: v}
	g.SeekBlock = ai.SeekBlock{Speed: 0.6, Range: 16, Wanted: g.needsWork}
	return g
}

func (g *tendCrops) Start(m *ai.Mob) bool {
	g.done = false
	return !g.v.Young && g.v.profession() == farmer && g.v.Griefs() && g.SeekBlock.Start(m)
}

func (g *tendCrops) Continues(m *ai.Mob) bool { return !g.done && g.SeekBlock.Continues(m) }

func (g *tendCrops) needsWork(soil geom.BlockPos) bool {
	w := g.v.Level.World
	if !w.Block(soil).Is(block.Farmland) {
		return false
	}
	switch crop := w.Block(soil.Side(geom.Up)); crop.ID() {
	case block.Air:
		return g.seeds() != nil
	case block.Wheat, block.Potatoes, block.Carrots:
		return crop.Meta() == ripeCrop && g.v.shortOfFood()
	}
	return false
}

func (g *tendCrops) seeds() *item.Stack {
	for i, stack := range g.v.pockets {
		if cropOf(stack.ID) != block.Air {
			return &g.v.pockets[i]
		}
	}
	return nil
}

func (g *tendCrops) Tick(m *ai.Mob) {
	g.SeekBlock.Tick(m)
	above := g.Cell.Side(geom.Up)
	m.LookAt(standingIn(above))
	if !g.Arrived {
		return
	}
	g.done, g.Wait = true, 10
	switch w := m.Level.World; {
	case !g.needsWork(g.Cell):
	case w.Block(above).Is(block.Air):
		w.SetBlock(above, cropOf(g.seeds().Take(1).ID).With(0))
	default:
		m.Level.Hooks.Destroy(above)
	}
}
