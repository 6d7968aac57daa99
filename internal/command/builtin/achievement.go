package builtin

import (
	"slices"
	"strings"

	"mc47/internal/command"
	"mc47/internal/play"
	"mc47/internal/score/stat"
	"mc47/internal/text"
)

var achievement = command.Command{
	Name: "achievement", Usage: "<give|take> <statistic> [player]", UsageKey: "commands.achievement.usage",
	Permission: command.Cheats, Repeated: command.Word(3), Run: runAchievement,
	Suggest: command.Suggestions{"statistic": command.Words(stat.Names()...)},
}

var (
	noSuchStatistic = phrase("commands.achievement.unknownAchievement", "There is no achievement or statistic named '%s'")
	alreadyAchieved = phrase("commands.achievement.alreadyHave", "%s already has %s")
	notAchieved     = phrase("commands.achievement.dontHave", "%s does not have %s")
	gaveOne         = phrase("commands.achievement.give.success.one", "Gave %s %s")
	gaveAll         = phrase("commands.achievement.give.success.all", "Gave %s all achievements")
	tookOne         = phrase("commands.achievement.take.success.one", "Took %s from %s")
	tookAll         = phrase("commands.achievement.take.success.all", "Took all achievements from %s")
)

func runAchievement(c *command.Call) error {
	verb, name := strings.ToLower(c.Word()), c.Word()
	id := stat.Named(name)
	if id == stat.None && name != command.Wildcard {
		c.Fail(command.Refuse(noSuchStatistic, text.Of(name)))
	}
	s := c.PlayerOrSelf()
	switch {
	case c.Failed():
		return c.Err()
	case verb != "give" && verb != "take":
		return command.ErrUsage
	}
	return c.ChangeScoreboard(func() error {
		switch {
		case id == stat.None:
			changeAllAchievements(c, s, verb == "give")
			return nil
		case verb == "give":
			return giveStatistic(c, s, id)
		}
		return takeStatistic(c, s, id)
	})
}

func changeAllAchievements(c *command.Call, s *play.Session, give bool) {
	if give {
		for _, id := range stat.Achievements() {
			s.Player.Count(id, 1)
		}
		c.Announce(gaveAll.With(text.Of(s.Player.Name)))
		return
	}
	for _, id := range slices.Backward(stat.Achievements()) {
		s.ResetStatistic(id)
	}
	c.Announce(tookAll.With(text.Of(s.Player.Name)))
}

func giveStatistic(c *command.Call, s *play.Session, id stat.ID) error {
	player := text.Of(s.Player.Name)
	if id.IsAchievement() && s.Statistic(id) > 0 {
		return command.Refuse(alreadyAchieved, player, play.StatisticName(id))
	}
	line := []stat.ID{id}
	for ancestor := id.Parent(); ancestor != stat.None && s.Statistic(ancestor) <= 0; ancestor = ancestor.Parent() {
		line = append(line, ancestor)
	}
	for _, due := range slices.Backward(line) {
		s.Player.Count(due, 1)
	}
	c.Announce(gaveOne.With(player, play.StatisticName(id)))
	return nil
}

func takeStatistic(c *command.Call, s *play.Session, id stat.ID) error {
	player := text.Of(s.Player.Name)
	if id.IsAchievement() && s.Statistic(id) <= 0 {
		return command.Refuse(notAchieved, player, play.StatisticName(id))
	}
	for _, other := range stat.Achievements() {
		if descends(other, id) && s.Statistic(other) > 0 {
			s.ResetStatistic(other)
		}
	}
	s.ResetStatistic(id)
	c.Announce(tookOne.With(play.StatisticName(id), player))
	return nil
}

func descends(id, from stat.ID) bool {
	parent := id.Parent()
	return parent != stat.None && (parent == from || descends(parent, from))
}
