package command

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

// MaxCoordinate is how far from the origin a command can reach.
const MaxCoordinate = 30_000_000

// arguments reads a command's words in turn. It keeps the first error, so a
// command reads them all and then asks Failed before it changes anything.
type arguments struct {
	line   string
	words  []string // those of the line that are still unread
	read   int      // how many are not
	origin geom.Vec // where the sender stands; the console is at 0, 0, 0
	err    error
}

func argumentsOf(line string, origin geom.Vec) arguments {
	return arguments{line: line, words: strings.Fields(line), origin: origin}
}

// Fail notes an error, unless there is one already.
func (a *arguments) Fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

// More reports whether a word is left.
func (a *arguments) More() bool { return len(a.words) > 0 }

// Left is the number of words that are unread.
func (a *arguments) Left() int { return len(a.words) }

// Peek is the next word, if there is one. It stays unread.
func (a *arguments) Peek() string {
	if !a.More() {
		return ""
	}
	return a.words[0]
}

// End makes words that are left over an error.
func (a *arguments) End() {
	if a.More() {
		a.Fail(ErrUsage)
	}
}

// Failed reports whether the arguments are wrong. Ask it once all are read.
func (a *arguments) Failed() bool {
	a.End()
	return a.err != nil
}

// Err is the first error.
func (a *arguments) Err() error { return a.err }

// Word reads the next word.
func (a *arguments) Word() string {
	if !a.More() {
		a.Fail(ErrUsage)
		return ""
	}
	word := a.words[0]
	a.words, a.read = a.words[1:], a.read+1
	return word
}

// Rest is all the remaining words, of which there must be one.
func (a *arguments) Rest() string {
	rest := strings.Join(append([]string{a.Word()}, a.words...), " ")
	a.words = nil
	return rest
}

// Verbatim is Rest with the spaces between the words as they were typed.
func (a *arguments) Verbatim() string {
	start := len(a.line)
	for _, word := range slices.Backward(a.words) {
		start = strings.LastIndex(a.line[:start], word)
	}
	a.Rest()
	return a.line[start:]
}

// Take consumes the next word if it is this one.
func (a *arguments) Take(word string) bool {
	if !a.More() || a.words[0] != word {
		return false
	}
	a.Word()
	return true
}

// OneOf reads one of some words.
func (a *arguments) OneOf(choices ...string) string {
	word := a.Word()
	if !slices.Contains(choices, word) {
		a.Fail(ErrUsage)
	}
	return word
}

// Numbered reads one of the names, its number or its short form, in any case.
func (a *arguments) Numbered(names, short []string) int {
	word := strings.ToLower(a.Word())
	for i, name := range names {
		if word == name || word == short[i] || word == strconv.Itoa(i) {
			return i
		}
	}
	a.Fail(fmt.Errorf("'%s' is not one of %s", word, strings.Join(names, ", ")))
	return 0
}

// Int reads a whole number.
func (a *arguments) Int(lo, hi int) int { return a.ParseInt(a.Word(), lo, hi) }

// IntOr is Int for an argument that may be left out.
func (a *arguments) IntOr(lo, hi, otherwise int) int {
	if !a.More() {
		return otherwise
	}
	return a.Int(lo, hi)
}

// ParseInt is Int for a word that has been read.
func (a *arguments) ParseInt(word string, lo, hi int) int {
	n, err := strconv.Atoi(word)
	if err != nil || n < lo || n > hi {
		a.Fail(fmt.Errorf("'%s' is not a whole number from %d to %d", word, lo, hi))
		return lo
	}
	return n
}

// Coordinate is a number, or with ~ an offset.
type Coordinate struct {
	Value    float64
	Relative bool
}

// Coordinate reads one. With centre, a whole number means the middle of that block.
func (a *arguments) Coordinate(centre bool) (c Coordinate) {
	word := a.Word()
	number, relative := strings.CutPrefix(word, "~")
	c.Relative = relative
	if relative && number == "" {
		return c
	}
	value, err := strconv.ParseFloat(number, 64)
	if err != nil || math.IsNaN(value) || math.Abs(value) > MaxCoordinate {
		a.Fail(fmt.Errorf("'%s' is not a number from %d to %d", word, -MaxCoordinate, MaxCoordinate))
		return c
	}
	c.Value = value
	if centre && !relative && !strings.Contains(number, ".") {
		c.Value += 0.5
	}
	return c
}

// Position reads three coordinates, in which ~ stands for the sender's.
func (a *arguments) Position(centre bool) geom.Vec {
	from := func(origin float64, c Coordinate) float64 {
		if c.Relative {
			return origin + c.Value
		}
		return c.Value
	}
	return geom.Vec{
		X: from(a.origin.X, a.Coordinate(centre)), Y: from(a.origin.Y, a.Coordinate(false)), Z: from(a.origin.Z, a.Coordinate(centre)),
	}
}

// BlockPos reads a block's three coordinates.
func (a *arguments) BlockPos() geom.BlockPos { return a.Position(false).Block() }

// DataTag reads the rest of the line as a compound, or nil if there is no rest.
func (a *arguments) DataTag(errorKey string) nbt.Compound {
	if !a.More() {
		return nil
	}
	tag, err := nbt.Parse(a.Verbatim())
	if err != nil {
		a.Fail(Refuse(text.Phrase{Key: errorKey, English: "Data tag parsing failed: %s"}, text.Of(err.Error())))
	}
	return tag
}

// Block reads a block's name.
func (a *arguments) Block() block.ID {
	word := a.Word()
	id, ok := block.Named(word)
	if !ok {
		a.Fail(fmt.Errorf("There is no such block with name %s", word))
	}
	return id
}

// Item reads an item's name.
func (a *arguments) Item() item.ID {
	word := a.Word()
	id, ok := item.Named(word)
	if !ok {
		a.Fail(fmt.Errorf("There is no such item with name %s", word))
	}
	return id
}
