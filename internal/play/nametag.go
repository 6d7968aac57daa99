package play

import (
	"fmt"
	"slices"

	"mc47/internal/net/packet"
	"mc47/internal/score"
	"mc47/internal/text"
)

// MaxTagOrder is the last place in the tab list that a name tag can ask for.
const MaxTagOrder = 999

// NameTag is how all clients show a player's name. To them the player is in a team of its own,
// and so not in the save's, whose rules still hold on the server.
type NameTag struct {
	Prefix, Suffix string
	Order          int // in the tab list
	Hidden         bool
}

// tagTeam is named so that clients sort by the order. Like the sidebar's teams, it has a space.
func (s *Session) tagTeam(action packet.TeamAction) *packet.Team {
	tag := s.nameTag
	details := affixes(text.Clip(tag.Prefix, packet.MaxTeamAffix), text.Clip(tag.Suffix, packet.MaxTeamAffix))
	if tag.Hidden {
		details.NameTags = string(score.Never)
	}
	return &packet.Team{Name: fmt.Sprintf("%03d %05d", tag.Order, s.Player.ID), Action: action, TeamDetails: details, Members: []string{s.Player.Name}}
}

// SetNameTag changes the player's name tag. Nil gives it the plain one again.
func (s *Session) SetNameTag(tag *NameTag) {
	s.Realm().Later(func(g *Game) {
		switch old := s.nameTag; {
		case s.left || old != nil && tag != nil && *old == *tag:
		case tag == nil:
			g.removeNameTag(s)
		case old != nil && old.Order == tag.Order:
			s.nameTag = tag
			g.sendAll(s.tagTeam(packet.UpdateTeam))
		default:
			g.removeNameTag(s)
			s.nameTag, g.tagged[s.Player.Name] = tag, s
			g.sendAll(s.tagTeam(packet.CreateTeam))
		}
	})
}

func (g *Game) removeNameTag(s *Session) {
	if s.nameTag == nil {
		return
	}
	name := s.Player.Name
	g.sendAll(s.tagTeam(packet.RemoveTeam))
	s.nameTag = nil
	if g.tagged[name] != s { // a proxy has let in a namesake
		return
	}
	delete(g.tagged, name)
	for _, r := range g.realms {
		team := r.Scores.Holder(name).Team()
		if team != nil {
			r.sendAll(&packet.Team{Name: team.Name, Action: packet.JoinTeam, Members: []string{name}})
		}
	}
}

func (s *Session) showNameTags() {
	for _, other := range s.game.sessions {
		if other.nameTag != nil {
			s.send(other.tagTeam(packet.CreateTeam))
		}
	}
}

// leaveOutTagged takes those with name tags out of a packet about a team of the save. It reports whether that is still worth sending.
func (g *Game) leaveOutTagged(p *packet.Team) bool {
	if len(g.tagged) == 0 {
		return true
	}
	p.Members = slices.DeleteFunc(slices.Clone(p.Members), func(name string) bool { return g.tagged[name] != nil })
	return len(p.Members) > 0 || p.Action != packet.JoinTeam && p.Action != packet.LeaveTeam
}

// SetTabName replaces the player's row in everyone's tab list. The empty Chat restores it.
func (s *Session) SetTabName(name packet.Chat) {
	s.Realm().Later(func(g *Game) {
		if !s.left && s.tabName != name {
			s.tabName = name
			g.sendAll(tabList(packet.TabDisplayName, s))
		}
	})
}

// Skin is the textures property of the player's profile. It is zero if there is none.
func (s *Session) Skin() packet.Property {
	for _, property := range s.properties {
		if property.Name == "textures" {
			return property
		}
	}
	return packet.Property{}
}
