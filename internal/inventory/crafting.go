package inventory

import "mc47/internal/item"

// The slots of the player's own window.
const (
	// FirstArmourSlot is the helmet's, and follows the crafting grid.
	FirstArmourSlot = 5
	// OwnSlots is how many it has.
	OwnSlots = FirstArmourSlot + 4 + MainSize
)

// Own returns the player's own window: a 2x2 crafting grid and the armour.
func Own(p *Player, user User) *Window {
	w := newWindow(p, user)
	w.addCrafting(2)
	for place := item.Head; place >= item.Feet; place-- {
		fits := func(s item.Stack) bool {
			wornOn, ok := s.WornOn()
			return ok && wornOn == place
		}
		w.slots = append(w.slots, slot{stack: &p.Armour[place], carried: true, accepts: fits, limit: justOne})
	}
	w.route = func(from int, stack item.Stack) span {
		place, _ := stack.WornOn()
		if from >= w.main && stack.Kind().Armour.Points > 0 && p.Armour[place].Empty() {
			return only(FirstArmourSlot + item.Head - place)
		}
		return w.routeCrafting(from, stack)
	}
	return w.finish()
}

// Workbench returns the window of a crafting table.
func Workbench(p *Player, user User) *Window {
	w := newWindow(p, user)
	w.addCrafting(3)
	w.route = w.routeCrafting
	return w.finish()
}

func (w *Window) routeCrafting(from int, _ item.Stack) span {
	switch {
	case w.slots[from].product:
		return w.carried().reversed()
	case from < w.main:
		return w.carried()
	}
	return w.across(from)
}

// crafting is a grid and what it makes.
type crafting struct {
	window  *Window
	grid    grid
	recipe  *recipe
	product item.Stack

	// The last grid that was matched, and what it made.
	matched [9]item.Stack
	made    item.Stack
}

func (w *Window) addCrafting(side int) {
	c := &crafting{window: w, grid: grid{side, make([]item.Stack, side*side)}}
	w.slots = append(w.slots, slot{stack: &c.product, product: true, unsent: true, accepts: nothing, claimed: c.renumberMap, taken: c.consume})
	w.addPlain(c.grid.cells, c.match)
	w.lent = c.grid.cells
}

// match makes a product anew only for other ingredients: a shift-click asks 64 times, and
// a product's tag may be large. No recipe tells more of a count than whether it is 1.
func (c *crafting) match() {
	var ingredients [9]item.Stack
	for i, cell := range c.grid.cells {
		ingredients[i] = cell.WithCount(min(cell.Size(), 2))
	}
	if ingredients != c.matched {
		c.matched = ingredients
		c.recipe, c.made = findRecipe(c.grid)
	}
	c.product = c.made
	if c.enlargesMap() && !c.window.user.MayEnlargeMap(c.product.Damage) {
		c.product = item.Stack{}
	}
	if c.product.Tag != nil && c.product.Check() != nil {
		c.product, c.window.diverged = item.Stack{}, true
	}
}

// consume uses up one of each ingredient. A bucket stays in the grid if it can.
func (c *crafting) consume(made item.Stack) {
	countCrafted(c.window.user, made)
	for i := range c.grid.cells {
		cell := &c.grid.cells[i]
		if c.recipe.keeps != nil && c.recipe.keeps(*cell) {
			c.window.diverged = c.window.diverged || cell.Count > 1 // a client moves the spare originals
			continue
		}
		if left := item.One(cell.Take(1).Kind().ContainerItem); cell.Empty() {
			*cell = left
		} else {
			c.window.give(left)
		}
	}
	c.match()
}
