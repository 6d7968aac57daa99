package command

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"mc47/internal/block"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

// MaxCoordinate is how far from the origin a command can reach.
const MaxCoordinate = 30_000_000

var (
	notNumber       = text.Phrase{Key: "commands.generic.num.invalid", English: "'%s' is not a valid number"}
	integerTooSmall = text.Phrase{Key: "commands.generic.num.tooSmall", English: "'%s' is too small: the least is %s"}
	integerTooBig   = text.Phrase{Key: "commands.generic.num.tooBig", English: "'%s' is too big: the most is %s"}
	numberTooSmall  = text.Phrase{Key: "commands.generic.double.tooSmall", English: integerTooSmall.English}
	numberTooBig    = text.Phrase{Key: "commands.generic.double.tooBig", English: integerTooBig.English}
	notSwitch       = text.Phrase{Key: "commands.generic.boolean.invalid", English: "'%s' is not true or false"}
	unknownBlock    = text.Phrase{Key: "commands.give.block.notFound", English: "There is no such block with name %s"}
	unknownItem     = text.Phrase{Key: "commands.give.item.notFound", English: "There is no such item with name %s"}
)

// arguments is the words of a line, as a command reads them in turn. It keeps the
// first error, so a command reads them all and asks Failed before it changes anything.
type arguments struct {
	words []string // those that are unread
	read  int      // how many are not, besides the command's name
	err   error
}

// Fail notes an error, unless there is one already. As in vanilla, a wrong number of words comes before all others.
func (a *arguments) Fail(err error) {
	if a.err == nil || errors.Is(err, ErrUsage) {
		a.err = err
	}
}

// Failed reports whether the arguments are wrong. Words that are left over are not.
func (a *arguments) Failed() bool { return a.err != nil }

// Err is the error that has been noted.
func (a *arguments) Err() error { return a.err }

// End makes words that are left over an error.
func (a *arguments) End() {
	if a.More() {
		a.Fail(ErrUsage)
	}
}

// More reports whether a word is left.
func (a *arguments) More() bool { return len(a.words) > 0 }

// Left is the number of words that are unread.
func (a *arguments) Left() int { return len(a.words) }

// Peek is the next word, if there is one. It stays unread.
func (a *arguments) Peek() string { return a.PeekAt(0) }

// PeekAt is Peek for the word that follows some others.
func (a *arguments) PeekAt(skipped int) string {
	if skipped >= len(a.words) {
		return ""
	}
	return a.words[skipped]
}

// Word reads the next word. Between two spaces there is an empty one.
func (a *arguments) Word() string {
	if !a.More() {
		a.Fail(ErrUsage)
		return ""
	}
	word := a.words[0]
	a.words, a.read = a.words[1:], a.read+1
	return word
}

// WordOr is Word for an argument that may be left out.
func (a *arguments) WordOr(otherwise string) string {
	if !a.More() {
		return otherwise
	}
	return a.Word()
}

// Rest reads all the remaining words as they were typed. There must be one.
func (a *arguments) Rest() string {
	rest := strings.Join(a.words, " ")
	a.Word()
	a.words = nil
	return rest
}

// Take reads the next word if it is this one.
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

// Numbered reads one of the names, its short form or its number, in any case.
func (a *arguments) Numbered(names, short []string) int {
	word := a.Word()
	for i, name := range names {
		if strings.EqualFold(word, name) || strings.EqualFold(word, short[i]) {
			return i
		}
	}
	return a.ParseInt(word, 0, len(names)-1)
}

// Switch reads true, false, 1 or 0.
func (a *arguments) Switch() bool {
	word := a.Word()
	on := word == "true" || word == "1"
	if !on && word != "false" && word != "0" {
		a.Fail(Refuse(notSwitch, text.Of(word)))
	}
	return on
}

// Int reads a whole number of 32 bits.
func (a *arguments) Int(least, most int) int { return a.ParseInt(a.Word(), least, most) }

// IntOr is Int for an argument that may be left out.
func (a *arguments) IntOr(least, most, otherwise int) int {
	if !a.More() {
		return otherwise
	}
	return a.Int(least, most)
}

// ParseInt is Int for a word that has been read.
func (a *arguments) ParseInt(word string, least, most int) int {
	n, err := strconv.ParseInt(word, 10, 32)
	switch {
	case err != nil:
		a.Fail(Refuse(notNumber, text.Of(word)))
	case int(n) < least:
		a.Fail(Refuse(integerTooSmall, text.Number(n), text.Number(least)))
	case int(n) > most:
		a.Fail(Refuse(integerTooBig, text.Number(n), text.Number(most)))
	default:
		return int(n)
	}
	return least
}

// Float reads a finite number as Java writes it: 1, .5, 1e3, 2f.
func (a *arguments) Float(least, most float64) float64 {
	return a.within(a.parseFloat(a.Word()), least, most)
}

// FloatOr is Float for an argument that may be left out.
func (a *arguments) FloatOr(least, most, otherwise float64) float64 {
	if !a.More() {
		return otherwise
	}
	return a.Float(least, most)
}

func (a *arguments) parseFloat(word string) float64 {
	digits := word
	if len(word) > 1 && strings.ContainsAny(word[len(word)-1:], "fFdD") {
		digits = word[:len(word)-1]
	}
	v, err := strconv.ParseFloat(digits, 64)
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) || strings.Contains(digits, "_") {
		a.Fail(Refuse(notNumber, text.Of(word)))
		return 0
	}
	return v
}

func (a *arguments) within(v, least, most float64) float64 {
	switch {
	case v < least:
		a.Fail(Refuse(numberTooSmall, Decimal(v), bound(least)))
	case v > most:
		a.Fail(Refuse(numberTooBig, Decimal(v), bound(most)))
	}
	return max(least, min(v, most))
}

// Decimal is a number in a reply.
func Decimal(v float64) text.Component { return text.Of(nbt.Decimal(v, 64)) }

func bound(v float64) text.Component { return text.Of(strconv.FormatFloat(v, 'f', -1, 64)) }

// Block reads a block's name.
func (a *arguments) Block() block.ID {
	name := a.name()
	id, known := block.Named(name)
	if !known || isNumeric(name) {
		a.Fail(Refuse(unknownBlock, text.Of(withNamespace(name))))
	}
	return id
}

// Item reads an item's name.
func (a *arguments) Item() item.ID {
	name := a.name()
	id, known := item.Named(name)
	if !known || isNumeric(name) {
		a.Fail(Refuse(unknownItem, text.Of(withNamespace(name))))
	}
	return id
}

func (a *arguments) name() string { return WithoutNamespace(a.Word()) }

// WithoutNamespace drops a leading "minecraft:", in any case.
func WithoutNamespace(word string) string {
	if len(word) >= len(Namespace) && strings.EqualFold(word[:len(Namespace)], Namespace) {
		return word[len(Namespace):]
	}
	return word
}

func withNamespace(name string) string {
	if strings.Contains(name, ":") {
		return name
	}
	return Namespace + name
}

func isNumeric(name string) bool { return strings.Trim(name, "+-0123456789") == "" }
