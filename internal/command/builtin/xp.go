package builtin

import (
	"math"
	"strings"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/text"
)

var xp = command.Command{
	Name: "xp", Usage: "<amount> [player] OR /xp <amount>L [player]", UsageKey: "commands.xp.usage",
	Permission: command.Cheats, Repeated: command.Word(2), Run: runXP,
}

var (
	pointsGiven    = phrase("commands.xp.success", "Given %s experience to %s")
	levelsGiven    = phrase("commands.xp.success.levels", "Given %s levels to %s")
	levelsTaken    = phrase("commands.xp.success.negative.levels", "Taken %s levels from %s")
	negativePoints = phrase("commands.xp.failure.widthdrawXp", "Cannot give player negative experience points")
)

func runXP(c *command.Call) error {
	digits, levels := strings.CutSuffix(strings.ToUpper(c.Word()), "L")
	amount, s := c.ParseInt(digits, math.MinInt32, math.MaxInt32), c.PlayerOrSelf()
	if c.Failed() {
		return c.Err()
	}
	p := s.Player
	if levels {
		giveLevels(c, p, amount)
		return nil
	}
	c.Count(entity.QueryResult, p.Experience.Total)
	if amount < 0 {
		return command.Refuse(negativePoints)
	}
	p.GiveExperience(amount)
	c.Announce(pointsGiven.With(text.Number(amount), text.Of(p.Name)))
	return nil
}

func giveLevels(c *command.Call, p *entity.Player, levels int) {
	c.Count(entity.QueryResult, p.Experience.Level)
	p.GiveLevels(levels)
	if levels < 0 {
		c.Announce(levelsTaken.With(text.Number(-levels), text.Of(p.Name)))
	} else {
		c.Announce(levelsGiven.With(text.Number(levels), text.Of(p.Name)))
	}
}
