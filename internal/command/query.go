package command

import "mc47/internal/text"

// TellAfter answers the sender alone, once a worker has computed the answer. The game goes on meanwhile.
func (c *Call) TellAfter(work job) {
	var reply text.Component
	var err error
	compute := func() { reply, err = work() }
	answer := func() {
		if err != nil {
			c.refuse(err)
			return
		}
		c.Tell(reply)
	}
	if c.FromOutside() {
		c.line.waits = append(c.line.waits, compute, answer)
		return
	}
	c.Realm.Jobs.Go(compute, answer)
}
