package builtin

import (
	"errors"
	"fmt"
	"sync/atomic"

	"mc47/internal/command"
	"mc47/internal/text"
	"mc47/internal/world/gen/locate"
)

var errSearching = errors.New("Another search is under way")

// locateNearest runs one search at a time, so that none can keep the workers from the chunks.
func locateNearest() command.Command {
	var searching atomic.Bool
	run := func(c *command.Call) error {
		name := c.Word()
		c.End()
		if c.Failed() {
			return c.Err()
		}
		if searching.Swap(true) {
			return errSearching
		}
		generator, from := c.World.Generator(), c.Sender.Pos.Block()
		c.TellAfter(func() (text.Component, error) {
			defer searching.Store(false)
			pos, err := locate.Nearest(generator, name, from)
			if err != nil {
				return text.Component{}, fmt.Errorf("Nothing found: %w", err)
			}
			return textf("The nearest %s is at x %d, z %d", name, pos.X, pos.Z), nil
		})
		return nil
	}
	return command.Command{
		Name: "locate", Usage: "<structure-or-biome>", Permission: command.Cheats, Run: run,
		Suggest: command.Suggestions{"structure-or-biome": func(*command.Call) []string { return locate.Names() }},
	}
}
