package inventory

import (
	"embed"
	"encoding/json"
	"fmt"
	"slices"

	"mc47/internal/item"
)

//go:embed data
var tables embed.FS

func mustLoad[T any](name string) (parsed T) {
	table, err := tables.ReadFile("data/" + name)
	if err == nil {
		err = json.Unmarshal(table, &parsed)
	}
	if err != nil {
		panic(fmt.Sprintf("inventory: the built-in table %s is broken: %v", name, err))
	}
	return parsed
}

// ingredient is an item and its damage. The zero value matches an empty slot.
type ingredient [2]int16

func (in ingredient) matches(s item.Stack) bool {
	return s.ID == item.ID(in[0]) && (in[1] == AnyDamage || in[1] == s.Damage)
}

type outcome struct {
	ID    item.ID
	Meta  int16
	Count int8
}

func (o outcome) stack() item.Stack { return item.Stack{ID: o.ID, Count: o.Count, Damage: o.Meta} }

// grid is a square of crafting slots, row by row.
type grid struct {
	side  int
	cells []item.Stack
}

// recipe is shaped if it has rows, shapeless if it has ingredients, and otherwise special.
type recipe struct {
	Name        string
	Rows        [][]ingredient
	Ingredients []ingredient
	Result      outcome
	special
}

// recipes are in the order in which vanilla tries them.
var recipes = loadRecipes()

func loadRecipes() []recipe {
	all := mustLoad[[]recipe]("recipes.json")
	for i := range all {
		all[i].special = specials[all[i].Name]
	}
	return all
}

// Combine is what two items craft side by side, if anything.
func Combine(left, right item.Stack) item.Stack {
	_, made := findRecipe(grid{side: 2, cells: []item.Stack{left, right, {}, {}}})
	return made
}

// findRecipe returns the first recipe that the grid holds, and what it makes.
func findRecipe(g grid) (*recipe, item.Stack) {
	used := slices.DeleteFunc(slices.Clone(g.cells), item.Stack.Empty)
	if len(used) == 0 {
		return nil, item.Stack{}
	}
	for i := range recipes {
		r := &recipes[i]
		if r.craft != nil {
			if made := r.craft(g, used); !made.Empty() {
				return r, made
			}
		} else if r.matchesShape(g) || r.matchesInAnyOrder(used) {
			return r, r.Result.stack()
		}
	}
	return nil, item.Stack{}
}

func (r *recipe) matchesShape(g grid) bool {
	if r.Rows == nil {
		return false
	}
	for top := 0; top+len(r.Rows) <= g.side; top++ {
		for left := 0; left+len(r.Rows[0]) <= g.side; left++ {
			if r.matchesAt(g, left, top, false) || r.matchesAt(g, left, top, true) {
				return true
			}
		}
	}
	return false
}

func (r *recipe) matchesAt(g grid, left, top int, mirrored bool) bool {
	width := len(r.Rows[0])
	for i, cell := range g.cells {
		x, y := i%g.side-left, i/g.side-top
		if mirrored {
			x = width - 1 - x
		}
		var wanted ingredient
		if x >= 0 && x < width && y >= 0 && y < len(r.Rows) {
			wanted = r.Rows[y][x]
		}
		if !wanted.matches(cell) {
			return false
		}
	}
	return true
}

func (r *recipe) matchesInAnyOrder(used []item.Stack) bool {
	if len(used) != len(r.Ingredients) {
		return false
	}
	missing := slices.Clone(r.Ingredients)
	for _, stack := range used {
		i := slices.IndexFunc(missing, func(in ingredient) bool { return in.matches(stack) })
		if i < 0 {
			return false
		}
		missing = slices.Delete(missing, i, i+1)
	}
	return true
}
