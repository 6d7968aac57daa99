package api_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/zap"

	"mc47/api"
	"mc47/api/apitest"
	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/plugin"
	"mc47/internal/server"
	"mc47/internal/servertest"
)

func TestTimersAndWorkRunOnTheirTicks(t *testing.T) {
	srv := apitest.Start(t)
	s := srv.API()
	var ran []string
	began := s.Ticks()
	note := func(what string) func() {
		return func() { ran = append(ran, fmt.Sprint(what, s.Ticks()-began)) }
	}
	arena := must(s.NewArena(nil))
	cancel := s.Every(2, note("every"))
	s.After(2, note("after"))
	s.After(5, cancel)
	s.After(0, note("next"))
	arena.Every(3, note("arena"))
	s.After(4, arena.Drop)
	worked := false
	s.Async(func() { worked = true }, note("then"))
	srv.Ticks(8)
	expect.Equal(t, "order", ran, []string{"then1", "next1", "every2", "after2", "arena3", "every4"})
	expect.Equal(t, "worked", worked, true)
}

// version registers one of everything, and notes what runs.
func version(name string, ran *[]string, failure error) api.Plugin {
	return api.Plugin{Name: "test", Start: func(s *api.Server) error {
		note := func(what string) { *ran = append(*ran, name+" "+what) }
		must(s.NewArena(nil))
		s.Every(1, func() { note("timer") })
		s.OnChat(func(*api.ChatEvent) { note("listener") })
		must(s.Command(api.Command{Name: "mine", Run: func(*api.Call) error {
			note("command")
			return nil
		}}))
		return failure
	}}
}

func TestAReloadLeavesNothingOfTheVersionThatLoses(t *testing.T) {
	var ran []string
	env := servertest.StartWith(t, []api.Plugin{version("old", &ran, nil)})
	a, host := env.Connect("A"), env.Server.Plugins()
	expectRunning := func(want []string, realms int) {
		t.Helper()
		ran = nil
		a.Send(&packet.Say{Message: "hi"}, &packet.Say{Message: "/mine"})
		env.Tick()
		expect.Equal(t, "what ran", ran, want)
		expect.Equal(t, "realms", len(host.Game.Realms()), realms)
	}
	env.Server.Between(func(*play.Game) {
		err := host.Reload(plugin.Define(version("broken", &ran, errors.New("no luck"))))
		expect.Contains(t, "the error", fmt.Sprint(err), "plugin test cannot be loaded: no luck")
	})
	expectRunning([]string{"old timer", "old listener", "old command"}, 2)
	env.Server.Between(func(*play.Game) { expect.NoError(t, host.Reload(plugin.Define(version("new", &ran, nil)))) })
	expectRunning([]string{"new timer", "new listener", "new command"}, 2)
	env.Server.Between(func(*play.Game) { host.Unload("test") })
	expectRunning(nil, 1)
}

func TestAPluginThatCannotLoadStopsTheStart(t *testing.T) {
	type options struct{ Size int }
	settings := api.Plugin{Name: "test", Start: func(s *api.Server) error { return s.Settings(&options{}) }}
	for want, c := range map[string]struct {
		plugin     api.Plugin
		file, text string
	}{
		"a bug":                         {plugin: pluginOf(func(*api.Server) { panic("a bug") })},
		"no name for a plugin":          {plugin: api.Plugin{Name: "../test", Start: settings.Start}},
		"line 2: field sise not found":  {settings, "plugins/test/config.yaml", "\ufeffsize: 1\r\nsise: 2\r\n"},
		"plugindata/test.json is damag": {settings, "world/plugindata/test.json", `{"a": `},
	} {
		env := servertest.Start(t)
		env.Stop()
		if c.file != "" {
			path := filepath.Join(env.Config.Dir, c.file)
			expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
			expect.NoError(t, os.WriteFile(path, []byte(c.text), 0o666))
		}
		_, err := server.Start(env.Config, zap.NewNop(), plugin.Define(c.plugin))
		expect.Contains(t, "the error", filepath.ToSlash(fmt.Sprint(err)), want)
		env.Restart(func(c *config.Config) { expect.NoError(t, os.RemoveAll(filepath.Join(c.Dir, "plugins"))) }) // the save is free again
	}
}

func TestTheStoreKeepsWhatIsSetUntilTheLastMoment(t *testing.T) {
	sword := api.Item{Type: "iron_sword", Name: "Édge 🗡", Enchantments: map[string]int{"sharpness": 2}}
	var store *api.Store
	srv := apitest.Start(t, pluginOf(func(s *api.Server) {
		store = s.Store()
		s.OnStop(func() { expect.NoError(t, store.Set("kit/last", sword)) })
	}))
	expect.NoError(t, errors.Join(store.Set("kit/a", 1), store.Set("kit/b", 2), store.Set("other", 3)))
	store.Delete("kit/b")
	expect.Contains(t, "no JSON", fmt.Sprint(store.Set("f", func() {})), "unsupported type")
	srv.Restart()
	var got api.Item
	expect.Equal(t, "found", must(store.Get("kit/last", &got)), true)
	expect.Equal(t, "the value", got, sword)
	expect.Equal(t, "keys", store.Keys("kit/"), []string{"kit/a", "kit/last"})
}

func TestOnlyRealmsThatShareAnInstanceShareAGroup(t *testing.T) {
	var heard []int // by each instance
	each := api.Plugin{Name: "each", StartWorld: func(w *api.World) error {
		own := len(heard)
		heard = append(heard, 0)
		w.OnChat(func(*api.ChatEvent) { heard[own]++ })
		if own == 3 {
			return errors.New("no luck")
		}
		return nil
	}}
	var s *api.Server
	env := servertest.StartWith(t, []api.Plugin{each, pluginOf(func(own *api.Server) { s = own })})
	groups := func() (n int) {
		env.Tick()
		env.Server.Between(func(g *play.Game) { n = g.Groups() })
		return n
	}
	a, b := env.Connect("A"), env.Connect("B")
	arena := must(s.NewArena(nil))
	must(s.NewArena(nil))
	_, err := s.NewArena(nil)
	expect.Contains(t, "an arena whose instance fails", fmt.Sprint(err), "failed to start")
	expect.NoError(t, s.Player("B").Teleport(arena.Spawn()))
	expect.Equal(t, "groups, with one arena idle", groups(), 2)
	off := s.OnChat(func(*api.ChatEvent) {})
	expect.Equal(t, "with a listener to all", groups(), 0)
	off()
	off = s.MainWorld().OnChat(func(*api.ChatEvent) {})
	expect.Equal(t, "with a listener to the main world", groups(), 1)
	off()
	s.OnJoin(func(*api.JoinEvent) {})
	expect.Equal(t, "with a listener to joins", groups(), 2)
	s.Player("B").OpenMenu(must(s.NewMenu("menu", 1)))
	expect.Equal(t, "with a menu open in the arena", groups(), 1)
	s.Player("B").CloseWindow()
	b.Confirm()

	a.Send(&packet.Say{Message: "hi"})
	env.Tick()
	expect.Equal(t, "lines heard", heard, []int{1, 0, 0, 0})
	expect.NoError(t, s.Player("A").Teleport(arena.Spawn()))
	expect.Equal(t, "once the main world's instance knows a player in the arena", groups(), 1)
}

func TestConnectSpeaksToTheProxy(t *testing.T) {
	var s *api.Server
	env := servertest.StartWith(t, []api.Plugin{pluginOf(func(own *api.Server) { s = own })})
	a := env.Connect("A")
	expect.NoError(t, s.Player("A").Connect("hub"))
	env.Tick()
	expect.Equal(t, "the message", servertest.One[*packet.ServerPayload](a).Payload,
		packet.Payload{Channel: "BungeeCord", Data: []byte("\x00\x07Connect\x00\x03hub")})
}

func TestAVersionThatFailsHasMovedNobody(t *testing.T) {
	var old *api.World
	env := servertest.StartWith(t, []api.Plugin{pluginOf(func(s *api.Server) { old = lobby(t, s) })})
	a := env.Connect("A")
	broken := api.Plugin{Name: "test", Start: func(s *api.Server) error {
		p := s.Player("A")
		return errors.Join(p.Teleport(lobby(t, s).Spawn()), p.SetKit(api.Kit{Items: []api.Item{emerald}}), errors.New("no luck"))
	}}
	env.Tick()
	env.Server.Between(func(*play.Game) {
		expect.Contains(t, "the error", fmt.Sprint(env.Server.Plugins().Reload(plugin.Define(broken))), "no luck")
	})
	env.Tick()
	expect.Equal(t, "respawns", count[*packet.Respawn](a), 0)
	expect.Equal(t, "in the old lobby", len(old.Players()), 1)
	expect.Equal(t, "its items", old.Players()[0].Count("emerald"), 0)
}

func TestOnStopCanStillGiveThingsBack(t *testing.T) {
	s := newStage(t)
	s.reload(func(server *api.Server) {
		server.OnStop(func() {
			for _, p := range server.Players() {
				s.ok(p.SetItem(0, emerald))
			}
		})
	})
	s.reload(func(*api.Server) {})
	expect.Equal(t, "held", s.held().Type, "emerald")
}

func TestAnArenaThatCannotStartLeavesOtherPluginsAlone(t *testing.T) {
	picky := api.Plugin{Name: "picky", StartWorld: func(w *api.World) error {
		if w.IsArena() {
			return errors.New("no luck")
		}
		return nil
	}}
	server := apitest.StartWith(t, apitest.Options{Plugins: []api.Plugin{picky, pluginOf(listening)}, AllowFailures: true})
	_, err := server.API().NewArena(nil)
	expect.Contains(t, "the error", fmt.Sprint(err), "failed to start")
	server.Tick()
	expect.Equal(t, "worlds", len(server.API().Worlds()), 1)
	expect.Equal(t, "failures", strings.Count(strings.Join(server.Log(), "\n"), " failed "), 1)
}
