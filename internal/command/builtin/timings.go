package builtin

import (
	"errors"

	"mc47/internal/command"
	"mc47/internal/text"
	"mc47/internal/timing"
)

var timings = command.Command{
	Name: "timings", Usage: "start [seconds] OR /timings report", Permission: command.Moderators, ServerWide: true, Run: runTimings,
}

const (
	usualSample, longestSample = 10, 600 // seconds
	timingsRows                = 5
)

var errNoTimings = errors.New("Nothing has been sampled yet. Run timings start")

func runTimings(c *command.Call) error {
	verb, seconds := c.OneOf("start", "report"), usualSample
	if verb == "start" && c.More() {
		seconds = c.Int(1, longestSample)
	}
	c.End()
	if c.Failed() {
		return c.Err()
	}
	if verb == "report" {
		return tellTimings(c, c.Game.Timings(timingsRows))
	}
	c.Game.StartTimings(seconds * ticksPerSecond)
	c.Announce(textf("Sampling the next %d ticks. Read the result with timings report", seconds*ticksPerSecond))
	return nil
}

func tellTimings(c *command.Call, report timing.Report) error {
	if report.Wanted == 0 {
		return errNoTimings
	}
	c.Tell(textf("%d of %d ticks are sampled. A tick took %.3f ms, of which:", report.Ticks, report.Wanted, report.Tick))
	for _, list := range report.Lists {
		if len(list.Rows) > 0 {
			c.Tell(text.Of(list.Title).Colored(text.Yellow))
		}
		for _, row := range list.Rows {
			c.Tell(textf("  %.3f ms: %s", row.Took, row.Name))
		}
	}
	return nil
}
