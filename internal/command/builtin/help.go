package builtin

import (
	"slices"
	"strconv"

	"mc47/internal/command"
	"mc47/internal/text"
)

var help = command.Command{
	Name: "help", Aliases: []string{"?"}, Usage: "[page or command]", UsageKey: "commands.help.usage",
	Permission: command.Anyone, Run: runHelp,
	Suggest: command.Suggestions{"page or command": (*command.Call).CommandNames},
}

const helpPageSize = 7

var (
	helpHeader = phrase("commands.help.header", "--- Page %s of %s (/help <page>) ---")
	helpFooter = phrase("commands.help.footer", "Tip: the tab key completes commands and their arguments")
)

// runHelp gives the console all pages at once, unless it asks for one.
func runHelp(c *command.Call) error {
	all := c.Permitted()
	if c.FromOutside() && !c.More() {
		tellUsages(c, all)
		return nil
	}
	_, notNumber := strconv.Atoi(c.Peek())
	if c.More() && notNumber != nil {
		cmd, err := c.Find(c.Word())
		if err != nil {
			return err
		}
		return command.Usage(cmd.UsageKey, cmd.String())
	}
	pages := slices.Collect(slices.Chunk(all, helpPageSize))
	page := c.IntOr(1, len(pages), 1)
	if c.Failed() {
		return c.Err()
	}
	c.Tell(helpHeader.With(text.Number(page), text.Number(len(pages))).Colored(text.DarkGreen))
	tellUsages(c, pages[page-1])
	if page == 1 && c.FromPlayer() {
		c.Tell(helpFooter.With().Colored(text.Green))
	}
	return nil
}

func tellUsages(c *command.Call, commands []*command.Command) {
	for _, cmd := range commands {
		c.Tell(cmd.UsageText().OnClick(text.SuggestCommand, "/"+cmd.Name+" "))
	}
}
