package apitest

import (
	"errors"
	"fmt"

	"mc47/api/bot"
	"mc47/internal/client"
)

// joinTicks are enough for a bot to get the chunks around it, and to land.
const joinTicks = 5

// Join brings in a bot, and runs the few ticks after which it is ready to play. As in
// vanilla, it cannot be hurt in its first three seconds. Its Tick is the server's.
func (s *Server) Join(name string) *bot.Bot {
	s.t.Helper()
	s.must(s.session.Join(name))
	step := func() error {
		s.Tick()
		return nil
	}
	s.bots[name] = client.NewStepped(name, step, func() { s.must(s.session.Leave(name)) })
	s.Ticks(joinTicks)
	return s.bots[name].Bot.(*bot.Bot)
}

// Tick runs one tick: the bots act, the server answers, and the bots see the result.
func (s *Server) Tick() {
	s.t.Helper()
	online := s.session.Players()
	for _, name := range online {
		sent := s.bots[name].Tick()
		if len(sent) > 0 {
			s.must(s.session.Send(name, sent...))
		}
	}
	received, err := s.session.Tick()
	s.readLog()
	s.must(err)
	for name, packets := range received {
		for _, p := range packets {
			err = s.bots[name].Receive(p)
			if !errors.As(err, new(client.KickedError)) {
				s.must(err)
			}
		}
	}
}

// Ticks runs several. Twenty make a second.
func (s *Server) Ticks(n int) {
	s.t.Helper()
	for range n {
		s.Tick()
	}
}

// Until runs ticks until a condition holds, and fails the test if that takes more than a limit.
func (s *Server) Until(limit int, holds func() bool) {
	s.t.Helper()
	for ticks := 0; !holds(); ticks++ {
		if ticks == limit {
			s.t.Fatal(fmt.Sprintf("the condition does not hold after %d ticks", limit))
		}
		s.Tick()
	}
}
