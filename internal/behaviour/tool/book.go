package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

// A client opens a book and quill by itself, but a written book only when told to.
func defineBook(t *behaviour.Table) {
	t.DefineItem(item.WrittenBook, behaviour.Item{UseInAir: readBook})
}

func readBook(s *behaviour.Set, p *entity.Player) {
	book := p.Inventory.Held()
	// Vanilla marks a book at its first reading, when it fills in scores and selectors.
	first := book.Tag != nil && !nbt.Flag(book.Tag.Tree(), "resolved")
	if first {
		*book = book.With(nbt.Bool(true), "resolved")
	}
	p.Client.OpenBook(first)
}
