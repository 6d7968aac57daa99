package builtin

import (
	"slices"
	"strings"

	"mc47/internal/block"
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/text"
)

var stats = command.Command{
	Name: "stats", Usage: "<entity <target>|block <x> <y> <z>> <set <stat> <player> <objective>|clear <stat>>", UsageKey: "commands.stats.usage",
	Permission: command.Cheats, Repeated: afterEntity, Run: runStats,
	Suggest: command.Suggestions{"stat": command.Words(entity.CommandStatNames[:]...), "objective": (*command.Call).WritableObjectives},
}

var (
	statSet       = phrase("commands.stats.success", "Storing %s in %s of %s")
	statCleared   = phrase("commands.stats.cleared", "No longer storing %s")
	noSuchStat    = phrase("commands.stats.failed", "The stat has to be one of "+strings.Join(entity.CommandStatNames[:], ", "))
	blockKeepsNot = phrase("commands.stats.noCompatibleBlock", "The block at %s, %s, %s runs no commands")
)

func runStats(c *command.Call) error {
	err := checkStatsForm(c)
	if err != nil {
		return err
	}
	var e *entity.Entity
	var pos geom.BlockPos
	if c.Word() == "entity" {
		e = c.Entity()
	} else {
		pos = c.BlockPos()
	}
	sets, stat := c.Word() == "set", slices.Index(entity.CommandStatNames[:], c.Word())
	if stat < 0 {
		return command.Refuse(noSuchStat)
	}
	var score entity.ScoreName
	if sets {
		score = entity.ScoreName{Holder: c.Word(), Objective: c.Word()}
	}
	switch {
	case c.Failed():
		return c.Err()
	case sets && (score.Holder == "" || score.Objective == ""):
		return command.Refuse(noSuchStat)
	case e != nil:
		e.CommandStats = e.CommandStats.With(entity.CommandStat(stat), score)
	case !runsCommands(c.World.Block(pos)):
		return command.Refuse(blockKeepsNot, coordinates(pos)...)
	default:
		setBlockStat(c, pos, entity.CommandStat(stat), score)
	}
	name := text.Of(entity.CommandStatNames[stat])
	if sets {
		c.Announce(statSet.With(name, text.Of(score.Objective), text.Of(score.Holder)))
	} else {
		c.Announce(statCleared.With(name))
	}
	return nil
}

// checkStatsForm counts the words. Each form has a usage key of its own.
func checkStatsForm(c *command.Call) error {
	subject := c.Peek()
	verbAt := map[string]int{"entity": 2, "block": 4}[subject]
	if verbAt == 0 {
		return command.ErrUsage
	}
	verb := c.PeekAt(verbAt)
	needed := map[string]int{"set": verbAt + 4, "clear": verbAt + 2}[verb]
	switch {
	case c.Left() <= verbAt:
		return command.Usage("commands.stats."+subject+".usage", "")
	case needed == 0:
		return command.ErrUsage
	case c.Left() < needed:
		return command.Usage("commands.stats."+subject+"."+verb+".usage", "")
	}
	return nil
}

func runsCommands(state block.State) bool {
	return state.Is(block.CommandBlock) || state.Is(block.StandingSign) || state.Is(block.WallSign)
}

func setBlockStat(c *command.Call, pos geom.BlockPos, stat entity.CommandStat, score entity.ScoreName) {
	tags := slices.Clone(c.Blocks().DataAt(pos))
	entity.LoadCommandStats(tags).With(stat, score).Save(&tags)
	c.Blocks().LoadData(pos, tags)
}
