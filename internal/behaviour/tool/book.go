package tool

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

// A client opens a book and quill by itself, but a written book only when told to.
func defineBook(t *behaviour.Table) {
	t.DefineItem(item.WrittenBook, behaviour.Item{UseInAir: readBook})
	t.DefineItem(item.WritableBook, behaviour.Item{UseInAir: func(_ *behaviour.Set, p *entity.Player) { p.CountUse(item.WritableBook) }})
}

// readBook fills in a book's scores and selectors, at its first reading.
func readBook(s *behaviour.Set, p *entity.Player) {
	p.CountUse(item.WrittenBook)
	book := p.Inventory.Held()
	first := book.Tag != nil && !nbt.Flag(book.Tag.Tree(), "resolved")
	if first {
		*book = book.With(nbt.Bool(true), "resolved")
		filled := fillInBook(s, p, *book)
		if filled.Check() == nil { // names can make it too large for clients
			*book = filled
		}
	}
	if slices.ContainsFunc(nbt.Items[nbt.String](book.Tag.Tree(), "pages"), breaksReader) {
		p.Client.Decline()
		return
	}
	p.Client.OpenBook(first)
}

// breaksReader finds a page that would crash or hang the client. A book that says it is resolved can have one.
func breaksReader(page nbt.String) bool {
	parsed, err := text.Parse(string(page))
	return err == nil && parsed.Check() != nil
}

func fillInBook(s *behaviour.Set, reader *entity.Player, book item.Stack) item.Stack {
	const maxTitle = 32
	tags := book.Tag.Tree()
	title, titled := nbt.Get[nbt.String](tags, "title")
	_, signed := nbt.Get[nbt.String](tags, "author")
	pages := nbt.Items[nbt.String](tags, "pages")
	if !titled || !signed || len(pages) == 0 || len([]rune(title)) > maxTitle {
		return book
	}
	from := s.Level.Commands.SenderOf(reader)
	from.Kind, from.Reply = entity.SignSender, nil // the book's author has chosen the work
	for i, page := range pages {
		parsed, err := text.Parse(string(page))
		if err == nil {
			parsed, err = s.Level.Commands.FillIn(from, parsed, &reader.Entity)
		}
		if err != nil {
			parsed = text.Of(string(page))
		}
		pages[i] = nbt.String(parsed.JSON())
	}
	return book.With(nbt.ListOf(pages...), "pages")
}
