// Package username says which words can be a player's name.
package username

import "regexp"

var (
	visible  = regexp.MustCompile(`^[^\pC\pZ§\x{FFFD}]{1,16}$`)
	selector = regexp.MustCompile(`^@[pare](\[.*)?$`)
)

// Valid keeps out names that would garble chat, or that no command could name.
func Valid(name string) bool { return visible.MatchString(name) && !IsSelector(name) }

// IsSelector reports whether commands read a word as a selector, such as @a.
func IsSelector(word string) bool { return selector.MatchString(word) }
