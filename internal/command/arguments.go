package command

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

const maxCoordinate = 30_000_000

// arguments reads a command's words in turn. It keeps the first error, so a
// command reads them all and then asks done before it changes anything.
type arguments struct {
	line   string
	words  []string // those of the line that are still unread
	origin geom.Vec // where the sender stands; the console is at 0, 0, 0
	err    error
}

func argumentsOf(line string, origin geom.Vec) arguments {
	return arguments{line: line, words: strings.Fields(line), origin: origin}
}

func (a *arguments) fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

func (a *arguments) more() bool { return len(a.words) > 0 }

// done returns the first error. Words left over are one.
func (a *arguments) done() error {
	if a.more() {
		a.fail(errUsage)
	}
	return a.err
}

func (a *arguments) word() string {
	if !a.more() {
		a.fail(errUsage)
		return ""
	}
	word := a.words[0]
	a.words = a.words[1:]
	return word
}

// rest is all the remaining words, of which there must be one.
func (a *arguments) rest() string {
	text := strings.Join(append([]string{a.word()}, a.words...), " ")
	a.words = nil
	return text
}

// verbatim is rest with the spaces between the words as they were typed.
func (a *arguments) verbatim() string {
	start := len(a.line)
	for _, word := range slices.Backward(a.words) {
		start = strings.LastIndex(a.line[:start], word)
	}
	a.rest()
	return a.line[start:]
}

// take consumes the next word if it is this one.
func (a *arguments) take(word string) bool {
	if !a.more() || a.words[0] != word {
		return false
	}
	a.word()
	return true
}

func (a *arguments) oneOf(choices ...string) string {
	word := a.word()
	if !slices.Contains(choices, word) {
		a.fail(errUsage)
	}
	return word
}

// numbered reads one of the names, its number or its short form, in any case.
func (a *arguments) numbered(names, short []string) int {
	word := strings.ToLower(a.word())
	for i, name := range names {
		if word == name || word == short[i] || word == strconv.Itoa(i) {
			return i
		}
	}
	a.fail(fmt.Errorf("'%s' is not one of %s", word, strings.Join(names, ", ")))
	return 0
}

func (a *arguments) integer(lo, hi int) int {
	word := a.word()
	n, err := strconv.Atoi(word)
	if err != nil || n < lo || n > hi {
		a.fail(fmt.Errorf("'%s' is not a whole number from %d to %d", word, lo, hi))
		return lo
	}
	return n
}

// coordinate is a number, or with ~ an offset.
type coordinate struct {
	value    float64
	relative bool
}

// coordinate reads one. With centre, a whole number means the middle of that block.
func (a *arguments) coordinate(centre bool) (c coordinate) {
	word := a.word()
	number, relative := strings.CutPrefix(word, "~")
	c.relative = relative
	if relative && number == "" {
		return c
	}
	value, err := strconv.ParseFloat(number, 64)
	if err != nil || math.IsNaN(value) || math.Abs(value) > maxCoordinate {
		a.fail(fmt.Errorf("'%s' is not a number from %d to %d", word, -maxCoordinate, maxCoordinate))
		return c
	}
	c.value = value
	if centre && !relative && !strings.Contains(number, ".") {
		c.value += 0.5
	}
	return c
}

// position reads three coordinates, in which ~ stands for the sender's.
func (a *arguments) position(centre bool) geom.Vec {
	from := func(origin float64, c coordinate) float64 {
		if c.relative {
			return origin + c.value
		}
		return c.value
	}
	return geom.Vec{
		X: from(a.origin.X, a.coordinate(centre)), Y: from(a.origin.Y, a.coordinate(false)), Z: from(a.origin.Z, a.coordinate(centre)),
	}
}

func (a *arguments) blockPos() geom.BlockPos { return a.position(false).Block() }

// dataTag reads the rest of the line as a compound, or nil if there is no rest.
func (a *arguments) dataTag() nbt.Compound {
	if !a.more() {
		return nil
	}
	tag, err := nbt.Parse(a.verbatim())
	if err != nil {
		a.fail(fmt.Errorf("Data tag parsing failed: %w", err))
	}
	return tag
}

func (a *arguments) block() block.ID {
	word := a.word()
	id, ok := block.Named(word)
	if !ok {
		a.fail(fmt.Errorf("There is no such block with name %s", word))
	}
	return id
}
