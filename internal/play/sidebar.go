package play

import (
	"fmt"

	"mc47/internal/net/packet"
	"mc47/internal/score"
	"mc47/internal/text"
)

// SidebarLines is as many as a client shows.
const SidebarLines = 15

const (
	// sidebarName has a space, as do the names of its teams. No command can give that to one of the save's.
	sidebarName     = "own sidebar"
	lastDisplaySlot = packet.DisplayInTeamSidebar + 15
)

// sidebar is what a client has been told of a sidebar of its own. A line is a score whose holder
// is alone in a team, with the words in the team's prefix and suffix: those change without flicker.
type sidebar struct {
	title string
	lines []sidebarLine // from the top
}

type sidebarLine struct {
	words                  string
	prefix, holder, suffix string
	score                  int32
}

// splitLine gives the holder some of the words only if they would not fit otherwise.
func splitLine(index int, words string) sidebarLine {
	line := sidebarLine{words: words, holder: fmt.Sprintf("§%x§k§r", index)} // unique, and unseen
	var rest, beyond string
	line.prefix, rest = text.Cut(words, packet.MaxTeamAffix)
	if rest == "" {
		return line
	}
	rest = text.CodesAfter(line.prefix) + rest
	line.suffix, beyond = text.Cut(rest, packet.MaxTeamAffix)
	if beyond != "" {
		line.holder, rest = text.Cut(line.holder+rest, packet.MaxScoreHolder)
		line.suffix = text.Clip(rest, packet.MaxTeamAffix)
	}
	return line
}

func sidebarTeam(index int) string { return fmt.Sprint("own line ", index) }

func affixes(prefix, suffix string) packet.TeamDetails {
	return packet.TeamDetails{Prefix: prefix, Suffix: suffix, Flags: packet.TeamFriendlyFire, NameTags: string(score.Always), Color: int8(score.NoColor)}
}

// SetSidebar shows the player a sidebar in place of the save's, and sends only what has changed. It cuts what is too long.
func (s *Session) SetSidebar(title string, lines []string) {
	title, lines = text.Clip(title, packet.MaxObjectiveTitle), lines[:min(len(lines), SidebarLines)]
	objective := packet.Objective{Name: sidebarName, Action: packet.UpdateObjective, Title: title, Type: "integer"}
	if s.sidebar == nil {
		s.sidebar, objective.Action = &sidebar{title: title}, packet.CreateObjective
		s.send(&objective)
		s.send(&packet.DisplayObjective{Slot: packet.DisplayInSidebar, Objective: sidebarName})
		s.eachSavedSidebar(func(slot int8, _ *score.Objective) { s.keepSidebar(slot) })
	}
	if s.sidebar.title != title {
		s.sidebar.title = title
		s.send(&objective)
	}
	s.shortenSidebar(len(lines))
	for i, words := range lines {
		s.setSidebarLine(i, words, int32(len(lines)-i))
	}
}

func (s *Session) setSidebarLine(index int, words string, value int32) {
	bar := s.sidebar
	if index == len(bar.lines) {
		bar.lines = append(bar.lines, sidebarLine{})
		s.send(&packet.Team{Name: sidebarTeam(index), Action: packet.CreateTeam, TeamDetails: affixes("", "")})
	}
	old := bar.lines[index]
	if old.words == words && old.score == value {
		return
	}
	line, team := splitLine(index, words), sidebarTeam(index)
	line.score = value
	bar.lines[index] = line
	if line.prefix != old.prefix || line.suffix != old.suffix {
		s.send(&packet.Team{Name: team, Action: packet.UpdateTeam, TeamDetails: affixes(line.prefix, line.suffix)})
	}
	if line.holder != old.holder {
		s.send(&packet.Team{Name: team, Action: packet.JoinTeam, Members: []string{line.holder}})
	}
	if line.holder != old.holder || line.score != old.score {
		s.send(&packet.Score{Holder: line.holder, Action: packet.SetScore, Objective: sidebarName, Value: value})
	}
	if line.holder != old.holder && old.holder != "" {
		s.send(&packet.Score{Holder: old.holder, Action: packet.RemoveScore})
		s.send(&packet.Team{Name: team, Action: packet.LeaveTeam, Members: []string{old.holder}})
	}
}

func (s *Session) shortenSidebar(lines int) {
	bar := s.sidebar
	for last := len(bar.lines) - 1; last >= lines; last-- {
		s.send(&packet.Score{Holder: bar.lines[last].holder, Action: packet.RemoveScore})
		s.send(&packet.Team{Name: sidebarTeam(last), Action: packet.RemoveTeam})
		bar.lines = bar.lines[:last]
	}
}

// RemoveSidebar gives the player the save's sidebar again, if that has one.
func (s *Session) RemoveSidebar() {
	if s.sidebar == nil {
		return
	}
	s.shortenSidebar(0)
	s.sidebar = nil
	s.send(&packet.Objective{Name: sidebarName, Action: packet.RemoveObjective})
	s.eachSavedSidebar(func(slot int8, o *score.Objective) { s.send(&packet.DisplayObjective{Slot: slot, Objective: o.Name}) })
}

func isSidebar(slot int8) bool {
	return slot == packet.DisplayInSidebar || slot >= packet.DisplayInTeamSidebar
}

func (s *Session) eachSavedSidebar(visit func(slot int8, o *score.Objective)) {
	for slot := range int8(lastDisplaySlot + 1) {
		o := s.Realm().Scores.Displayed(score.Slot(slot))
		if o != nil && isSidebar(slot) {
			visit(slot, o)
		}
	}
}

// keepSidebar takes back a slot that the save's scoreboard has just been given.
func (s *Session) keepSidebar(slot int8) {
	if s.sidebar != nil && isSidebar(slot) {
		s.send(&packet.DisplayObjective{Slot: slot, Objective: sidebarName})
	}
}

// sendOfScoreboard sends a packet of the save's scoreboard, so that it disturbs no sidebar or name tag.
func (g *Game) sendOfScoreboard(p packet.Packet, send func(packet.Packet), receivers []*Session) {
	team, isTeam := p.(*packet.Team)
	if isTeam && !g.leaveOutTagged(team) {
		return
	}
	send(p)
	display, isDisplay := p.(*packet.DisplayObjective)
	if !isDisplay {
		return
	}
	for _, s := range receivers {
		s.keepSidebar(display.Slot)
	}
}
