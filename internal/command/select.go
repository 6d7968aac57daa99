package command

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
)

var unknownType = text.Phrase{Key: "commands.generic.entity.invalidType", English: "'%s' is not a type of entity"}

// ranked is a match, with what orders it.
type ranked struct {
	entity   *entity.Entity
	distance float64
}

// Select lists what a selector matches, in its order. A word that is none matches nothing,
// and so does any from a sender below level 1.
func (c *Call) Select(word string, playersOnly bool) ([]*entity.Entity, error) {
	if c.Sender.Permission < Speakers || !IsSelector(word) {
		return nil, nil
	}
	err := c.Afford(len(word)) // a line that has no work left must not search
	if err != nil {
		return nil, err
	}
	s := parseSelector(word)
	if s.mistake != "" && c.refusesMistakes() {
		return nil, fmt.Errorf("In %s, '%s' is unknown. Use name, type, team, or a whole number for score_<objective>, score_<objective>_min, %s",
			word, s.mistake, strings.Join(numberKeys[:], ", "))
	}
	if s.kind.given && entity.KindNamed(s.kind.name) == nil {
		c.refuse(Refuse(unknownType, text.Of(s.kind.name))) // and the command goes on, as in vanilla
		return nil, nil
	}
	f := c.newFilter(s, playersOnly)
	found := c.commands.ranked[:0]
	for _, zone := range c.zonesOf(&f) {
		found = c.search(found, &f, zone)
	}
	err = c.Afford(len(found) * workPerMatch)
	var matches []*entity.Entity
	if err == nil {
		matches = c.choose(&f, found)
	}
	clear(found)
	c.commands.ranked = found
	return matches, err
}

func (c *Call) refusesMistakes() bool {
	return c.command != nil && c.command.Destructive && c.Sender.Kind.Typed()
}

// checkStraySpace refuses "@e [type=Item]". Its arguments would be surplus words, and it would match everything.
func (c *Call) checkStraySpace(position int) error {
	word, next := c.PeekAt(position-1), c.PeekAt(position)
	isBare := IsSelector(word) && !strings.Contains(word, "[")
	if c.refusesMistakes() && isBare && strings.HasPrefix(next, "[") && strings.Contains(next, "=") {
		return fmt.Errorf("Leave out the space between %s and its arguments", word)
	}
	return nil
}

// zonesOf lists where a selector looks. Only while no realm ticks can it find the players of others.
func (c *Call) zonesOf(f *filter) (zones []*play.Zone) {
	switch {
	case f.given&bindingKeys != 0:
		return []*play.Zone{c.Zone}
	case !f.takesOnlyPlayers() || !c.reachesAllRealms():
		return c.Realm.Zones()
	}
	for _, realm := range c.Game.Realms() {
		zones = append(zones, realm.Zones()...)
	}
	return zones
}

// search adds a zone's matches, in the order in which vanilla finds them.
func (c *Call) search(found []ranked, f *filter, zone *play.Zone) []ranked {
	const crowd = 16 // entities for each player
	candidates := c.commands.candidates[:0]
	switch {
	case f.wantsPlayers:
		sessions := zone.Sessions() // the dead are among them, even once their bodies are gone
		for _, s := range sessions {
			candidates = append(candidates, &s.Player.Entity)
		}
		f.crowded = f.takesOnlyPlayers() && len(sessions) < zone.Level.Count()/crowd
	case f.bounded:
		candidates = zone.Level.AppendNear(candidates, f.region)
	default:
		candidates = c.appendByScore(candidates, zone.Level, f.scoreFilter)
	}
	c.Spend(len(candidates) * (1 + len(f.scores)/2))
	first, corner := len(found), f.origin.Corner()
	for _, e := range candidates {
		if f.takes(e) {
			found = append(found, ranked{e, e.Pos.DistSq(corner)})
		}
	}
	if f.bounded && !f.crowded {
		slices.SortFunc(found[first:], func(a, b ranked) int { return entity.CompareChunks(a.entity, b.entity) })
	}
	clear(candidates)
	c.commands.candidates = candidates
	return found
}

// choose orders the matches, and takes as many as the selector asks for.
func (c *Call) choose(f *filter, found []ranked) []*entity.Entity {
	count := f.count()
	isSender := func(r ranked) bool { return r.entity == c.Sender.Entity }
	switch {
	case f.variable == 'r':
		c.World.Rand.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	case count == 1 && slices.ContainsFunc(found, isSender):
		return []*entity.Entity{c.Sender.Entity}
	default:
		slices.SortStableFunc(found, func(a, b ranked) int { return cmp.Compare(a.distance, b.distance) })
	}
	if count < 0 {
		slices.Reverse(found)
	}
	if count != 0 {
		found = found[:min(len(found), max(count, -count))]
	}
	matches := make([]*entity.Entity, len(found))
	for i, r := range found {
		matches[i] = r.entity
	}
	return matches
}
