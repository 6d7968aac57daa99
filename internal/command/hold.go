package command

import (
	"errors"
	"fmt"

	"mc47/internal/geom"
)

// maxHeld bounds the places that a zone loads for commands at one time.
const maxHeld = 1024

var (
	// ErrUnreadable refuses a command whose chunks the disk does not give.
	ErrUnreadable = errors.New("That place cannot be read from the disk. The server's log has the cause")

	errTooManyHeld = fmt.Errorf("Commands are waiting for %d places to load already", maxHeld)
)

// WhenLoaded runs the rest of a command once the chunks from lo to hi are active.
// If that is not at once, the game goes on, and the sender's reply and next commands wait.
// The Result then counts the command as a success.
func (c *Call) WhenLoaded(lo, hi geom.ChunkPos, rest func() error) (err error) {
	if !c.Sender.Kind.Typed() && lo == hi && c.World.Active(lo) { // a map does this in every tick
		return rest()
	}
	if c.commands.held >= maxHeld {
		return errTooManyHeld
	}
	held, ended := false, false
	c.World.WhenActive(lo, hi, func(failure error) {
		if held {
			defer c.endHold()
		}
		ended, err = true, ErrUnreadable
		if failure == nil {
			err = rest()
		}
		if held && err != nil {
			c.refuse(err)
		}
	})
	if !ended {
		held = true
		c.beginHold()
	}
	return err
}

func (c *Call) beginHold() {
	l := c.line
	c.commands.held++
	l.holds++
	switch {
	case l.holds > 1:
	case c.FromOutside():
		done := make(chan struct{})
		l.waits = append(l.waits, func() { <-done })
		l.release = func() { close(done) }
	case l.typist != nil:
		l.release = l.typist.HoldCommands()
	}
}

func (c *Call) endHold() {
	c.commands.held--
	c.line.holds--
	if c.line.holds == 0 && c.line.release != nil {
		c.line.release()
	}
}
