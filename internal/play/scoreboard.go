package play

import (
	"slices"

	"mc47/internal/net/packet"
	"mc47/internal/score"
)

// membersPerPacket keeps a team's packet far below the longest that a client takes.
const membersPerPacket = 4096

// scoreAudience turns the changes of a scoreboard into packets, for a realm or for one player.
type scoreAudience struct {
	send  func(packet.Packet)
	spare packet.Score // maps set scores in every tick
}

func (a *scoreAudience) ObjectiveShown(o *score.Objective) {
	a.send(&packet.Objective{Name: o.Name, Action: packet.CreateObjective, Title: o.Title, Type: o.RenderType()})
}

func (a *scoreAudience) ObjectiveHidden(o *score.Objective) {
	a.send(&packet.Objective{Name: o.Name, Action: packet.RemoveObjective})
}

func nameOrNone(o *score.Objective) string {
	if o == nil {
		return ""
	}
	return o.Name
}

func (a *scoreAudience) SlotChanged(slot score.Slot, o *score.Objective) {
	a.send(&packet.DisplayObjective{Slot: int8(slot), Objective: nameOrNone(o)})
}

func (a *scoreAudience) ScoreSet(holder string, o *score.Objective, value int32) {
	a.spare = packet.Score{Holder: holder, Action: packet.SetScore, Objective: o.Name, Value: value}
	a.send(&a.spare)
}

func (a *scoreAudience) ScoreReset(holder string, o *score.Objective) {
	a.spare = packet.Score{Holder: holder, Action: packet.RemoveScore, Objective: nameOrNone(o)}
	a.send(&a.spare)
}

func teamDetails(t *score.Team) packet.TeamDetails {
	details := packet.TeamDetails{Title: t.Title, Prefix: t.Prefix, Suffix: t.Suffix, NameTags: string(t.NameTags), Color: int8(t.Color)}
	if t.FriendlyFire {
		details.Flags |= packet.TeamFriendlyFire
	}
	if t.SeesInvisibleFriends {
		details.Flags |= packet.TeamSeesInvisibleFriends
	}
	return details
}

func (a *scoreAudience) TeamAdded(t *score.Team) {
	members := t.Members()
	first := min(len(members), membersPerPacket)
	a.send(&packet.Team{Name: t.Name, Action: packet.CreateTeam, TeamDetails: teamDetails(t), Members: members[:first]})
	for more := range slices.Chunk(members[first:], membersPerPacket) {
		a.send(&packet.Team{Name: t.Name, Action: packet.JoinTeam, Members: more})
	}
}

func (a *scoreAudience) TeamChanged(t *score.Team) {
	a.send(&packet.Team{Name: t.Name, Action: packet.UpdateTeam, TeamDetails: teamDetails(t)})
}

func (a *scoreAudience) TeamRemoved(t *score.Team) {
	a.send(&packet.Team{Name: t.Name, Action: packet.RemoveTeam})
}

func (a *scoreAudience) Joined(t *score.Team, holder string) {
	a.send(&packet.Team{Name: t.Name, Action: packet.JoinTeam, Members: []string{holder}})
}

func (a *scoreAudience) Left(t *score.Team, holder string) {
	a.send(&packet.Team{Name: t.Name, Action: packet.LeaveTeam, Members: []string{holder}})
}

func (s *Session) showScoreboard() {
	send := func(p packet.Packet) { s.game.sendOfScoreboard(p, s.send, []*Session{s}) }
	s.Realm().Scores.Show(&scoreAudience{send: send})
}

func (s *Session) hideScoreboard() { s.Realm().Scores.Hide(&scoreAudience{send: s.send}) }
