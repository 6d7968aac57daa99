package api

import (
	"math"

	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/text"
)

// Title is large text in the middle of a player's screen.
type Title struct {
	// Text is the upper line.
	Text string
	// Subtitle is the smaller one below.
	Subtitle string
	// FadeIn and the next two are in ticks. All left at 0, they are 10, 70 and 20.
	FadeIn, Stay, FadeOut int
}

// ShowTitle replaces the title that the player sees. The empty Title clears it.
func (p *Player) ShowTitle(title Title) {
	if !p.Online() {
		return
	}
	ticks := func(n int) int32 { return int32(max(0, min(n, math.MaxInt32/3))) }
	times := packet.Title{Action: packet.SetTitleTimes, FadeIn: ticks(title.FadeIn), Stay: ticks(title.Stay), FadeOut: ticks(title.FadeOut)}
	if times.FadeIn+times.Stay+times.FadeOut == 0 {
		times.FadeIn, times.Stay, times.FadeOut = 10, 70, 20
	}
	p.session.Send(&times)
	p.session.Send(&packet.Title{Action: packet.SetSubtitle, Text: packet.ChatOf(chatOf(title.Subtitle))})
	p.session.Send(&packet.Title{Action: packet.ShowTitle, Text: packet.ChatOf(chatOf(title.Text))})
	p.claim(play.ClaimTitle, func(s *play.Session) { s.Send(&packet.Title{Action: packet.ResetTitle}) })
}

// ShowActionBar shows a line above the player's hotbar, for three seconds.
func (p *Player) ShowActionBar(line string) {
	const aboveHotbar = 2
	if p.Online() {
		p.session.Send(&packet.Message{Message: packet.ChatOf(chatOf(line)), Position: aboveHotbar})
	}
}

// SetSidebar shows the player a sidebar of its own, in place of the save's. Call it as often as you like:
// only changes are sent, and they do not flicker. It has up to 15 lines, which may be empty or equal.
// A title is cut at 32 characters, and a line at about 60.
func (p *Player) SetSidebar(title string, lines []string) {
	if p.Online() {
		p.session.SetSidebar(title, lines)
		p.claim(play.ClaimSidebar, (*play.Session).RemoveSidebar)
	}
}

// RemoveSidebar undoes SetSidebar.
func (p *Player) RemoveSidebar() {
	if p.Online() {
		p.session.RemoveSidebar()
	}
}

// NameTag is how everyone sees a player's name, above its head and in the tab list.
type NameTag struct {
	// Prefix comes before the name, and colours it. It is cut at 16 characters.
	Prefix string
	// Suffix follows it, and is cut likewise.
	Suffix string
	// Order sorts the tab list, from 0 to 999. Players without a tag come first.
	Order int
	// Hidden shows nothing above the head.
	Hidden bool
}

// SetNameTag changes the player's name tag. Clients then do not show it in its team of the save. The empty NameTag undoes that.
func (p *Player) SetNameTag(tag NameTag) {
	if !p.Online() {
		return
	}
	var shown *play.NameTag
	if tag != (NameTag{}) {
		shown = &play.NameTag{Prefix: tag.Prefix, Suffix: tag.Suffix, Order: max(0, min(tag.Order, play.MaxTagOrder)), Hidden: tag.Hidden}
	}
	p.session.SetNameTag(shown)
	p.claim(play.ClaimNameTag, func(s *play.Session) { s.SetNameTag(nil) })
}

// SetTabName replaces the player's row in everyone's tab list. The empty string undoes that.
func (p *Player) SetTabName(name string) {
	const longest = 256 // each join sends all of them
	if !p.Online() {
		return
	}
	var shown packet.Chat
	if name != "" {
		shown = packet.ChatOf(chatOf(text.Clip(name, longest)))
	}
	p.session.SetTabName(shown)
	p.claim(play.ClaimTabName, func(s *play.Session) { s.SetTabName("") })
}

// SetTabHeader sets the texts above and below this player's tab list, which may have several lines.
func (p *Player) SetTabHeader(header, footer string) {
	if p.Online() {
		p.session.Send(tabHeader(header, footer))
		p.claim(play.ClaimTabHeader, func(s *play.Session) { s.Send(tabHeader("", "")) })
	}
}

func tabHeader(header, footer string) *packet.TabHeader {
	return &packet.TabHeader{Header: packet.ChatOf(chatOf(header)), Footer: packet.ChatOf(chatOf(footer))}
}
