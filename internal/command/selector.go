package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// selector is a parsed @p, @a, @r or @e.
type selector struct {
	variable byte
	numbers  [len(numberKeys)]int
	given    uint32 // a bit for each key that is present
	valid    uint32 // and for each whose value is an integer
	name     wanted
	kind     wanted
	team     wanted
	scores   []scoreTest
	// mistake is the first argument that vanilla ignores, in whole or in part.
	mistake string
}

// key is an argument that takes a number. The first four may be given by position.
type key uint8

const (
	keyX key = iota
	keyY
	keyZ
	keyR
	keyRM
	keyDX
	keyDY
	keyDZ
	keyC
	keyM
	keyL
	keyLM
	keyRX
	keyRXM
	keyRY
	keyRYM
)

var numberKeys = [...]string{"x", "y", "z", "r", "rm", "dx", "dy", "dz", "c", "m", "l", "lm", "rx", "rxm", "ry", "rym"}

// Sets of keys.
const (
	volumeKeys  = 1<<keyDX | 1<<keyDY | 1<<keyDZ
	bindingKeys = volumeKeys | 1<<keyX | 1<<keyY | 1<<keyZ | 1<<keyR | 1<<keyRM
	playerKeys  = 1<<keyM | 1<<keyL | 1<<keyLM
	angleKeys   = 1<<keyRX | 1<<keyRXM | 1<<keyRY | 1<<keyRYM
)

// wanted is a name that must match, or with ! must not. The zero value takes any.
type wanted struct {
	name           string
	given, negated bool
}

func (w wanted) takes(name string) bool { return (w.name == name) != w.negated }

// scoreTest is one bound on a score.
type scoreTest struct {
	objective string
	least     bool
	bound     int
}

// IsSelector reports whether a word is one. With any other character in its brackets, it is a name.
func IsSelector(word string) bool {
	if len(word) < 2 || word[0] != '@' || !strings.ContainsAny(word[1:2], "pare") {
		return false
	}
	if len(word) == 2 {
		return true
	}
	last := len(word) - 1
	return word[2] == '[' && word[last] == ']' && !strings.ContainsFunc(word[3:last], isForeign)
}

func isForeign(r rune) bool {
	letter := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
	return !letter && r != '_' && r != '=' && r != ',' && r != '!' && r != '-'
}

// SelectsMany reports whether a word is a selector whose count is not 1.
func SelectsMany(word string) bool {
	if !IsSelector(word) {
		return false
	}
	if !strings.Contains(word, "c=") {
		return word[1] == 'a' || word[1] == 'e'
	}
	s := parseSelector(word)
	return s.count() != 1
}

// parseSelector reads a word that IsSelector. Like vanilla, it stops at the first item that is neither a position nor key=value.
func parseSelector(word string) (s selector) {
	s.variable = word[1]
	if len(word) == 2 {
		return s
	}
	position, named := keyX, false
	for rest := word[3 : len(word)-1]; rest != ""; {
		unread := rest
		var item string
		item, rest, _ = strings.Cut(rest, ",")
		name, value, isPair := strings.Cut(item, "=")
		switch {
		case !isPair && !named && isValue(item):
			s.setPosition(position, item)
			position = min(position+1, keyRM)
		case isPair && name != "" && !strings.ContainsAny(name, "!-") && isValue(value):
			named = true
			s.set(name, value)
		default:
			s.noteMistake(unread)
			return s
		}
	}
	return s
}

func isValue(value string) bool { return !strings.ContainsAny(strings.TrimPrefix(value, "!"), "!=") }

func (s *selector) setPosition(k key, value string) {
	switch {
	case value == "":
	case k > keyR:
		s.noteMistake(value)
	default:
		s.setNumber(k, value)
	}
}

func (s *selector) set(name, value string) {
	bare, negated := strings.CutPrefix(value, "!")
	objective, isScore := strings.CutPrefix(name, "score_")
	number := slices.Index(numberKeys[:], name)
	switch {
	case number >= 0:
		s.setNumber(key(number), value)
	case isScore && objective != "":
		s.setScore(objective, value)
	case name == "name":
		s.name = wanted{bare, true, negated}
	case name == "type":
		s.kind = wanted{bare, true, negated}
	case name == "team":
		s.team = wanted{bare, true, negated}
	default:
		s.noteMistake(name + "=" + value)
	}
}

func (s *selector) setNumber(k key, value string) {
	n, err := strconv.ParseInt(value, 10, 32)
	s.given |= 1 << k
	s.valid |= 1 << k
	s.numbers[k] = int(n)
	if err != nil {
		s.valid &^= 1 << k
		s.noteMistake(numberKeys[k] + "=" + value)
	}
}

func (s *selector) setScore(name, value string) {
	bound, err := strconv.ParseInt(value, 10, 32)
	if err != nil {
		bound = 1
		s.noteMistake("score_" + name + "=" + value)
	}
	test := scoreTest{objective: name, bound: int(bound)}
	if len(name) > len("_min") {
		test.objective, test.least = strings.CutSuffix(name, "_min")
	}
	repeats := func(old scoreTest) bool { return old.objective == test.objective && old.least == test.least }
	s.scores = append(slices.DeleteFunc(s.scores, repeats), test)
}

func (s *selector) noteMistake(argument string) { s.mistake = cmp.Or(s.mistake, argument) }

func (s *selector) number(k key, otherwise int) int {
	if s.valid&(1<<k) == 0 {
		return otherwise
	}
	return s.numbers[k]
}

// count is how many it takes: 0 for all, and below 0 from the far end.
func (s *selector) count() int {
	if s.variable == 'p' || s.variable == 'r' {
		return s.number(keyC, 1)
	}
	return s.number(keyC, 0)
}

// takesOnlyPlayers also means that it ignores a type.
func (s *selector) takesOnlyPlayers() bool {
	return s.variable == 'p' || s.variable == 'a' || s.variable == 'r' && !s.kind.given
}
