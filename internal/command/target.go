package command

import (
	"strings"

	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
)

// notFound names the word in English alone, since vanilla's keys take no argument.
func notFound(key, english, word string) error {
	return Refuse(text.Phrase{Key: key, English: english + ": " + strings.ReplaceAll(word, "%", "%%")})
}

// PlayerNotFound refuses a word that stands for no player.
func PlayerNotFound(word string) error {
	return notFound("commands.generic.player.notFound", "That player cannot be found", word)
}

func entityNotFound(word string) error {
	return notFound("commands.generic.entity.notFound", "That entity cannot be found", word)
}

// nobodyFound is for a word that is no UUID, which is what vanilla tries last.
func nobodyFound(word string) error {
	return notFound("commands.generic.entity.invalidUuid", "That player or entity cannot be found", word)
}

// Entity reads a player's name, a UUID, or a selector that matches exactly one.
// It returns nil if the arguments have failed.
func (c *Call) Entity() *entity.Entity {
	word := c.Word()
	e, err := c.target(word, false)
	c.Fail(err)
	if e != nil {
		return e
	}
	_, isUUID := parseUUID(word)
	if isUUID {
		c.Fail(entityNotFound(word))
	} else {
		c.Fail(nobodyFound(word))
	}
	return nil
}

// Player is Entity for someone who is online.
func (c *Call) Player() *play.Session {
	word := c.Word()
	e, err := c.target(word, true)
	c.Fail(err)
	if e == nil || e.Player == nil {
		c.Fail(PlayerNotFound(word))
		return nil
	}
	return play.SessionOf(e.Player)
}

// Living is Entity for one that lives.
func (c *Call) Living() *entity.Living {
	e := c.Entity()
	if e == nil {
		return nil
	}
	if e.Living == nil {
		c.Fail(entityNotFound(NameOf(e) + " does not live"))
	}
	return e.Living
}

// Entities reads a selector that has at least one match.
func (c *Call) Entities() []*entity.Entity {
	word := c.Word()
	matches, err := c.Select(word, false)
	c.Fail(err)
	if len(matches) == 0 {
		c.Fail(entityNotFound(word))
	}
	return matches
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

// Holder reads who holds a score: any word, or what Entity reads, though a selector is tried
// among players first. The entity is nil for a name that stands for none.
func (c *Call) Holder() (name string, e *entity.Entity) {
	word := c.Word()
	if c.isRepeated() {
		return c.match.entity.HolderName(), c.match.entity
	}
	name, e, err := c.findHolder(word)
	c.Fail(err)
	return name, e
}

func (c *Call) findHolder(word string) (name string, e *entity.Entity, err error) {
	e, err = c.findOne(word, true)
	if e == nil && err == nil {
		e, err = c.findOne(word, false)
	}
	switch {
	case e != nil:
		return e.HolderName(), e, nil
	case err == nil && IsSelector(word):
		err = nobodyFound(word)
	}
	return word, nil, err
}

// isRepeated reports whether the word that was read last is the repeated selector.
func (c *Call) isRepeated() bool { return c.match.entity != nil && c.read == c.match.position }

// target is findOne for the word that was read last.
func (c *Call) target(word string, playersOnly bool) (*entity.Entity, error) {
	if c.isRepeated() {
		return c.match.entity, nil
	}
	return c.findOne(word, playersOnly)
}

// findOne returns nil if a word stands for nobody, or for several.
func (c *Call) findOne(word string, playersOnly bool) (*entity.Entity, error) {
	if IsSelector(word) {
		matches, err := c.Select(word, playersOnly)
		if len(matches) != 1 {
			return nil, err
		}
		return matches[0], nil
	}
	s := c.Online(word)
	if s != nil {
		return &s.Player.Entity, nil
	}
	id, isUUID := parseUUID(word)
	if playersOnly || !isUUID {
		return nil, nil
	}
	return c.entityOf(id), nil
}
