package builtin

import (
	"math"

	"mc47/internal/command"
	"mc47/internal/net/packet"
)

var title = command.Command{
	Name: "title", Usage: "<player> <title <json>|subtitle <json>|times <fadeIn> <stay> <fadeOut>|clear|reset>", UsageKey: "commands.title.usage",
	Permission: command.Cheats, Repeated: command.Word(1), Run: runTitle,
}

var titleSent = phrase("commands.title.success", "Title command successfully executed")

func runTitle(c *command.Call) error {
	to, p := c.Player(), &packet.Title{}
	ticks := func() int32 { return int32(c.Int(math.MinInt32, math.MaxInt32)) }
	switch c.OneOf("title", "subtitle", "times", "clear", "reset") {
	case "title":
		p.Action, p.Text = packet.ShowTitle, readJSON(c)
	case "subtitle":
		p.Action, p.Text = packet.SetSubtitle, readJSON(c)
	case "times":
		p.Action, p.FadeIn, p.Stay, p.FadeOut = packet.SetTitleTimes, ticks(), ticks(), ticks()
	case "clear":
		p.Action = packet.ClearTitle
	case "reset":
		p.Action = packet.ResetTitle
	}
	c.End()
	if c.Failed() {
		return c.Err()
	}
	to.ShowTitle(p)
	c.Announce(titleSent.With())
	return nil
}
