package command

import (
	"errors"
	"strings"

	"go.uber.org/zap"
)

// logTyped logs a line of a player, the console or RCON before it runs, if it will be denied or if all are logged.
func (c *Call) logTyped(line string) {
	line = strings.TrimPrefix(strings.TrimSpace(line), "/")
	name, _, _ := strings.Cut(line, " ")
	_, err := c.Find(name)
	by, words := zap.String("by", c.Sender.Name), zap.String("line", line)
	switch {
	case errors.Is(err, ErrPermission):
		c.Game.Log().Warn("denied a command", by, words)
	case c.Game.Settings.Policy.LogCommands:
		c.Game.Log().Info("typed a command", by, words)
	}
}
