package command

import (
	"slices"
	"strconv"
	"strings"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/play"
)

const namespace = "minecraft:"

// Complete lists what could take the place of the last word that a player has typed.
// With a nil session it does so for the console.
func (d *Dispatcher) Complete(s *play.Session, typed *packet.TabComplete) []string {
	if len(typed.Text) > maxLine {
		return nil
	}
	c := d.newCall("", s)
	line, slashed := strings.CutPrefix(typed.Text, "/")
	cut := strings.LastIndexByte(line, ' ') + 1
	before, begun := strings.Fields(line[:cut]), line[cut:]
	switch {
	case s != nil && !slashed:
		return beginningWith(begun, c.playerNames())
	case len(before) > 0:
		return beginningWith(begun, c.nextWords(before, typed))
	}
	names := beginningWith(begun, c.commandNames())
	for i := 0; slashed && i < len(names); i++ {
		names[i] = "/" + names[i]
	}
	return names
}

func beginningWith(begun string, words []string) (matches []string) {
	begins := func(word string) bool { return len(word) >= len(begun) && strings.EqualFold(word[:len(begun)], begun) }
	for _, word := range words {
		if begins(word) || begins(strings.TrimPrefix(word, namespace)) {
			matches = append(matches, word)
		}
	}
	slices.Sort(matches)
	return slices.Compact(matches)
}

func (c *call) nextWords(before []string, typed *packet.TabComplete) (words []string) {
	cmd, err := c.find(before[0])
	if err != nil {
		return nil
	}
	for _, s := range slotsAfter(c.forms[cmd.name], before[1:]) {
		if s.fixed {
			words = append(words, s.text)
		} else {
			words = append(words, c.examples(s.text, typed)...)
		}
	}
	return words
}

// examples lists what a placeholder can stand for.
func (c *call) examples(placeholder string, typed *packet.TabComplete) (words []string) {
	lists := c.game.Lists()
	switch placeholder {
	case "player", "target", "destination", "address or player", "message":
		return c.playerNames()
	case "command":
		return c.commandNames()
	case "operator":
		return lists.Ops.Names()
	case "listed player":
		return lists.Whitelist.Names()
	case "banned player":
		return lists.Bans.Names()
	case "banned address":
		return lists.IPBans.Names()
	case "profile":
		return c.profileNames()
	case "rule":
		return c.ruleNames()
	}
	// Coordinates are those of the block that the player looks at.
	if axis := slices.Index([]string{"x", "y", "z"}, strings.TrimRight(placeholder, "12")); axis >= 0 && typed.HasPos {
		return []string{strconv.Itoa([]int{typed.Pos.X, typed.Pos.Y, typed.Pos.Z}[axis])}
	}
	return c.names[placeholder]
}

func (c *call) playerNames() (names []string) {
	for _, s := range c.game.Sessions() {
		names = append(names, s.Player.Name)
	}
	return names
}

func (c *call) commandNames() (names []string) {
	for _, cmd := range c.commands {
		if c.may(cmd) {
			names = append(names, cmd.name)
		}
	}
	return names
}

// fixedNames lists what the placeholders for rows of the built-in tables stand for.
func fixedNames(kinds entity.Makers) map[string][]string {
	const lastItem = 2267
	names := map[string][]string{"hideParticles": {"true", "false"}, "value": {"true", "false"}, "entity": kinds.Names()}
	names["profile key"] = config.ProfileKeys()
	add := func(placeholder, name string) { names[placeholder] = append(names[placeholder], namespace+name) }
	for _, id := range block.Where(func(block.State) bool { return true }) {
		add("block", id.With(0).Kind().Name)
	}
	names["block to replace"] = names["block"]
	for id := range item.ID(lastItem + 1) {
		if id.Known() {
			add("item", id.Kind().Name)
		}
	}
	for id := item.Speed; id.Kind() != nil; id++ {
		add("effect", id.Kind().Name)
	}
	for _, kind := range item.EnchantmentKinds {
		add("enchantment", kind.Name)
	}
	return names
}
