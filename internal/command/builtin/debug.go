package builtin

import (
	"mc47/internal/command"
	"mc47/internal/text"
)

var (
	debugStarted    = phrase("commands.debug.start", "Started timing the ticks")
	debugStopped    = phrase("commands.debug.stop", "Stopped timing the ticks after %s seconds (%s ticks)")
	debugNotStarted = phrase("commands.debug.notStarted", "Cannot stop timing what has not been started")
)

// debug times the ticks between its start and its stop, or the last minute of them.
func debug(control Control) command.Command {
	const stopped = -1
	startTick := stopped
	run := func(c *command.Call) error {
		verb := c.OneOf("start", "stop")
		c.End()
		switch {
		case c.Failed():
			return c.Err()
		case verb == "start":
			startTick = c.Game.Ticks()
			c.Announce(debugStarted.With())
			return nil
		case startTick == stopped:
			return command.Refuse(debugNotStarted)
		}
		pace := control.Pace(c.Game.Ticks() - startTick)
		startTick = stopped
		c.Announce(debugStopped.With(textf("%.2f", pace.Span.Seconds()), text.Number(pace.Ticks)))
		if pace.Span > 0 {
			c.Tell(text.Of(pace.String()))
		}
		return nil
	}
	return command.Command{
		Name: "debug", Usage: "<start|stop>", UsageKey: "commands.debug.usage",
		Permission: command.Moderators, ServerWide: true, Run: run,
	}
}
