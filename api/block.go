package api

import (
	"fmt"

	"mc47/internal/block"
)

// Block is what fills a cell.
type Block struct {
	// Type is the block's name in commands, such as wool. It is air for an empty cell.
	Type string
	// Data is from 0 to 15, and says such things as the colour or the facing.
	Data int
}

func blockOf(state block.State) Block { return Block{Type: state.Kind().Name, Data: state.Meta()} }

func (b Block) state() (block.State, error) {
	id, known := block.Named(b.Type)
	if !known {
		return 0, fmt.Errorf("there is no block %q", b.Type)
	}
	if b.Data < 0 || b.Data > 15 {
		return 0, fmt.Errorf("a block's data is from 0 to 15, not %d", b.Data)
	}
	return id.With(b.Data).Valid(), nil
}
