package command

import (
	"strconv"
	"strings"

	"github.com/google/uuid"

	"mc47/internal/entity"
	"mc47/internal/play"
)

func (c *Call) entityOf(id uuid.UUID) *entity.Entity {
	for _, zone := range c.Realm.Zones() {
		all := zone.Level.Entities()
		c.Spend(len(all))
		for _, e := range all {
			if e.UUID == id {
				return e
			}
		}
	}
	return nil
}

// parseUUID reads five hexadecimal numbers, as Java does. Maps rely on short ones, such as 0-0-0-0-1.
func parseUUID(word string) (id uuid.UUID, ok bool) {
	widths := [...]int{4, 2, 2, 2, 6} // in bytes
	if strings.Count(word, "-") != len(widths)-1 {
		return id, false
	}
	end := 0
	for i, group := range strings.Split(word, "-") {
		n, err := strconv.ParseUint(group, 16, 8*widths[i])
		if err != nil {
			return id, false
		}
		end += widths[i]
		for b := range widths[i] {
			id[end-1-b] = byte(n >> (8 * b))
		}
	}
	return id, true
}

// reachesAllRealms reports whether no realm is ticking while the command runs.
func (c *Call) reachesAllRealms() bool { return c.serverWide || c.FromOutside() }

// Sessions lists the players whom a command may touch.
func (c *Call) Sessions() []*play.Session {
	if c.reachesAllRealms() {
		return c.Game.Sessions()
	}
	return c.Realm.Sessions()
}

// Online finds a player by name or UUID, or returns nil. Offline, "apple" and "Apple" are two
// players, so a name in another case counts only if it can mean nobody else.
func (c *Call) Online(word string) *play.Session {
	id, isUUID := parseUUID(word)
	sessions := c.Sessions()
	c.Spend(len(sessions))
	var alike []*play.Session
	for _, s := range sessions {
		if s.Player.Name == word || isUUID && s.Player.UUID == id {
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
