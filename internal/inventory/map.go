package inventory

import (
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const enlargingRecipe = "map_extending"

func copyMap(_ grid, used []item.Stack) item.Stack {
	blanks, others := split(used, item.Map)
	if len(blanks) == 0 || len(others) != 1 || others[0].ID != item.FilledMap {
		return item.Stack{}
	}
	copies := item.Stack{ID: item.FilledMap, Damage: others[0].Damage}.WithCount(len(blanks) + 1)
	name, named := others[0].CustomName()
	if named {
		return copies.With(nbt.String(name), "display", "Name")
	}
	return copies
}

// enlargeMap shows the old map, with a mark. It gets its own number as it is taken.
func enlargeMap(g grid, used []item.Stack) item.Stack {
	const middle, around = 4, 8
	paper, _ := split(used, item.Paper)
	if len(paper) != around || g.cells[middle].ID != item.FilledMap {
		return item.Stack{}
	}
	return g.cells[middle].WithCount(1).With(nbt.Bool(true), "map_is_scaling")
}

func (c *crafting) enlargesMap() bool { return c.recipe != nil && c.recipe.Name == enlargingRecipe }

func (c *crafting) renumberMap() {
	if c.enlargesMap() && !c.product.Empty() {
		c.product.Damage = c.window.user.EnlargeMap(c.product.Damage)
	}
}
