package command

import (
	"mc47/internal/text"
)

// job is work off the game's goroutine, which a reply has to wait for.
type job func() (reply text.Component, err error)

// AnnounceAfter is Announce, once some work on the disk has succeeded. The game goes on meanwhile.
func (c *Call) AnnounceAfter(reply text.Component, work func() error) {
	if c.FromOutside() {
		c.waitOutside(reply, func() (text.Component, error) { return reply, work() })
		return
	}
	var err error
	c.Realm.Jobs.Await(func() { err = work() }, func() { c.report(reply, err) })
}

// AnnounceLongJob is for work so long that not even a stepped or recorded tick may wait for
// it. A player is first told that it has begun. between runs a function between two ticks.
func (c *Call) AnnounceLongJob(begun text.Component, work job, between func(func())) {
	if c.FromOutside() {
		c.waitOutside(begun, work)
		return
	}
	c.Tell(begun)
	go func() {
		reply, err := work()
		between(func() { c.report(reply, err) })
	}()
}

func (c *Call) report(reply text.Component, err error) {
	if err != nil {
		c.refuse(err)
	} else {
		c.Announce(reply)
	}
}

// waitOutside leaves a job to the goroutine of the console or RCON. Operators are
// told at once, so that no packet depends on how long the job takes.
func (c *Call) waitOutside(forOperators text.Component, work job) {
	c.tellOperators(forOperators)
	logged := c.logged()
	c.line.waits = append(c.line.waits, func() {
		reply, err := work()
		if err != nil {
			reply = reasonOf(err)
		} else if logged {
			c.log(reply)
		}
		c.Sender.Reply(reply)
	})
}
