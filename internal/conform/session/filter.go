package session

import (
	"fmt"
	"slices"
	"strings"

	"mc47/internal/conform/watch"
	"mc47/internal/net/packet"
)

// Filter picks packets by words, each of which is a kind such as S3E, a side or
// a state. The zero value picks all.
type Filter struct {
	Show []string // if there are any, a packet must match one
	Hide []string
}

// Check refuses a word that nothing could match.
func (f Filter) Check() error {
	var known []string
	for _, set := range packet.Sets {
		for id := int32(0); set.Name(id) != ""; id++ {
			known = append(known, wordsFor(set, id)...)
		}
	}
	for _, word := range slices.Concat(f.Show, f.Hide) {
		if !matches([]string{word}, known) {
			return fmt.Errorf("%q is not a kind of packet such as S3E, a side (client, server) or a state (handshake, status, login, play)", word)
		}
	}
	return nil
}

func (f Filter) picks(seen *watch.Seen) bool {
	id, _ := seen.ID()
	words := wordsFor(seen.Set, id)
	return (len(f.Show) == 0 || matches(f.Show, words)) && !matches(f.Hide, words)
}

func wordsFor(set *packet.Set, id int32) []string {
	return []string{set.Kind(id), string(set.From), string(set.State)}
}

func matches(given, words []string) bool {
	return slices.ContainsFunc(given, func(one string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(strings.TrimSpace(one), word) })
	})
}
