package main

import (
	"errors"
	"fmt"
	"slices"

	"mc47/api"
)

// lobby gathers players in the main world, and starts a match whenever there are enough.
type lobby struct {
	server   *api.Server
	settings settings
	template *api.Template
	shop     *api.Menu

	waiting     []*api.Player
	secondsLeft int
	matches     map[*api.Player]*match
}

func start(server *api.Server) error {
	s, err := readSettings(server)
	if err != nil {
		return err
	}
	template, err := buildMap(server, s.Distance)
	if err != nil {
		return err
	}
	l := &lobby{server: server, settings: s, template: template, secondsLeft: s.Countdown, matches: map[*api.Player]*match{}}
	l.shop, err = newShop(server, l.buy)
	if err != nil {
		return err
	}
	server.Every(second, l.countDown)
	server.OnJoin(func(e *api.JoinEvent) {
		e.Player.TellRich(api.Text{Text: api.Gold + "Click here to play bed wars.", Run: "/bedwars join"})
	})
	server.OnQuit(func(e *api.QuitEvent) { l.withdraw(e.Player) })
	_, err = server.Command(api.Command{Name: "bedwars", Aliases: []string{"bw"}, Subcommands: []api.Command{
		{Name: "join", PlayersOnly: true, Run: l.join},
		{Name: "leave", PlayersOnly: true, Run: l.leave},
		{Name: "wins", PlayersOnly: true, Run: l.tellWins},
		{Name: "start", Permission: "bedwars.start", Run: func(*api.Call) error { return l.startMatch() }},
	}})
	return err
}

func (l *lobby) join(c *api.Call) error {
	p := c.Player()
	if l.matches[p] != nil || slices.Contains(l.waiting, p) {
		return errors.New("you have joined already")
	}
	l.waiting = append(l.waiting, p)
	c.Reply(fmt.Sprintf("%sYou are in the queue, with %d in all.", api.Green, len(l.waiting)))
	return nil
}

func (l *lobby) leave(c *api.Call) error {
	l.withdraw(c.Player())
	c.Reply("You have left bed wars.")
	return nil
}

func (l *lobby) withdraw(p *api.Player) {
	l.waiting = slices.DeleteFunc(l.waiting, func(other *api.Player) bool { return other == p })
	m := l.matches[p]
	if m != nil {
		m.leave(p)
	}
}

func (l *lobby) countDown() {
	if len(l.waiting) < 2*l.settings.TeamSize {
		l.secondsLeft = l.settings.Countdown
		return
	}
	l.secondsLeft--
	if l.secondsLeft > 0 {
		for _, p := range l.waiting {
			p.ShowActionBar(fmt.Sprintf("%sBed wars starts in %d", api.Yellow, l.secondsLeft))
		}
		return
	}
	l.warn(l.startMatch())
}

func (l *lobby) startMatch() error {
	if len(l.waiting) < 2 {
		return errors.New("a match takes two players")
	}
	l.secondsLeft = l.settings.Countdown
	count := min(len(l.waiting), len(colours)*l.settings.TeamSize)
	m, err := newMatch(l)
	if err != nil {
		return err
	}
	m.begin(l.waiting[:count])
	l.waiting = slices.Delete(l.waiting, 0, count)
	return nil
}

func (l *lobby) wins(p *api.Player) (wins int, err error) {
	_, err = l.server.Store().Get("wins/"+p.UUID(), &wins)
	return wins, err
}

func (l *lobby) countWin(p *api.Player) error {
	wins, err := l.wins(p)
	if err != nil {
		return err
	}
	return l.server.Store().Set("wins/"+p.UUID(), wins+1)
}

func (l *lobby) tellWins(c *api.Call) error {
	wins, err := l.wins(c.Player())
	if err == nil {
		c.Reply(fmt.Sprintf("Your wins: %d", wins))
	}
	return err
}

// warn is for what goes wrong where there is nobody to tell.
func (l *lobby) warn(errs ...error) {
	err := errors.Join(errs...)
	if err != nil {
		l.server.Warn(err.Error())
	}
}
