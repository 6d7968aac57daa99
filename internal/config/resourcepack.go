package config

import (
	"fmt"
	"strings"
	"unicode/utf16"
)

// maxPackHash is all that the packet holds, and the length of a SHA-1.
const maxPackHash = 40

// packURL takes any text, as vanilla does: clients know schemes of their own.
func packURL(field *string) parser {
	p := text(field)
	parse := p.parse
	p.placeholder = "URL"
	p.parse = func(typed string) bool { return parse(strings.TrimSpace(typed)) }
	return p
}

// packHash is put in lower case, since clients take no other for a SHA-1.
func packHash(field *string) parser {
	allowed := fmt.Sprintf("the pack's SHA-1, of at most %d characters", maxPackHash)
	return parser{placeholder: "SHA1", allowed: allowed, parse: func(typed string) bool {
		*field = word(typed)
		return len(utf16.Encode([]rune(*field))) <= maxPackHash
	}}
}
