package api_test

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mc47/api"
	"mc47/api/apitest"
	"mc47/api/bot"
	"mc47/internal/expect"
)

var (
	stone, air = api.Block{Type: "stone"}, api.Block{Type: "air"}
	arenaFloor = api.BlockPos{Y: 63}
)

// must is for a call that cannot fail in its test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// platform is a template with a floor of 41 by 41 blocks below its spawn point.
func platform(t testing.TB, s *api.Server) *api.Template {
	w := must(s.NewArena(nil))
	defer w.Drop()
	lo, hi := arenaFloor.Add(-20, 0, -20), arenaFloor.Add(20, 0, 20)
	expect.NoError(t, w.Fill(lo, hi, stone))
	return must(w.Copy(lo, hi))
}

func carried(b *bot.Bot) (types []string) {
	for _, it := range b.Inventory() {
		if it.Type != "" {
			types = append(types, it.Type)
		}
	}
	return types
}

func TestArenasOfOneTemplateChangeApart(t *testing.T) {
	server := apitest.Start(t)
	s, a := server.API(), server.Join("A")
	template := platform(t, s)
	first, second := must(s.NewArena(template)), must(s.NewArena(template))
	expect.NoError(t, first.SetBlock(arenaFloor.Add(1, 0, 0), air))
	expect.Equal(t, "the other arena", must(second.Block(arenaFloor.Add(1, 0, 0))), stone)
	expect.Equal(t, "a later one", must(must(s.NewArena(template)).Block(arenaFloor.Add(1, 0, 0))), stone)

	p := s.Player("A")
	expect.NoError(t, p.SetMode(api.Spectator))
	expect.NoError(t, p.Teleport(first.At(1000, 64, 0)))
	server.Ticks(110) // the edited chunk unloads
	expect.NoError(t, p.Teleport(first.Spawn()))
	server.Ticks(5)
	expect.Equal(t, "what the client sees", []api.Block{a.Block(arenaFloor), a.Block(arenaFloor.Add(1, 0, 0))}, []api.Block{stone, air})
}

func TestACopyHasItsBoxAloneWithEntitiesAndContents(t *testing.T) {
	server := apitest.Start(t)
	s := server.API()
	main, at := s.MainWorld(), api.BlockPos{X: 2, Y: 4, Z: 2}
	must(main.Run("setblock 2 4 2 chest 0 replace {Items:[{id:apple,Count:1,Slot:0}]}"))
	must(main.Summon("Pig", at.Add(1, 0, 0).Floor(), "{NoAI:1}"))
	must(main.Summon("Cow", at.Add(9, 0, 0).Floor(), "{NoAI:1}"))
	arena := must(s.NewArena(must(main.Copy(api.BlockPos{Y: 3}, at.Add(2, 2, 2)))))

	expect.Equal(t, "inside", must(arena.Block(api.BlockPos{Y: 3})).Type, "grass")
	expect.Equal(t, "below", must(arena.Block(api.BlockPos{Y: 2})), air)
	expect.Equal(t, "beside", must(arena.Block(api.BlockPos{X: 5, Y: 3})), air)
	must(arena.Run("testforblock 2 4 2 chest -1 {Items:[{id:minecraft:apple}]}"))
	entities := arena.Entities()
	expect.Equal(t, "entities", len(entities), 1)
	expect.Equal(t, "the one", entities[0].Type(), "Pig")
	expect.Equal(t, "its handle is stable", arena.Entities()[0] == entities[0], true)

	arena.Drop()
	_, err := arena.Block(at)
	expect.Equal(t, "gone", errors.Is(err, api.ErrGone) && !entities[0].Exists() && !arena.Exists(), true)
	expect.Equal(t, "worlds", len(s.Worlds()), 1)
}

func TestATemplateComesFromASaveInThePluginsFolder(t *testing.T) {
	maker := apitest.Start(t)
	maker.Command("setblock 1 4 1 gold_block")
	maker.Command("save-all flush")
	s := apitest.Start(t).API()
	expect.NoError(t, os.CopyFS(filepath.Join(s.Folder(), "map"), os.DirFS(filepath.Join(maker.Dir(), "world"))))
	lo, hi := api.BlockPos{}, api.BlockPos{X: 8, Y: 8, Z: 8}
	arena := must(s.NewArena(must(s.LoadTemplate("map", lo, hi))))
	expect.Equal(t, "the block", must(arena.Block(api.BlockPos{X: 1, Y: 4, Z: 1})).Type, "gold_block")
	_, err := s.LoadTemplate("../../world", lo, hi)
	expect.Contains(t, "a folder outside", err.Error(), "is not inside")
}

// kitter sends those who say "in" to an arena with a kit, and back when they say "out". Both happen in a listener.
func kitter(t *testing.T) api.Plugin {
	return pluginOf(func(s *api.Server) {
		template := platform(t, s)
		s.OnChat(func(e *api.ChatEvent) {
			switch e.Text {
			case "in":
				expect.NoError(t, e.Player.Teleport(must(s.NewArena(template)).Spawn()))
				expect.NoError(t, e.Player.SetKit(api.Kit{Items: []api.Item{{Type: "diamond_sword"}}}))
				expect.NoError(t, e.Player.SetMode(api.Adventure))
			case "out":
				expect.NoError(t, e.Player.Teleport(s.MainWorld().At(30.5, 4, 0.5)))
			case "abort":
				w := must(s.NewArena(template))
				expect.NoError(t, e.Player.Teleport(w.Spawn()))
				expect.NoError(t, e.Player.SetKit(api.Kit{Items: []api.Item{{Type: "bow"}}}))
				w.Drop()
				expect.NoError(t, e.Player.Teleport(s.MainWorld().At(30.5, 4, 0.5)))
			case "drop":
				e.Player.World().Drop()
			}
		})
	})
}

func TestNoWayOutOfAnArenaKeepsTheKitOrLosesTheInventory(t *testing.T) {
	say := func(line string) func(*apitest.Server, *bot.Bot) (*apitest.Server, *bot.Bot) {
		return func(server *apitest.Server, a *bot.Bot) (*apitest.Server, *bot.Bot) {
			a.Say(line)
			return server, a
		}
	}
	ways := map[string]func(*apitest.Server, *bot.Bot) (*apitest.Server, *bot.Bot){
		"a teleport":       say("out"),
		"a change of mind": say("abort"),
		"a drop":           say("drop"),
		"a drop of the dead": func(server *apitest.Server, a *bot.Bot) (*apitest.Server, *bot.Bot) {
			server.API().Player("A").Kill()
			server.Ticks(2)
			return say("drop")(server, a)
		},
		"a quit": func(server *apitest.Server, a *bot.Bot) (*apitest.Server, *bot.Bot) {
			a.Leave()
			server.Tick()
			return server, server.Join("A")
		},
		"a crash": func(server *apitest.Server, _ *bot.Bot) (*apitest.Server, *bot.Bot) {
			server.Command("save-all flush")
			dir := t.TempDir()
			expect.NoError(t, os.CopyFS(dir, os.DirFS(server.Dir())))
			next := apitest.StartWith(t, apitest.Options{Dir: dir})
			return next, next.Join("A")
		},
	}
	for name, leave := range ways {
		t.Run(name, func(t *testing.T) {
			server := apitest.Start(t, kitter(t))
			a := server.Join("A")
			server.Command("tp A 30.5 4 0.5")
			server.Command("give A emerald")
			server.Ticks(2)
			a.Say("in")
			server.Ticks(3)
			expect.Equal(t, "in the arena", carried(a), []string{"diamond_sword"})
			server, a = leave(server, a)
			server.Ticks(3)
			expect.Equal(t, "afterwards", carried(a), []string{"emerald"})
			expect.Equal(t, "mode", a.Mode(), "survival")
			expect.Equal(t, "health", a.Health(), 20.0)
			expect.Equal(t, "place", a.Pos(), api.Vec{X: 30.5, Y: 4, Z: 0.5})
		})
	}
}

func TestAFurtherSaveIsCommittedWithThePlayerAndTheStore(t *testing.T) {
	var creative *api.World
	var store *api.Store
	opener := pluginOf(func(s *api.Server) {
		creative, store = must(s.OpenSave("plots", api.SaveOptions{Generator: "flat"})), s.Store()
	})
	server := apitest.Start(t, opener)
	a, cell := server.Join("A"), api.BlockPos{X: 500, Y: 4}
	home := a.Pos()
	expect.Equal(t, "far away", errors.Is(creative.SetBlock(cell, stone), api.ErrUnloaded), true)
	creative.Load(cell, cell, func(err error) { expect.NoError(t, errors.Join(err, creative.SetBlock(cell, stone))) })
	server.Tick()
	expect.NoError(t, creative.SetRule("keepInventory", "true"))
	expect.NoError(t, store.Set("owner", "A"))
	for _, w := range server.API().Worlds()[1:] {
		expect.NoError(t, server.API().Player("A").Teleport(w.At(100, 4, 100)))
	}
	server.Command("give A emerald")
	server.Command("save-all flush")

	expect.Contains(t, "a backup", server.Command("backup"), ".zip")
	archive := must(zip.OpenReader(must(filepath.Glob(filepath.Join(server.Dir(), "backups", "*.zip")))[0]))
	defer archive.Close()
	for _, file := range []string{"worlds/plots/level.dat", "worlds/plots/region/r.0.0.mca", "plugindata/test.json"} {
		inside := slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.HasSuffix(f.Name, file) })
		expect.Equal(t, "the backup has "+file, inside, true)
	}

	crashed := t.TempDir()
	expect.NoError(t, os.CopyFS(crashed, os.DirFS(server.Dir())))
	next := apitest.StartWith(t, apitest.Options{Dir: crashed, Plugins: []api.Plugin{opener}})
	a = next.Join("A")
	creative.Load(cell, cell, func(error) {})
	next.Tick()
	expect.Equal(t, "the block", must(creative.Block(cell)), stone)
	expect.Equal(t, "rules", []string{creative.Rule("keepInventory"), next.API().MainWorld().Rule("keepInventory")}, []string{"true", "false"})
	expect.Equal(t, "the store", store.Keys(""), []string{"owner"})
	expect.Equal(t, "what it got there", slices.Contains(carried(a), "emerald"), true)
	expect.Equal(t, "where it joins", a.Pos(), home)
}
