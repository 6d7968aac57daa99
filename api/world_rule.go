package api

import (
	"fmt"
	"strconv"
	"strings"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/text"
	"mc47/internal/world"
)

// Seed is that of the main save.
func (s *Server) Seed() int64 { return s.game.Main().Seed }

// Dimension is overworld, nether or end.
func (w *World) Dimension() string {
	if !w.Exists() {
		return ""
	}
	return w.zone.World.Dimension.Name
}

// Rule is the value of a game rule, such as keepInventory. All dimensions of a save share their rules, time and spawn point.
func (w *World) Rule(name string) string {
	if !w.Exists() {
		return ""
	}
	return w.realm.Rules[world.Rule(name)]
}

// SetRule changes one of vanilla's game rules.
func (w *World) SetRule(name, value string) error {
	if !w.Exists() {
		return ErrGone
	}
	rule := world.Rule(name)
	_, known := world.DefaultRules()[rule]
	_, notNumber := strconv.ParseInt(value, 10, 32)
	switch {
	case !known:
		return fmt.Errorf("there is no game rule %q", name)
	case rule.IsSwitch() && value != "true" && value != "false":
		return fmt.Errorf("the rule %s is true or false, not %q", name, value)
	case !rule.IsSwitch() && notNumber != nil:
		return fmt.Errorf("the rule %s is a whole number, not %q", name, value)
	}
	w.realm.SetRule(rule, value)
	return nil
}

// Time is that of day, in ticks: 6,000 is noon and 18,000 midnight.
func (w *World) Time() int {
	const day = 24000
	if !w.Exists() {
		return 0
	}
	return int(w.realm.TimeOfDay % day)
}

// SetTime changes the time of day. Players see it within a second.
func (w *World) SetTime(ticks int) {
	if w.Exists() {
		w.realm.TimeOfDay = int64(max(ticks, 0))
	}
}

// SetSpawn moves the spawn point.
func (w *World) SetSpawn(pos BlockPos) error {
	if !w.Exists() {
		return ErrGone
	}
	b, err := boxOf(pos, pos)
	if err != nil {
		return err
	}
	w.realm.SetSpawn(b.lo)
	return nil
}

// Run runs a command at the world's spawn point, with a command block's permission, for what the API has no
// method for: worldborder, weather, difficulty, or setblock with tags. The error is the command's refusal.
func (w *World) Run(line string) (reply string, err error) {
	if !w.Exists() {
		return "", ErrGone
	}
	var lines []string
	spawn := w.zone.World.Spawn
	sender := entity.Sender{
		Kind: entity.PluginSender, Name: w.server.Name(), Permission: command.Cheats,
		Level: w.zone.Level, Pos: spawn.Centre(), Block: spawn,
		Reply: func(message text.Component) { lines = append(lines, message.Plain()) },
	}
	result := w.server.scope.Host.Commands.Run(sender, line)
	return strings.Join(lines, "\n"), result.Refusal
}
