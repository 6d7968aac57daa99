package lenient

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// MaxDepth limits how deeply arrays and objects may nest.
const MaxDepth = 512

const (
	blanks   = " \t\r\n"
	wordEnds = blanks + "\f{}[]:,;=/\\#"
)

// SyntaxError says where a text stops being JSON.
type SyntaxError struct {
	Offset  int // in bytes
	Problem string
}

func (e SyntaxError) Error() string {
	return fmt.Sprintf("%s, at byte %d of the JSON", e.Problem, e.Offset)
}

// Parse reads one value, in time and memory linear in the input. A blank input gives an Absent value.
func Parse(input string) (Value, error) {
	p := parser{input: input}
	p.accept("\uFEFF")
	p.skipFiller()
	if p.ended() {
		return Value{}, p.err
	}
	v := p.value(0)
	p.skipBlanks() // not even a comment may follow
	if !p.ended() {
		p.fail("something follows the value")
	}
	if p.err != nil {
		return Value{}, p.err
	}
	return v, nil
}

// parser is at the end of its input after the first error.
type parser struct {
	input string
	at    int
	err   error
}

func (p *parser) rest() string { return p.input[p.at:] }
func (p *parser) ended() bool  { return p.at == len(p.input) }

func (p *parser) fail(problem string) {
	if p.err == nil {
		p.err = SyntaxError{Offset: p.at, Problem: problem}
	}
	p.at = len(p.input)
}

func (p *parser) sees(characters string) bool {
	return !p.ended() && strings.IndexByte(characters, p.input[p.at]) >= 0
}

func (p *parser) accept(token string) bool {
	found := strings.HasPrefix(p.rest(), token)
	if found {
		p.at += len(token)
	}
	return found
}

// until takes all that comes before one of some characters.
func (p *parser) until(characters string) string {
	start := p.at
	for !p.ended() && !p.sees(characters) {
		p.at++
	}
	return p.input[start:p.at]
}

func (p *parser) skipBlanks() {
	for p.sees(blanks) {
		p.at++
	}
}

// skipFiller passes over white space and comments.
func (p *parser) skipFiller() {
	for {
		p.skipBlanks()
		switch {
		case p.accept("//"), p.accept("#"):
			p.until("\r\n")
		case p.accept("/*"):
			p.skipComment()
		default:
			return
		}
	}
}

func (p *parser) skipComment() {
	length := strings.Index(p.rest(), "*/")
	if length < 0 {
		p.fail("a comment is not closed")
		return
	}
	p.at += length + len("*/")
}

func (p *parser) value(depth int) Value {
	p.skipFiller()
	switch {
	case depth == MaxDepth && p.sees("[{"):
		p.fail(fmt.Sprintf("the nesting is deeper than %d", MaxDepth))
		return Value{}
	case p.accept("["):
		return Value{Kind: Array, Items: p.items("]", depth, (*parser).element)}
	case p.accept("{"):
		return Value{Kind: Object, Items: p.items("}", depth, (*parser).member)}
	case p.sees(`"'`):
		return Value{Kind: Quoted, Text: p.quoted()}
	}
	return wordValue(p.word("a value is missing"))
}

func wordValue(word string) Value {
	keyword := strings.ToLower(word)
	switch keyword {
	case "true", "false":
		return Value{Kind: Switch, Text: keyword}
	case "null":
		return Value{Kind: Null}
	}
	return Value{Kind: Word, Text: word}
}

// items reads the inside of an array or an object, and its end.
func (p *parser) items(end string, depth int, item func(p *parser, depth int) Value) []Value {
	p.skipFiller()
	if p.accept(end) {
		return nil
	}
	var items []Value
	for p.err == nil {
		items = append(items, item(p, depth+1))
		p.skipFiller()
		switch {
		case p.accept(end):
			return items
		case p.sees(",;"):
			p.at++
		default:
			p.fail("a comma or " + end + " is missing")
		}
	}
	return nil
}

// element reads a gap in an array as null.
func (p *parser) element(depth int) Value {
	p.skipFiller()
	if p.sees(",;]") {
		return Value{Kind: Null}
	}
	return p.value(depth)
}

func (p *parser) member(depth int) Value {
	name := p.name()
	p.skipFiller()
	separated := p.accept(":") || p.accept("=>") || p.accept("=")
	if !separated {
		p.fail("a colon is missing")
	}
	v := p.value(depth)
	v.Name = name
	return v
}

func (p *parser) name() string {
	p.skipFiller()
	if p.sees(`"'`) {
		return p.quoted()
	}
	return p.word("a name is missing")
}

func (p *parser) word(ifMissing string) string {
	word := p.until(wordEnds)
	if word == "" {
		p.fail(ifMissing)
	}
	return word
}

func (p *parser) quoted() string {
	quote, stops := `"`, `"\`
	if p.sees("'") {
		quote, stops = `'`, `'\`
	}
	p.at++
	start := p.until(stops)
	if p.accept(quote) {
		return start
	}
	text := []byte(start)
	for p.accept(`\`) {
		text = utf8.AppendRune(text, p.escaped())
		text = append(text, p.until(stops)...)
	}
	closed := p.accept(quote)
	if !closed {
		p.fail("a string is not closed")
	}
	return string(text)
}

var escapes = map[rune]rune{'n': '\n', 't': '\t', 'r': '\r', 'b': '\b', 'f': '\f'}

// escaped reads what follows a backslash.
func (p *parser) escaped() rune {
	letter, size := utf8.DecodeRuneInString(p.rest())
	p.at += size
	if letter == 'u' {
		return p.codePoint()
	}
	control, isControl := escapes[letter]
	if isControl {
		return control
	}
	return letter
}

// codePoint reads the digits after \u, and the second half of a surrogate pair.
func (p *parser) codePoint() rune {
	first := p.unit()
	afterFirst := p.at
	if !utf16.IsSurrogate(first) || !p.accept(`\u`) {
		return first
	}
	pair := utf16.DecodeRune(first, p.unit())
	if pair == utf8.RuneError && p.err == nil {
		p.at = afterFirst
	}
	return pair
}

func (p *parser) unit() rune {
	const length = 4
	digits := p.rest()[:min(length, len(p.rest()))]
	unit, err := strconv.ParseUint(digits, 16, 16)
	if err != nil || len(digits) < length {
		p.fail(`\u is not followed by four hexadecimal digits`)
		return 0
	}
	p.at += length
	return rune(unit)
}
