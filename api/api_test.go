package api_test

import (
	"slices"
	"strings"
	"testing"

	"mc47/api"
	"mc47/api/apitest"
	"mc47/internal/expect"
	"mc47/internal/servertest"
)

func TestMain(m *testing.M) { servertest.Main(m) }

// pluginOf is a plugin whose start cannot fail.
func pluginOf(start func(*api.Server)) api.Plugin {
	return api.Plugin{Name: "test", Start: func(s *api.Server) error {
		start(s)
		return nil
	}}
}

func TestAFailedListenerCancelsItsEvent(t *testing.T) {
	heard := 0
	broken := pluginOf(func(s *api.Server) {
		s.OnChat(func(e *api.ChatEvent) {
			if e.Text == "secret" {
				panic("a bug")
			}
			e.Text = strings.ToUpper(e.Text)
		})
		s.OnChat(func(*api.ChatEvent) { heard++ })
	})
	server := apitest.StartWith(t, apitest.Options{Plugins: []api.Plugin{broken}, AllowFailures: true})
	a := server.Join("A")
	a.Chat()
	a.Say("secret")
	a.Say("hello")
	server.Tick()
	expect.Equal(t, "chat", a.Chat(), []string{"<A> HELLO"})
	expect.Equal(t, "lines heard by the next listener", heard, 1)
	logged := slices.ContainsFunc(server.Log(), func(line string) bool {
		return strings.Contains(line, "a bug") && strings.Contains(line, "api_test.go") && strings.Contains(line, "plugin:test")
	})
	expect.Equal(t, "the failure is logged with its plugin and file", logged, true)
}

func TestAPlayersHandleIsStableAndSafeAfterAQuit(t *testing.T) {
	server := apitest.Start(t)
	a := server.Join("A")
	p := server.API().Player("a")
	server.Command("kill A")
	server.Tick()
	a.Respawn()
	server.Ticks(3)
	expect.Equal(t, "the same after a death", server.API().Players()[0] == p && p.Entity().Exists(), true)
	a.Leave()
	server.Tick()
	p.Tell("anybody there?")
	expect.Equal(t, "name", p.Name(), "A")
	expect.Equal(t, "gone", p.Online() || p.World() != nil || p.Entity().Exists(), false)
}
