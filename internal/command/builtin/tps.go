package builtin

import (
	"fmt"
	"time"

	"mc47/internal/command"
	"mc47/internal/text"
)

// Pace sums up a run of ticks.
type Pace struct {
	Ticks         int
	Span          time.Duration // from the start of the first to the start of the last
	Busy, Longest time.Duration
}

func (p Pace) String() string {
	const millisecond = float64(time.Millisecond)
	return fmt.Sprintf("Last %.0f s: %.2f TPS; a tick took %.2f ms on average, and %.2f ms at most",
		p.Span.Seconds(), float64(p.Ticks-1)/p.Span.Seconds(),
		float64(p.Busy)/millisecond/float64(p.Ticks), float64(p.Longest)/millisecond)
}

func tps(control Control) command.Command {
	return command.Command{
		Name: "tps", Permission: command.Cheats,
		Run: func(c *command.Call) error { return runTPS(c, control) },
	}
}

func runTPS(c *command.Call, control Control) error {
	c.End()
	if c.Failed() {
		return c.Err()
	}
	recent, minute := control.Pace(5*ticksPerSecond), control.Pace(60*ticksPerSecond)
	switch {
	case control.Frozen():
		c.Tell(text.Of("The game is frozen"))
	case recent.Span == 0:
		c.Tell(text.Of("Too few ticks have run to tell"))
	case recent == minute:
		c.Tell(text.Of(recent.String()))
	default:
		c.Tell(text.Of(recent.String()))
		c.Tell(text.Of(minute.String()))
	}
	return nil
}
