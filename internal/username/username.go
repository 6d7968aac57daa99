// Package username says which words can be a player's name.
package username

import (
	"regexp"
	"unicode/utf8"
)

// MaxLength is in characters. A pattern would take half a megabyte to count them.
const MaxLength = 16

var (
	visible  = regexp.MustCompile(`^[^\pC\pZ§\x{FFFD}]+$`)
	selector = regexp.MustCompile(`^@[pare](\[.*)?$`)
)

// Valid keeps out names that would garble chat, or that no command could name.
func Valid(name string) bool {
	return utf8.RuneCountInString(name) <= MaxLength && visible.MatchString(name) && !IsSelector(name)
}

// IsSelector reports whether commands read a word as a selector, such as @a.
func IsSelector(word string) bool { return selector.MatchString(word) }
