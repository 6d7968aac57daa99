package play

import (
	"go.uber.org/zap"

	"mc47/internal/entity"
	"mc47/internal/net/packet"
	"mc47/internal/score"
	"mc47/internal/score/stat"
	"mc47/internal/text"
)

// In ticks.
const (
	statisticsPeriod = 300 // between two lists that a client asks for
	explorePeriod    = 20
)

// statistics is a player's counts. They outlast its deaths.
type statistics struct {
	*stat.Sheet
	listDue int // the session's tick from which it may ask again
}

// Statistic is one of the player's counts.
func (s *Session) Statistic(id stat.ID) int32 { return s.statistics.Get(id) }

func (r *Realm) countDeed(deed *entity.Deed) {
	s, id := SessionOf(deed.Player), deed.Stat
	turned := s.setStatistic(id, s.Statistic(id)+deed.Amount)
	r.Scores.Raise(deed.Player.Name, score.OfStat(id), deed.Amount)
	if turned {
		s.sendStatistics()
	}
}

// ResetStatistic sets one of the player's counts to 0, with the scores that follow it.
func (s *Session) ResetStatistic(id stat.ID) {
	turned := s.setStatistic(id, 0)
	s.Realm().Scores.Record(s.Player.Name, score.OfStat(id), 0)
	if turned {
		s.sendStatistics()
	}
}

// setStatistic reports whether an achievement was earned or lost by it.
func (s *Session) setStatistic(id stat.ID, value int32) (turned bool) {
	had := s.Statistic(id) > 0
	s.statistics.Set(id, value)
	if had == (s.Statistic(id) > 0) || !id.IsAchievement() {
		return false
	}
	s.Realm().scorePackets++
	if !s.game.Settings.AnnounceAchievements {
		return true
	}
	key := "chat.type.achievement"
	if had {
		key += ".taken"
	}
	s.Realm().Announce(text.Translate(key, DisplayName(s.Player), StatisticName(id)))
	return true
}

// StatisticName is a statistic or an achievement in a message.
func StatisticName(id stat.ID) text.Component {
	color := text.Gray
	switch {
	case id.Special():
		color = text.DarkPurple
	case id.IsAchievement():
		color = text.Green
	}
	name := text.Of("[").Append(text.Translate(id.String()), text.Of("]"))
	return name.Colored(color).OnHover(text.ShowAchievement, text.Of(id.String()))
}

// answerStatistics always sends a list, since the client's screen waits for one.
func (s *Session) answerStatistics() {
	if s.ticks < s.statistics.listDue {
		s.send(&packet.Statistics{})
		return
	}
	s.sendStatistics()
}

func (s *Session) sendStatistics() {
	s.statistics.listDue = s.ticks + statisticsPeriod + 1
	s.sendCounts(func(stat.Entry) bool { return true })
}

func (s *Session) sendAchievements() {
	s.sendCounts(func(e stat.Entry) bool { return e.ID.IsAchievement() && e.Value > 0 })
}

func (s *Session) sendCounts(wanted func(stat.Entry) bool) {
	var list packet.Statistics
	for _, e := range s.statistics.TakeUnsent(wanted) {
		list.Entries = append(list.Entries, packet.Statistic{Name: e.ID.String(), Value: e.Value})
	}
	s.send(&list)
}

// explore follows a player step.
func (s *Session) explore() {
	p, w := s.Player, s.zone.World
	if p.Age%explorePeriod != 0 || w.Column(p.Pos.Chunk()) == nil {
		return
	}
	if s.statistics.Explore(w.BiomeAt(p.Pos.Block()).Name) {
		p.Count(stat.ExploreAllBiomes, 1)
	}
}

// admitStatistics reads those of a player who joins. A file that makes no sense is set aside.
func (g *Game) admitStatistics(a *arrival) *stat.Sheet {
	if a.statistics != nil {
		return a.statistics
	}
	file := g.Save.AdmitStatistics(a.found)
	if file == nil {
		return &stat.Sheet{}
	}
	sheet, err := stat.Load(file)
	if err != nil {
		g.log.Warn("the player's statistics are damaged, and start anew",
			zap.String("player", a.Name), zap.String("kept", g.Save.KeepStatistics(a.UUID, file)), zap.Error(err))
		return &stat.Sheet{}
	}
	return sheet
}
