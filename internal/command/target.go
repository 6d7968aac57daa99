package command

import (
	"errors"
	"fmt"
	"strings"

	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/username"
)

// target is what a name or a selector stands for.
type target struct {
	*entity.Entity
	session *play.Session // nil unless it is a player
}

func targetOf(s *play.Session) target { return target{&s.Player.Entity, s} }

func (t target) name() string {
	if t.session != nil {
		return t.Player.Name
	}
	return t.Kind.Name
}

// targets lets a command be written for one target. The first that it reads may
// be a selector with many matches, and the command then runs once for each.
type targets struct {
	left []target // from the one whose turn it is
	read bool     // in this turn
}

// advance ends a turn, and reports whether there is another.
func (t *targets) advance() bool {
	t.left, t.read = t.left[min(1, len(t.left)):], false
	return len(t.left) > 0
}

// target reads a player's name or UUID, or a selector.
func (c *call) target(playersOnly bool) target {
	if c.targets.read {
		return c.oneTarget(playersOnly)
	}
	word := c.word()
	c.targets.read = true
	if len(c.targets.left) == 0 {
		c.targets.left = c.resolve(word, playersOnly)
	}
	if len(c.targets.left) == 0 {
		return target{}
	}
	return c.targets.left[0]
}

// oneTarget is target where several would make no sense.
func (c *call) oneTarget(playersOnly bool) target {
	word := c.word()
	matches := c.resolve(word, playersOnly)
	if len(matches) != 1 {
		c.fail(fmt.Errorf("%s matches %d, where there has to be one", word, len(matches)))
		return target{}
	}
	return matches[0]
}

// resolve fails if it finds nobody.
func (c *call) resolve(word string, playersOnly bool) []target {
	matches, err := c.lookUp(word, playersOnly)
	switch {
	case err != nil:
		c.fail(err)
	case username.IsSelector(word) && c.level < speakers && len(matches) == 0:
		c.fail(errors.New("You do not have permission to use selectors"))
	case len(matches) == 0 && username.IsSelector(word):
		c.fail(fmt.Errorf("Nothing matches %s", word))
	case len(matches) == 0:
		c.fail(fmt.Errorf("That player cannot be found: %s", word))
	}
	return matches
}

func (c *call) lookUp(word string, playersOnly bool) ([]target, error) {
	if username.IsSelector(word) && c.level >= speakers {
		s, err := parseSelector(word, c.origin)
		if err != nil {
			return nil, err
		}
		return s.choose(c.game, playersOnly), nil
	}
	if s := c.online(word); s != nil {
		return []target{targetOf(s)}, nil
	}
	return nil, nil
}

// online finds a player by name or UUID, or returns nil. Offline, "apple" and "Apple" are two
// players, so a name in another case counts only if it can mean nobody else.
func (c *call) online(word string) *play.Session {
	var alike []*play.Session
	for _, s := range c.game.Sessions() {
		if s.Player.Name == word || s.Player.UUID.String() == word {
			return s
		}
		if strings.EqualFold(s.Player.Name, word) {
			alike = append(alike, s)
		}
	}
	if len(alike) != 1 || c.game.Lists().HasJoined(word) {
		return nil
	}
	return alike[0]
}

// player reads someone who is online.
func (c *call) player() *play.Session { return c.target(true).session }

// playerOrSelf is player, which a sender in the game may leave out to mean itself.
func (c *call) playerOrSelf() *play.Session { return c.targetOrSelf(true).session }

func (c *call) targetOrSelf(playersOnly bool) target {
	if !c.more() {
		return c.self()
	}
	return c.target(playersOnly)
}

func (c *call) self() target {
	if c.session == nil {
		c.fail(errUsage)
		return target{}
	}
	return targetOf(c.session)
}
