package command

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"mc47/internal/access"
	"mc47/internal/net/kick"
	"mc47/internal/username"
)

var accessCommands = []command{
	{"ban", moderators, ban, "<player> [reason]"},
	{"ban-ip", moderators, banIP, "<address or player> [reason]"},
	{"banlist", moderators, banlist, "[ips|players]"},
	{"deop", moderators, deop, "<operator>"},
	{"kick", moderators, kickPlayer, "<player> [reason]"},
	{"op", moderators, op, "<player>"},
	{"pardon", moderators, pardon, "<banned player>"},
	{"pardon-ip", moderators, pardonIP, "<banned address>"},
	{"whitelist", moderators, whitelist, "<on|off|list|reload|add <player>|remove <listed player>>"},
}

// anyPlayer reads someone who need not be online.
func (c *call) anyPlayer() access.Player {
	if c.more() && username.IsSelector(c.words[0]) {
		s := c.player()
		if s == nil {
			return access.Player{}
		}
		return s.Identity()
	}
	p, err := c.identify(c.word())
	if err != nil {
		c.fail(err)
	}
	return p
}

// identify finds the account behind a name or a UUID.
func (c *call) identify(word string) (access.Player, error) {
	lists := c.game.Lists()
	id, err := uuid.Parse(word)
	if err == nil && id != uuid.Nil {
		return lists.Account(id), nil
	}
	if !username.Valid(word) {
		return access.Player{}, fmt.Errorf("%q cannot be a player's name", word)
	}
	s := c.online(word)
	if s != nil {
		return s.Identity(), nil
	}
	return lists.Named(word)
}

// listed reads someone to take off a list.
func (c *call) listed(list *access.List) access.Entry {
	var typed string
	if c.more() {
		typed = c.words[0]
	}
	return access.Entry{Player: list.Meant(typed, c.anyPlayer())}
}

func (c *call) reason() string {
	if !c.more() {
		return ""
	}
	return c.rest()
}

// awaitList holds back the reply until a list's file is written.
func (c *call) awaitList(saving access.Saving) {
	c.waitFor = func() error {
		if err := saving(); err != nil {
			return fmt.Errorf("The change holds, but could not be saved yet. The server keeps trying: %w", err)
		}
		return nil
	}
}

// strike removes an entry. The two replies have a %s for whom it names.
func (c *call) strike(list *access.List, e access.Entry, done, absent string) (string, error) {
	if err := c.done(); err != nil {
		return "", err
	}
	saving, found := list.Remove(e)
	if !found {
		return "", fmt.Errorf(absent, e)
	}
	c.awaitList(saving)
	return fmt.Sprintf(done, e), nil
}

func op(c *call) (string, error) {
	p := c.anyPlayer()
	if err := c.done(); err != nil {
		return "", err
	}
	c.awaitList(c.game.Lists().Op(p))
	return fmt.Sprintf("Opped %s", p), nil
}

func deop(c *call) (string, error) {
	ops := c.game.Lists().Ops
	return c.strike(ops, c.listed(ops), "De-opped %s", "Could not de-op %s, who is not an operator")
}

func kickPlayer(c *call) (string, error) {
	s, reason := c.player(), c.reason()
	if err := c.done(); err != nil {
		return "", err
	}
	s.Kick(kick.Other.Saying(cmp.Or(reason, "Kicked by an operator.")))
	if reason != "" {
		return fmt.Sprintf("Kicked %s from the game: '%s'", s.Player.Name, reason), nil
	}
	return fmt.Sprintf("Kicked %s from the game", s.Player.Name), nil
}

func ban(c *call) (string, error) {
	p, e := c.anyPlayer(), access.NewBan(c.sender, c.reason())
	if err := c.done(); err != nil {
		return "", err
	}
	bans := c.game.Lists().Bans
	e.Player = p
	c.awaitList(bans.Add(e))
	for _, s := range c.game.Sessions() {
		if bans.Covers(e, s.Identity()) {
			s.Kick(kick.Banned.Saying("You are banned from this server."))
		}
	}
	return fmt.Sprintf("Banned player %s", p), nil
}

func banIP(c *call) (string, error) {
	word, e := c.word(), access.NewBan(c.sender, c.reason())
	if err := c.done(); err != nil {
		return "", err
	}
	e.Address, _ = access.ParseAddress(word)
	if !e.Address.IsValid() {
		s := c.online(word)
		if s == nil {
			return "", errors.New("You have entered an invalid IP address or a player that is not online")
		}
		e.Address = s.Address()
	}
	c.awaitList(c.game.Lists().IPBans.Add(e))
	var kicked []string
	for _, s := range c.game.Sessions() {
		if s.Address() == e.Address {
			s.Kick(kick.Banned.Saying("You have been IP banned."))
			kicked = append(kicked, s.Player.Name)
		}
	}
	if len(kicked) > 0 {
		return fmt.Sprintf("Banned IP address %s belonging to %s", e, strings.Join(kicked, ", ")), nil
	}
	return fmt.Sprintf("Banned IP address %s", e), nil
}

func pardon(c *call) (string, error) {
	bans := c.game.Lists().Bans
	return c.strike(bans, c.listed(bans), "Unbanned player %s", "Could not unban player %s, who is not banned")
}

func pardonIP(c *call) (string, error) {
	address, err := access.ParseAddress(c.word())
	if err != nil {
		c.fail(errors.New("You have entered an invalid IP address"))
	}
	return c.strike(c.game.Lists().IPBans, access.Entry{Address: address}, "Unbanned IP address %s", "%s is not banned")
}

func banlist(c *call) (string, error) {
	list, what := c.game.Lists().Bans, "banned players"
	if c.more() && c.oneOf("ips", "players") == "ips" {
		list, what = c.game.Lists().IPBans, "banned IP addresses"
	}
	return c.roll(list, what)
}

func (c *call) roll(list *access.List, what string) (string, error) {
	c.quiet = true
	names := list.Names()
	return fmt.Sprintf("There are %d %s:\n%s", len(names), what, strings.Join(names, ", ")), c.done()
}

// whitelist kicks nobody who is online already, as in vanilla.
func whitelist(c *call) (string, error) {
	list := c.game.Lists().Whitelist
	switch verb := c.oneOf("on", "off", "list", "reload", "add", "remove"); verb {
	case "list":
		return c.roll(list, "whitelisted players")
	case "remove":
		return c.strike(list, c.listed(list), "Removed %s from the whitelist", "%s is not on the whitelist")
	case "add":
		p := c.anyPlayer()
		if err := c.done(); err != nil {
			return "", err
		}
		c.awaitList(list.Add(access.Entry{Player: p}))
		return fmt.Sprintf("Added %s to the whitelist", p), nil
	case "reload":
		if err := c.done(); err != nil {
			return "", err
		}
		c.waitFor = list.Reload()
		return "Reloaded the whitelist", nil
	default:
		return c.switchWhitelist(verb)
	}
}

func (c *call) switchWhitelist(state string) (string, error) {
	if err := c.done(); err != nil {
		return "", err
	}
	saving, lasting := c.game.Lists().SwitchWhitelist(state == "on")
	c.awaitList(saving)
	if !lasting {
		return fmt.Sprintf("Turned %s the whitelist until the next start, when the white-list setting decides again", state), nil
	}
	return fmt.Sprintf("Turned %s the whitelist", state), nil
}
