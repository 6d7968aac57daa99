package inventory

import (
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf16"

	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

// A client allows 50 pages and a title of 16. Vanilla's server takes a title of 32.
const (
	maxPages = 50
	maxTitle = 32
)

var errNoBook = errors.New("no book and quill is in your hand")

// EditBook gives the held book and quill the pages of the client's draft.
func (p *Player) EditBook(draft item.Stack) error {
	return p.writeBook(*p.Held(), nbt.Items[nbt.String](draft.Tag.Tree(), "pages"))
}

// SignBook turns the held book and quill into a written book with the draft's
// title and pages.
func (p *Player) SignBook(draft item.Stack, author string) error {
	title, ok := nbt.Get[nbt.String](draft.Tag.Tree(), "title")
	if !ok || len(utf16.Encode([]rune(title))) > maxTitle {
		return fmt.Errorf("a book needs a title of at most %d characters", maxTitle)
	}
	pages := nbt.Items[nbt.String](draft.Tag.Tree(), "pages")
	for i, page := range pages {
		pages[i] = plainPage(page)
	}
	book := p.Held().With(nbt.String(author), "author").With(title, "title")
	book.ID = item.WrittenBook
	return p.writeBook(book, pages)
}

func (p *Player) writeBook(book item.Stack, pages []nbt.String) error {
	if p.Held().ID != item.WritableBook {
		return errNoBook
	}
	if len(pages) == 0 || len(pages) > maxPages {
		return fmt.Errorf("a book has from 1 to %d pages, not %d", maxPages, len(pages))
	}
	book = book.With(nbt.ListOf(pages...), "pages")
	if err := book.Check(); err != nil {
		return err
	}
	*p.Held() = book
	return nil
}

// plainPage is a page as a JSON string, which is how a client sends it. Of an object, as
// ViaVersion sends, only the words are kept, so that a page cannot run commands for the
// reader who clicks it. Anything else is quoted.
func plainPage(page nbt.String) nbt.String {
	words := string(page)
	isJSON := json.Valid([]byte(page))
	if isJSON && page[0] == '"' {
		return page
	}
	if isJSON && page[0] == '{' {
		parsed, err := text.Parse(words)
		if err == nil {
			words = string(appendWords(nil, parsed))
		}
	}
	return nbt.String(text.Of(words).JSON())
}

// appendWords fills in no translation, so the words are never longer than their page.
func appendWords(words []byte, part text.Component) []byte {
	words = append(words, part.Text...)
	for _, child := range part.Extra {
		words = appendWords(words, child)
	}
	return words
}
