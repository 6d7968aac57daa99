package command

import (
	"errors"

	"mc47/internal/geom"
	"mc47/internal/play"
)

// ErrUnreadable refuses a command whose chunks the disk does not give.
var ErrUnreadable = errors.New("That place cannot be read from the disk. The server's log has the cause")

// WhenLoaded runs the rest of a command once the chunks from lo to hi are active.
// If that is not at once, the game goes on, and the sender's reply and next commands wait.
// The Result then counts the command as a success.
func (c *Call) WhenLoaded(lo, hi geom.ChunkPos, rest func() error) (err error) {
	var release func() // set once the command is held
	ended := false
	c.World.WhenActive(lo, hi, func(failure error) {
		if release != nil {
			defer release()
		}
		ended, err = true, ErrUnreadable
		if failure == nil {
			err = rest()
		}
		if release != nil && err != nil {
			c.refuse(err)
		}
	})
	if !ended {
		release = c.holdSender()
	}
	return err
}

func (c *Call) holdSender() (release func()) {
	switch {
	case c.FromOutside():
		done := make(chan struct{})
		c.waits = append(c.waits, func() { <-done })
		return func() { close(done) }
	case c.FromPlayer():
		return play.SessionOf(c.Sender.Entity.Player).HoldCommands()
	}
	return func() {}
}
