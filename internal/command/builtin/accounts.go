package builtin

import (
	"fmt"

	"github.com/google/uuid"

	"mc47/internal/access"
	"mc47/internal/command"
	"mc47/internal/text"
	"mc47/internal/username"
)

// What follows is shared by the commands that change the lists of operators, bans and the whitelist.

// readAccount reads someone who need not be online.
func readAccount(c *command.Call) access.Player {
	if command.IsSelector(c.Peek()) {
		s := c.Player()
		if s == nil {
			return access.Player{}
		}
		return s.Identity()
	}
	p, err := identify(c, c.Word())
	c.Fail(err)
	return p
}

// identify finds the account behind a name or a UUID.
func identify(c *command.Call, word string) (access.Player, error) {
	lists := c.Game.Lists()
	id, err := uuid.Parse(word)
	if err == nil && id != uuid.Nil {
		return lists.Account(id), nil
	}
	if !username.Valid(word) {
		return access.Player{}, fmt.Errorf("%q cannot be a player's name", word)
	}
	s := c.Online(word)
	if s != nil {
		return s.Identity(), nil
	}
	return lists.Named(word)
}

// readEntry reads someone to take off a list.
func readEntry(c *command.Call, list *access.List) access.Entry {
	typed := c.Peek()
	return access.Entry{Player: list.Meant(typed, readAccount(c))}
}

func readReason(c *command.Call) string {
	if !c.More() {
		return ""
	}
	return c.Rest()
}

// announceSaved holds back a reply until a list's file is written.
func announceSaved(c *command.Call, saving access.Saving, reply text.Component) {
	c.AnnounceAfter(reply, func() error {
		err := saving()
		if err != nil {
			return fmt.Errorf("The change holds, but could not be saved yet. The server keeps trying: %w", err)
		}
		return nil
	})
}

// removeEntry takes an entry off a list. Both phrases take whom it names.
func removeEntry(c *command.Call, list *access.List, e access.Entry, removed, absent text.Phrase) error {
	if c.Failed() {
		return c.Err()
	}
	name := text.Of(e.String())
	saving, found := list.Remove(e)
	if !found {
		return command.Refuse(absent, name)
	}
	announceSaved(c, saving, removed.With(name))
	return nil
}
