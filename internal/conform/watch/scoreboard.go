package watch

import (
	"maps"

	"mc47/internal/net/packet"
)

const lastDisplaySlot = 18

type scoreboard struct {
	objectives, teams map[string]bool
	teamOf            map[string]string // by member
}

func newScoreboard() scoreboard {
	return scoreboard{objectives: map[string]bool{}, teams: map[string]bool{}, teamOf: map[string]string{}}
}

func (w *Watcher) followScoreboard(p packet.Packet) {
	switch p := p.(type) {
	case *packet.Objective:
		w.objective(p)
	case *packet.Team:
		w.team(p)
	case *packet.DisplayObjective:
		if p.Slot < 0 || p.Slot > lastDisplaySlot {
			w.find(DisplaySlot, Throws, "slot %d", p.Slot)
		}
	}
}

func (w *Watcher) objective(p *packet.Objective) {
	objectives := w.game.scoreboard.objectives
	known := objectives[p.Name]
	switch {
	case p.Action == packet.CreateObjective && known:
		w.find(ObjectiveName, Throws, "%q exists already", p.Name)
	case p.Action == packet.CreateObjective:
		objectives[p.Name] = true
	case !known && (p.Action == packet.UpdateObjective || p.Action == packet.RemoveObjective):
		w.find(ObjectiveName, Throws, "there is no objective %q", p.Name)
	case p.Action == packet.RemoveObjective:
		delete(objectives, p.Name)
	}
}

func (w *Watcher) team(p *packet.Team) {
	board := w.game.scoreboard
	known := board.teams[p.Name]
	switch {
	case p.Action == packet.CreateTeam && known:
		w.find(TeamName, Throws, "%q exists already", p.Name)
	case p.Action == packet.CreateTeam, p.Action == packet.JoinTeam && known:
		board.teams[p.Name] = true
		for _, member := range p.Members {
			board.teamOf[member] = p.Name
		}
	case !known && (p.Action == packet.UpdateTeam || p.Action == packet.RemoveTeam):
		w.find(TeamName, Throws, "there is no team %q", p.Name)
	case p.Action == packet.RemoveTeam:
		delete(board.teams, p.Name)
		maps.DeleteFunc(board.teamOf, func(_, team string) bool { return team == p.Name })
	case p.Action == packet.LeaveTeam:
		w.leaveTeam(p)
	}
}

func (w *Watcher) leaveTeam(p *packet.Team) {
	teamOf := w.game.scoreboard.teamOf
	for _, member := range p.Members {
		team, inTeam := teamOf[member]
		if !inTeam || team != p.Name {
			w.find(TeamMember, Throws, "%q is not in team %q", member, p.Name)
			return
		}
		delete(teamOf, member)
	}
}
