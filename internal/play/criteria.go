package play

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/net/packet"
	"mc47/internal/score"
	"mc47/internal/score/stat"
	"mc47/internal/text"
)

// keepScore gives a new realm its scoreboard, and has events feed that and the statistics.
func (r *Realm) keepScore() {
	r.Scores = score.NewBoard(&scoreAudience{send: func(p packet.Packet) {
		r.scorePackets++
		r.Game.sendOfScoreboard(p, r.sendAll, r.sessions)
	}})
	r.Events.Did.On(r.countDeed)
	r.Events.Died.On(r.countDeath)
}

// ScorePackets is how many changes of scores, teams and achievements have been sent to all.
func (r *Realm) ScorePackets() int { return r.scorePackets }

// countDeath keeps vanilla's order, which clients see in their scores.
func (r *Realm) countDeath(death *entity.Death) {
	victim, credited, killer := death.Victim.Player, death.Credited, death.Damage.By
	if victim != nil {
		r.Scores.Raise(victim.Name, score.DeathCount, 1)
	}
	if victim != nil && credited != nil {
		victim.Count(stat.EntityKilledBy(credited.Kind.Name), 1)
	}
	if credited != nil && credited.Player != nil {
		r.creditKill(credited.Player, victim)
	}
	if killer != nil && killer.Player != nil {
		killer.Player.Count(stat.KillEntity(death.Victim.Kind.Name), 1)
		countTrophy(killer.Player, death)
	}
	if victim != nil {
		victim.Count(stat.Deaths, 1)
		SessionOf(victim).ResetStatistic(stat.TimeSinceDeath)
	}
}

// countTrophy awards the achievements for kills.
func countTrophy(killer *entity.Player, death *entity.Death) {
	const longShot = 50 // blocks
	victim := death.Victim
	if mob.Hostile(victim.Kind) {
		killer.Count(stat.KillEnemy, 1)
	}
	far := victim.Pos.Sub(killer.Pos).FlatLenSq() >= longShot*longShot
	if victim.Kind == mob.SkeletonKind && death.Damage.Cause == entity.Shot && far {
		killer.Count(stat.SnipeSkeleton, 1)
	}
}

// creditKill takes a nil victim for one that is no player.
func (r *Realm) creditKill(killer, victim *entity.Player) {
	if victim == nil {
		killer.Count(stat.MobKills, 1)
		r.Scores.Raise(killer.Name, score.TotalKillCount, 1)
		return
	}
	killer.Count(stat.PlayerKills, 1)
	r.raiseByColor(victim, score.KilledByTeam, killer.Team())
	r.Scores.Raise(killer.Name, score.TotalKillCount, 1)
	r.Scores.Raise(killer.Name, score.PlayerKillCount, 1)
	r.raiseByColor(killer, score.TeamKill, victim.Team())
}

func (r *Realm) raiseByColor(p *entity.Player, criterion func(score.Color) score.Criterion, other *score.Team) {
	if other != nil && other.Color != score.NoColor {
		r.Scores.Raise(p.Name, criterion(other.Color), 1)
	}
}

func (s *Session) recordHealth(hearts float32) {
	s.Realm().Scores.Record(s.Player.Name, score.Health, int32(min(math.Ceil(float64(hearts)), math.MaxInt32)))
}

// tellOfDeath applies the visibility that the victim's team gives its death messages.
func (r *Realm) tellOfDeath(victim *entity.Player, message text.Component) {
	team := victim.Team()
	if team == nil || team.DeathMessages == score.Always {
		r.Announce(message)
		return
	}
	for _, s := range r.sessions {
		teammate := s.Player.Team() == team
		if team.DeathMessages == score.HideForOwnTeam && !teammate ||
			team.DeathMessages == score.HideForOtherTeams && teammate && s.Player != victim {
			s.Tell(message)
		}
	}
}
