package command

import (
	"slices"
	"strconv"
	"strings"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/play"
)

// Namespace may stand before the name of a block, an item, an effect or an enchantment.
const Namespace = "minecraft:"

// Suggestions says what each placeholder of a usage can stand for.
type Suggestions map[string]func(*Call) []string

// Words suggests a fixed list.
func Words(words ...string) func(*Call) []string { return func(*Call) []string { return words } }

var sharedSuggestions = Suggestions{
	"player": (*Call).PlayerNames, "target": (*Call).PlayerNames, "message": (*Call).PlayerNames,
	"command": (*Call).CommandNames, "block": BlockNames, "item": itemNames,
}

// Complete lists what could take the place of the last word that a player has typed.
// With a nil session it does so for the console.
func (d *Dispatcher) Complete(s *play.Session, typed *packet.TabComplete) []string {
	if len(typed.Text) > maxTypedLine {
		return nil
	}
	from := d.outsider(entity.ConsoleSender)
	if s != nil {
		from = d.SenderOf(s.Player)
	}
	c := newCall(from)
	line, slashed := strings.CutPrefix(typed.Text, "/")
	cut := strings.LastIndexByte(line, ' ') + 1
	before, begun := strings.Fields(line[:cut]), line[cut:]
	switch {
	case s != nil && !slashed:
		return beginningWith(begun, c.PlayerNames())
	case len(before) > 0:
		return beginningWith(begun, c.nextWords(before, typed))
	}
	names := beginningWith(begun, c.CommandNames())
	for i := 0; slashed && i < len(names); i++ {
		names[i] = "/" + names[i]
	}
	return names
}

func beginningWith(begun string, words []string) (matches []string) {
	begins := func(word string) bool { return len(word) >= len(begun) && strings.EqualFold(word[:len(begun)], begun) }
	for _, word := range words {
		if begins(word) || begins(strings.TrimPrefix(word, Namespace)) {
			matches = append(matches, word)
		}
	}
	slices.Sort(matches)
	return slices.Compact(matches)
}

func (c *Call) nextWords(before []string, typed *packet.TabComplete) (words []string) {
	cmd, err := c.Find(before[0])
	if err != nil {
		return nil
	}
	if cmd.Completes != nil {
		return cmd.Completes(c, before[1:])
	}
	c.words = before[1:] // for suggestions that depend on them
	for _, s := range slotsAfter(cmd.forms, before[1:]) {
		words = append(words, c.suggest(cmd, s, typed)...)
	}
	return words
}

func (c *Call) suggest(cmd *Command, s slot, typed *packet.TabComplete) []string {
	own, shared := cmd.Suggest[s.text], sharedSuggestions[s.text]
	axis := slices.Index([]string{"x", "y", "z"}, strings.TrimRight(s.text, "12"))
	switch {
	case s.fixed:
		return []string{s.text}
	case own != nil:
		return own(c)
	case shared != nil:
		return shared(c)
	case axis >= 0 && typed.HasPos: // of the block that the player looks at
		return []string{strconv.Itoa([]int{typed.Pos.X, typed.Pos.Y, typed.Pos.Z}[axis])}
	}
	return nil
}

// PlayerNames lists the players whom the command may touch.
func (c *Call) PlayerNames() (names []string) {
	for _, s := range c.Sessions() {
		names = append(names, s.Player.Name)
	}
	return names
}

// CommandNames suggests the commands that the sender may run.
func (c *Call) CommandNames() (names []string) {
	for _, cmd := range c.Permitted() {
		names = append(names, cmd.Name)
	}
	return names
}

// BlockNames suggests every block.
var BlockNames = Words(func() (names []string) {
	for _, id := range block.Where(func(block.State) bool { return true }) {
		names = append(names, Namespace+id.With(0).Kind().Name)
	}
	return names
}()...)

var itemNames = Words(func() (names []string) {
	for id := range item.RecordWait + 1 {
		if id.Known() {
			names = append(names, Namespace+id.Kind().Name)
		}
	}
	return names
}()...)
