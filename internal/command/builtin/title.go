package builtin

import (
	"math"
	"strings"

	"mc47/internal/command"
	"mc47/internal/net/packet"
)

var title = command.Command{
	Name: "title", Usage: "<player> <title <json>|subtitle <json>|times <fadeIn> <stay> <fadeOut>|clear|reset>", UsageKey: "commands.title.usage",
	Permission: command.Cheats, Repeated: command.Word(1), Run: runTitle,
}

var titleSent = phrase("commands.title.success", "Title command successfully executed")

func runTitle(c *command.Call) error {
	if c.Left() < 2 {
		return command.ErrUsage
	}
	p, err := titleForm(strings.ToLower(c.PeekAt(1)), c.Left()-2)
	if err != nil {
		return err
	}
	to := c.Player()
	c.Word()
	ticks := func() int32 { return int32(c.Int(math.MinInt32, math.MaxInt32)) }
	switch p.Action {
	case packet.ShowTitle, packet.SetSubtitle:
		p.Text = packet.ChatOf(c.JSON(to))
	case packet.SetTitleTimes:
		p.FadeIn, p.Stay, p.FadeOut = ticks(), ticks(), ticks()
	}
	if c.Failed() {
		return c.Err()
	}
	c.Spend(command.WorkPerPacket)
	to.ShowTitle(p)
	c.Announce(titleSent.With())
	return nil
}

// titleForm checks the number of words after a verb. As in vanilla, an unknown verb is "title".
func titleForm(verb string, words int) (*packet.Title, error) {
	p, fits := &packet.Title{Action: packet.ShowTitle}, words > 0
	key := "commands.title.usage.title"
	switch verb {
	case "subtitle":
		p.Action = packet.SetSubtitle
	case "times":
		p.Action, fits, key = packet.SetTitleTimes, words == 3, "commands.title.usage.times"
	case "clear":
		p.Action, fits, key = packet.ClearTitle, words == 0, "commands.title.usage"
	case "reset":
		p.Action, fits, key = packet.ResetTitle, words == 0, "commands.title.usage"
	}
	if !fits {
		return nil, command.Usage(key, "")
	}
	return p, nil
}
