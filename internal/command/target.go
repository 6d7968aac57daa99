package command

import (
	"errors"
	"fmt"
	"strings"

	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
	"mc47/internal/username"
)

// errNotAPlayer skips a match of the repeated selector.
var errNotAPlayer = errors.New("that entity is not a player")

// NameOf is an entity's name, as selectors and replies have it.
func NameOf(e *entity.Entity) string {
	if e.Player != nil {
		return e.Player.Name
	}
	return e.Kind.Name
}

// DisplayName is an entity's name in a message.
func DisplayName(e *entity.Entity) text.Component {
	if e.Player != nil {
		return play.DisplayName(e.Player.Name)
	}
	return text.Of(NameOf(e))
}

// Entity reads a player's name or UUID, or a selector. It returns nil if the arguments have failed.
func (c *Call) Entity() *entity.Entity { return c.target(false) }

// Player reads someone who is online, as Entity does.
func (c *Call) Player() *play.Session {
	e := c.target(true)
	if e == nil {
		return nil
	}
	if e.Player == nil {
		c.Fail(errNotAPlayer)
		return nil
	}
	return play.SessionOf(e.Player)
}

// PlayerOrSelf is Player, which a player may leave out to mean itself.
func (c *Call) PlayerOrSelf() *play.Session {
	if c.More() {
		return c.Player()
	}
	return c.Self()
}

// EntityOrSelf is Entity, which a player may leave out to mean itself.
func (c *Call) EntityOrSelf() *entity.Entity {
	if c.More() {
		return c.Entity()
	}
	return c.EntitySelf()
}

// Self is the player who typed the command. For any other sender the arguments fail.
func (c *Call) Self() *play.Session {
	e := c.EntitySelf()
	if e == nil {
		return nil
	}
	return play.SessionOf(e.Player)
}

// EntitySelf is Self as an entity.
func (c *Call) EntitySelf() *entity.Entity {
	if !c.FromPlayer() {
		c.Fail(ErrUsage)
		return nil
	}
	return c.Sender.Entity
}

func (c *Call) target(playersOnly bool) *entity.Entity {
	word := c.Word()
	if c.read-1 == c.match.position && c.match.entity != nil {
		return c.match.entity
	}
	matches, err := c.resolve(word, playersOnly)
	c.Fail(err)
	if len(matches) != 1 {
		c.Fail(fmt.Errorf("%s matches %d, where there has to be one", word, len(matches)))
		return nil
	}
	return matches[0]
}

// resolve fails if it finds nobody.
func (c *Call) resolve(word string, playersOnly bool) ([]*entity.Entity, error) {
	matches, err := c.lookUp(word, playersOnly)
	switch {
	case err != nil || len(matches) > 0:
		return matches, err
	case !username.IsSelector(word):
		return nil, fmt.Errorf("That player cannot be found: %s", word)
	case c.Sender.Permission < Speakers:
		return nil, errors.New("You do not have permission to use selectors")
	}
	return nil, fmt.Errorf("Nothing matches %s", word)
}

func (c *Call) lookUp(word string, playersOnly bool) ([]*entity.Entity, error) {
	if username.IsSelector(word) && c.Sender.Permission >= Speakers {
		s, err := parseSelector(word, c.origin)
		if err != nil {
			return nil, err
		}
		return s.choose(c, playersOnly), nil
	}
	s := c.Online(word)
	if s == nil {
		return nil, nil
	}
	return []*entity.Entity{&s.Player.Entity}, nil
}

// sessions lists the players whom a command may touch. While realms tick, those are its own realm's.
func (c *Call) sessions() []*play.Session {
	if c.serverWide || c.FromOutside() {
		return c.Game.Sessions()
	}
	return c.Realm.Sessions()
}

// Online finds a player by name or UUID, or returns nil. Offline, "apple" and "Apple" are two
// players, so a name in another case counts only if it can mean nobody else.
func (c *Call) Online(word string) *play.Session {
	var alike []*play.Session
	for _, s := range c.sessions() {
		if s.Player.Name == word || s.Player.UUID.String() == word {
			return s
		}
		if strings.EqualFold(s.Player.Name, word) {
			alike = append(alike, s)
		}
	}
	if len(alike) != 1 || c.Game.Lists().HasJoined(word) {
		return nil
	}
	return alike[0]
}
