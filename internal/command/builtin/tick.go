package builtin

import (
	"encoding/json"
	"math"

	"mc47/internal/command"
	"mc47/internal/text"
)

// tickStatus is the reply of every tick command. With it a driver knows when its
// packets have arrived, and when it has read all that a tick sent.
type tickStatus struct {
	Tick    int                     `json:"tick"`
	Frozen  bool                    `json:"frozen"`
	Logins  int                     `json:"logins"`
	Players map[string]packetCounts `json:"players"`
}

type packetCounts struct {
	In  int `json:"in"`
	Out int `json:"out"`
}

func tick(control Control) command.Command {
	return command.Command{
		Name: "tick", Usage: "<freeze|unfreeze|status|step [ticks]>",
		Permission: command.ConsoleOnly, ServerWide: true,
		Run: func(c *command.Call) error { return runTick(c, control) },
	}
}

func runTick(c *command.Call, control Control) error {
	verb, ticks := c.OneOf("freeze", "unfreeze", "step", "status"), 1
	if verb == "step" && c.More() {
		ticks = c.Int(1, math.MaxInt32)
	}
	c.End()
	if c.Failed() {
		return c.Err()
	}
	switch verb {
	case "freeze", "unfreeze":
		control.SetFrozen(verb == "freeze")
	case "step":
		control.Step(ticks)
	}

	status := tickStatus{c.Game.Ticks(), control.Frozen(), c.Game.Logins(), map[string]packetCounts{}}
	for _, s := range c.Game.Sessions() {
		in, out := s.Counts()
		status.Players[s.Player.Name] = packetCounts{in, out}
	}
	reply, err := json.Marshal(status)
	if err != nil {
		return err
	}
	c.Tell(text.Of(string(reply)))
	return nil
}
