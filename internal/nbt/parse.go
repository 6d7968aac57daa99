package nbt

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

const (
	// maxText is the longest command. Any string within it fits in a tag.
	maxText = 32767
	// maxTextDepth leaves room for the item, chest and chunk that will hold the tag.
	maxTextDepth = maxDepth / 2

	blanks = " \t\r\n"
)

// Parse reads a data tag as 1.8's commands write it, such as
// {ench:[{id:16s,lvl:2s}],display:{Name:"x y"}}.
func Parse(text string) (Compound, error) {
	if len(text) > maxText {
		return nil, fmt.Errorf("a data tag of %d bytes; %d fit", len(text), maxText)
	}
	p := parser{text: text}
	root, err := p.root()
	if err != nil {
		return nil, fmt.Errorf("data tag at character %d: %w", utf8.RuneCountInString(text[:p.at])+1, err)
	}
	return root, nil
}

type parser struct {
	text  string
	at    int
	depth int
}

func (p *parser) root() (Compound, error) {
	if !p.accept('{') {
		return nil, errors.New("expected {")
	}
	root, err := p.compound()
	if err == nil && p.rest() != "" {
		err = errors.New("text after the closing }")
	}
	return root, err
}

// rest skips blanks and returns the unread text.
func (p *parser) rest() string {
	rest := strings.TrimLeft(p.text[p.at:], blanks)
	p.at = len(p.text) - len(rest)
	return rest
}

func (p *parser) accept(c byte) bool {
	if rest := p.rest(); rest == "" || rest[0] != c {
		return false
	}
	p.at++
	return true
}

// elements reads up to and including a closing bracket. A last comma is allowed.
func (p *parser) elements(closer byte, element func() error) error {
	p.depth++
	if p.depth > maxTextDepth {
		return fmt.Errorf("nested deeper than %d", maxTextDepth)
	}
	for !p.accept(closer) {
		if p.rest() == "" {
			return fmt.Errorf("expected %c", closer)
		}
		if err := element(); err != nil {
			return err
		}
		if !p.accept(',') && !strings.HasPrefix(p.rest(), string(closer)) {
			return fmt.Errorf("expected , or %c", closer)
		}
	}
	p.depth--
	return nil
}

func (p *parser) compound() (Compound, error) {
	fields, places := Compound{}, map[string]int{}
	err := p.elements('}', func() error {
		name, ok := p.label(",{}[]")
		if !ok {
			return errors.New("expected a name and a colon")
		}
		tag, err := p.value()
		if i, repeated := places[name]; repeated {
			fields[i].Tag = tag
		} else {
			places[name], fields = len(fields), append(fields, Field{name, tag})
		}
		return err
	})
	return fields, err
}

// label reads a name and its colon, if a colon comes before any of stops.
// In 1.8, quotes around a name are part of the name.
func (p *parser) label(stops string) (name string, ok bool) {
	rest := p.rest()
	end := strings.IndexAny(rest, ":"+stops)
	if end < 0 || rest[end] != ':' {
		return "", false
	}
	p.at += end + 1
	return strings.TrimRight(rest[:end], blanks), true
}

func (p *parser) list() (list List, err error) {
	err = p.elements(']', func() error {
		// An index is ignored, and anything passes for one: [minecraft:stone] holds "stone".
		p.label(`,{}[]"`)
		if strings.HasPrefix(p.rest(), ",") {
			return errors.New("expected a value")
		}
		item, err := p.value()
		// Vanilla drops items of another type than the first.
		if err == nil && (list.Items == nil || item.Type() == list.Of) {
			list.Of, list.Items = item.Type(), append(list.Items, item)
		}
		return err
	})
	return list, err
}

func (p *parser) value() (Tag, error) {
	if array := intArrayPattern.FindString(p.rest()); array != "" {
		p.at += len(array)
		return intArray(array), nil
	}
	switch {
	case p.accept('{'):
		return p.compound()
	case p.accept('['):
		return p.list()
	case strings.HasPrefix(p.rest(), `"`):
		start := p.at
		if err := p.skipQuoted(); err != nil {
			return nil, err
		}
		return unescape(p.text[start+1 : p.at-1]), nil
	}
	word, err := p.word()
	return scalar(word), err
}

// word reads an unquoted value. It may hold blanks, colons, and commas within
// quotes or brackets, as in {Command:say @p[r=1,m=0] hi}.
func (p *parser) word() (string, error) {
	start := p.at
	var closers []byte
	for p.at < len(p.text) {
		switch c, open := p.text[p.at], len(closers); {
		case c == '"':
			if err := p.skipQuoted(); err != nil {
				return "", err
			}
			continue
		case open == 0 && (c == ',' || c == '}' || c == ']'):
			return strings.TrimRight(p.text[start:p.at], blanks), nil
		case c == '{':
			closers = append(closers, '}')
		case c == '[':
			closers = append(closers, ']')
		case c == '}' || c == ']':
			if c != closers[open-1] {
				return "", fmt.Errorf("expected %c", closers[open-1])
			}
			closers = closers[:open-1]
		}
		p.at++
	}
	return p.text[start:], nil
}

// skipQuoted moves from an opening quote to just after the closing one.
func (p *parser) skipQuoted() error {
	for i := p.at + 1; i < len(p.text); i++ {
		switch p.text[i] {
		case '\\':
			i++
		case '"':
			p.at = i + 1
			return nil
		}
	}
	return errors.New("the quote is never closed")
}
