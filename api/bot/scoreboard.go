package bot

import (
	"cmp"
	"maps"
	"slices"

	"mc47/internal/net/packet"
)

// scoreboard is as much of a client's as its sidebar needs.
type scoreboard struct {
	shown      string
	objectives map[string]*objective
	teams      map[string]packet.TeamDetails
	teamOf     map[string]string // by member
}

type objective struct {
	title  string
	scores map[string]int32
}

func newScoreboard() scoreboard {
	return scoreboard{objectives: map[string]*objective{}, teams: map[string]packet.TeamDetails{}, teamOf: map[string]string{}}
}

func (s *scoreboard) receive(p packet.Packet) {
	switch p := p.(type) {
	case *packet.DisplayObjective:
		if p.Slot == packet.DisplayInSidebar {
			s.shown = p.Objective
		}
	case *packet.Objective:
		s.changeObjective(p)
	case *packet.Score:
		s.changeScore(p)
	case *packet.Team:
		s.changeTeam(p)
	}
}

func (s *scoreboard) changeObjective(p *packet.Objective) {
	switch {
	case !p.HasDetails():
		delete(s.objectives, p.Name)
	case s.objectives[p.Name] == nil:
		s.objectives[p.Name] = &objective{title: p.Title, scores: map[string]int32{}}
	default:
		s.objectives[p.Name].title = p.Title
	}
}

func (s *scoreboard) changeScore(p *packet.Score) {
	for name, o := range s.objectives {
		switch {
		case p.Objective != name && p.Objective != "":
		case p.HasValue():
			o.scores[p.Holder] = p.Value
		default:
			delete(o.scores, p.Holder)
		}
	}
}

func (s *scoreboard) changeTeam(p *packet.Team) {
	if p.HasDetails() {
		s.teams[p.Name] = p.TeamDetails
	}
	if p.Action == packet.RemoveTeam {
		delete(s.teams, p.Name)
		maps.DeleteFunc(s.teamOf, func(_, team string) bool { return team == p.Name })
	}
	for _, member := range p.Members {
		s.teamOf[member] = p.Name
		if p.Action == packet.LeaveTeam {
			delete(s.teamOf, member)
		}
	}
}

func (s *scoreboard) sidebar() []string {
	o := s.objectives[s.shown]
	if o == nil {
		return nil
	}
	byScore := func(a, b string) int { return cmp.Or(cmp.Compare(o.scores[b], o.scores[a]), cmp.Compare(a, b)) }
	lines := []string{uncoloured(o.title)}
	for _, holder := range slices.SortedFunc(maps.Keys(o.scores), byScore) {
		team := s.teams[s.teamOf[holder]]
		lines = append(lines, uncoloured(team.Prefix+holder+team.Suffix))
	}
	return lines
}
