package play

import (
	"runtime"
	"time"

	"mc47/internal/jobs"
	"mc47/internal/timing"
)

// worthAHelper is the work for which another core is woken. That takes some tens of microseconds.
const worthAHelper = 200 * time.Microsecond

// crew ticks groups of realms on several goroutines. A clock decides how many
// that are, and so who ticks a group, but nothing of what the group does.
type crew struct {
	most  int           // goroutines, with the game's own
	worth time.Duration // see worthAHelper

	groups []*Realm // the first of each
}

// newCrew gives a recorded game one goroutine, since a journal has one order.
func newCrew(recorded bool) *crew {
	c := &crew{most: runtime.GOMAXPROCS(0), worth: worthAHelper}
	if recorded {
		c.most = 1
	}
	return c
}

// tick passes a realm's panic on once no realm is ticking, so that the game can be saved.
func (c *crew) tick(groups []*Realm) {
	c.groups = groups
	clear(groups[len(groups):cap(groups)]) // arenas that are gone
	jobs.ShareAmong(1+c.helpersWanted(), len(groups), c.tickGroup)
}

// helpersWanted goes by the last tick. The longest group is work that no helper can shorten.
func (c *crew) helpersWanted() int {
	var all, longest time.Duration
	for _, first := range c.groups {
		all += first.groupTook
		longest = max(longest, first.groupTook)
	}
	wanted := min(c.most, len(c.groups)) - 1
	for wanted > 0 && all-longest < times(wanted, c.worth) {
		wanted--
	}
	return wanted
}

func (c *crew) tickGroup(group int) {
	first, began := c.groups[group], timing.Now()
	for r := first; r != nil; r = r.grouping.next {
		r.takeTurn()
	}
	first.groupTook = began.Since()
}
