// Package behaviour is what blocks and items have in common: the table of their
// rows, placing, digging, drops, explosions and power. The packages below it are
// families, which define the rows and never import each other.
package behaviour

import (
	"fmt"

	"mc47/internal/block"
	"mc47/internal/item"
)

// Table has a row for each block and item. Nothing changes it once NewTable has
// returned, so all zones share one.
type Table struct {
	blocks  [256]Block // by block id
	defined [256]bool
	items   map[item.ID]Item
}

// NewTable builds a table from the Install functions of some families.
func NewTable(families ...func(*Table)) *Table {
	t := &Table{items: map[item.ID]Item{}}
	for _, install := range families {
		install(t)
	}
	for _, id := range block.Where(block.State.NeedsSupport) {
		row := &t.blocks[id]
		if row.NeighbourChanged == nil && !row.Floats {
			row.NeighbourChanged = OnAnyUpdate((*Set).CheckSupport)
		}
	}
	return t
}

// Define gives a block its row. It panics if the block has one already.
func (t *Table) Define(id block.ID, row Block) {
	if t.defined[id] {
		panic(fmt.Sprintf("behaviour: the block %s is defined twice", id.With(0).Kind().Name))
	}
	t.blocks[id], t.defined[id] = row, true
}

// DefineItem gives an item its row. It panics if the item has one already.
func (t *Table) DefineItem(id item.ID, row Item) {
	_, defined := t.items[id]
	if defined {
		panic(fmt.Sprintf("behaviour: the item %s is defined twice", id.Kind().Name))
	}
	t.items[id] = row
}
