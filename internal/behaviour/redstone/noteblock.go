package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

// A note block takes a click, as clients expect, and is silent.
func defineNoteBlock(t *behaviour.Table) {
	t.Define(block.NoteBlock, behaviour.Block{Activate: behaviour.TakeClick})
}
