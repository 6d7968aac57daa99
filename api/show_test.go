package api_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"mc47/api"
	"mc47/api/apitest"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

// sidebarSlot is the objective that the last tick has left in a client's sidebar.
func sidebarSlot(p *servertest.Player) (objective string) {
	for _, display := range servertest.All[*packet.DisplayObjective](p) {
		if display.Slot == packet.DisplayInSidebar {
			objective = display.Objective
		}
	}
	return objective
}

func TestASidebarShowsItsLinesAsGiven(t *testing.T) {
	server := apitest.Start(t)
	a := server.Join("A")
	long := "a line of no fewer than forty-eight characters, whole"
	for _, lines := range [][]string{{"same", "", "same", "", long}, {long, "😀😀😀😀😀😀😀x😀😀"}, {"short"}} {
		server.API().Player("A").SetSidebar("Title", lines)
		server.Tick()
		expect.Equal(t, "the sidebar", a.Sidebar(), append([]string{"Title"}, lines...))
	}
}

func TestASidebarChangesInPlaceAndYieldsToTheSaves(t *testing.T) {
	s := newStage(t)
	set := func(lines ...string) {
		s.do(func(a, _ *api.Player) { a.SetSidebar("Title", lines) })
		s.Tick()
	}
	set("one", "§c§lRed and bold all the way")
	expect.Equal(t, "the second half", servertest.All[*packet.Team](s.a)[4].Suffix, "§c§l all the way")
	set("two", "§c§lRed and bold all the way")
	expect.Equal(t, "packets for a change", count[*packet.Team](s.a)+count[*packet.Score](s.a)+count[*packet.Objective](s.a), 1)
	expect.Equal(t, "its prefix", servertest.One[*packet.Team](s.a).Prefix, "two")

	s.Command("scoreboard objectives add kills dummy")
	s.Command("scoreboard objectives setdisplay sidebar kills")
	s.Tick()
	expect.Equal(t, "shown to A and to B", []string{sidebarSlot(s.a), sidebarSlot(s.b)}, []string{"own sidebar", "kills"})
	s.reload(func(server *api.Server) { server.Player("A").SetSidebar("New", nil) })
	s.Tick()
	expect.Equal(t, "after a reload that sets it anew", sidebarSlot(s.a), "")
	for _, inArena := range []bool{true, false} {
		s.do(func(a, _ *api.Player) {
			to := s.api.MainWorld()
			if inArena {
				to, _ = s.api.NewArena(nil)
			}
			s.ok(a.Teleport(to.At(0, 9, 0)))
		})
		s.Tick()
	}
	expect.Equal(t, "after a return from an arena", sidebarSlot(s.a), "own sidebar")
	s.reload(func(*api.Server) {})
	s.Tick()
	expect.Equal(t, "after unloading", sidebarSlot(s.a), "kills")
}

// teamOfA is the team that the last tick has put A in, for a client.
func teamOfA(p *servertest.Player) (team string) {
	for _, change := range servertest.All[*packet.Team](p) {
		if change.Action != packet.LeaveTeam && slices.Contains(change.Members, "A") {
			team = change.Prefix + change.Name
		}
	}
	return team
}

func TestNameTagsReachLatecomersAndYieldToTheSavesTeams(t *testing.T) {
	s := newStage(t)
	s.Command("scoreboard teams add red")
	s.Command("scoreboard teams add blue")
	s.Command("scoreboard teams join red A")
	s.do(func(a, _ *api.Player) {
		a.SetNameTag(api.NameTag{Prefix: "[VIP] ", Order: 7})
		a.SetTabName(`"A"`)
		a.SetTabHeader("above", "below")
	})
	s.Command("scoreboard teams join blue A") // its leaving of red would be an error to clients
	s.Tick()
	expect.Contains(t, "the team for B", teamOfA(s.b), "[VIP] 007")
	expect.Contains(t, "the footer", string(servertest.One[*packet.TabHeader](s.a).Footer), "below")
	c := s.Connect("C")
	expect.Contains(t, "the team for C", teamOfA(c), "[VIP] 007")
	named := slices.ContainsFunc(servertest.All[*packet.TabList](c), func(list *packet.TabList) bool {
		return strings.Contains(string(list.Entries[0].DisplayName), `\"A\"`)
	})
	expect.Equal(t, "the tab name for C", named, true)
	s.reload(func(*api.Server) {})
	s.Tick()
	expect.Equal(t, "the team after unloading", teamOfA(c), "blue")
	expect.Equal(t, "a tab name after unloading", servertest.One[*packet.TabList](c).Entries[0].HasDisplayName, false)
	expect.Equal(t, "headers after unloading", count[*packet.TabHeader](s.a), 1)
}

func TestNoClickMovesAnItemOfAMenu(t *testing.T) {
	s := newStage(t)
	s.hold(api.Item{Type: "diamond"})
	var picked []string
	s.do(func(a, _ *api.Player) {
		menu, err := s.api.NewMenu("Shop", 1)
		s.ok(err)
		s.ok(menu.Set(4, api.Item{Type: "diamond", Count: 9}, func(c *api.MenuClick) { picked = append(picked, fmt.Sprint(c.Right, c.Shift)) }))
		s.ok(a.SetMode(api.Creative))
		a.OpenMenu(menu)
	})
	s.Tick()
	window, shown := servertest.One[*packet.OpenWindow](s.a).Window, servertest.One[*packet.WindowItems](s.a).Items
	for mode := range int8(7) {
		for _, slot := range []int16{4, 0, 36, -999, 500} {
			s.a.Send(&packet.Click{Window: window, Slot: slot, Mode: mode}, &packet.Click{Window: window, Slot: slot, Mode: mode, Button: 1})
			s.Tick()
			expect.Equal(t, "the slots after a click", servertest.All[*packet.WindowItems](s.a)[1].Items, shown)
		}
	}
	expect.Equal(t, "picked", picked, []string{"false false", "true false", "false true", "true true"})
	s.reload(func(*api.Server) {})
	s.Tick()
	expect.Equal(t, "closed by unloading", count[*packet.CloseWindow](s.a), 1)
	expect.Equal(t, "carried", servertest.Tally(servertest.One[*packet.WindowItems](s.a).Items), servertest.Tally(shown[9:]))
	expect.Equal(t, "entities", s.Zone().Level.Count(), 2)
}

func TestFiguresAndTextComeAndGoWithTheirViewers(t *testing.T) {
	s := newStage(t)
	clicks := 0
	var label *api.Label
	s.do(func(a, _ *api.Player) {
		var err error
		label, err = s.api.AddFigure(a.World().At(0.5, 4, 4.5), api.Figure{
			Lines: []string{"Play", "0 waiting"}, Skin: api.Skin{Value: "e30=", Signature: "c2ln"}, Helmet: api.Item{Type: "iron_helmet"},
			Clicked: func(*api.Player) { clicks++ },
		})
		s.ok(err)
	})
	shown := func() string { return fmt.Sprint(count[*packet.SpawnPlayer](s.a), count[*packet.SpawnObject](s.a)) }
	s.Tick()
	expect.Equal(t, "figures and lines", shown(), "1 2")
	expect.Equal(t, "the skin", servertest.One[*packet.TabList](s.a).Entries[0].Properties[0].Value, "e30=")
	expect.Equal(t, "entities of the level", s.Zone().Level.Count(), 2)
	figure := servertest.One[*packet.SpawnPlayer](s.a).Entity
	s.a.Send(&packet.UseEntity{Target: figure, Action: packet.InteractAt}, &packet.UseEntity{Target: figure})
	s.a.Punch(figure)
	s.do(func(_, _ *api.Player) { label.SetLines([]string{"Play", "1 waiting"}) })
	s.Ticks(45)
	expect.Equal(t, "clicks", clicks, 2)
	expect.Equal(t, "a change shows anew", shown(), "0 0")
	expect.Equal(t, "the changed line", servertest.One[*packet.Metadata](s.a).Metadata[1].String, "1 waiting")
	expect.Equal(t, "the tab list", servertest.One[*packet.TabList](s.a).Action, packet.TabRemove)

	s.b.Teleport(servertest.Faraway)
	s.b.Punch(figure)
	s.do(func(a, _ *api.Player) {
		at := a.Location()
		a.Kill()
		s.ok(a.Teleport(at))
	})
	s.Ticks(8)
	expect.Equal(t, "clicks from afar", clicks, 2)
	expect.Equal(t, "figures and lines after a respawn", shown(), "1 2")
	s.reload(func(*api.Server) {})
	s.Tick()
	expect.Equal(t, "removed by unloading", len(servertest.One[*packet.Destroy](s.a).Entities), 3)
	expect.Equal(t, "removals sent far away", count[*packet.Destroy](s.b), 0)
}

// The test's clients are watched for harmful packets.
func TestNothingThatAPluginPassesHarmsAClient(t *testing.T) {
	s := newStage(t)
	nan := api.Vec{X: math.NaN()}
	for _, words := range []string{strings.Repeat("😀§", 40_000), "\xff\x00§", `"},{"translate":"%d`, strings.Repeat("§k§l§m§n§o", 9), ""} {
		s.do(func(a, _ *api.Player) {
			lines := slices.Repeat([]string{words}, 40)
			a.SetSidebar(words, lines)
			a.SetNameTag(api.NameTag{Prefix: words, Suffix: words, Order: -len(words)})
			a.SetTabName(words)
			a.SetTabHeader(words, words)
			a.ShowTitle(api.Title{Text: words, Subtitle: words, Stay: math.MaxInt})
			a.ShowActionBar(words)
			a.SetVelocity(nan)
			_, err := s.api.AddText(a.Location(), lines)
			s.ok(err)
			menu, _ := s.api.NewMenu(words, 6)
			a.OpenMenu(menu)
		})
		s.Tick()
		expect.Equal(t, "titles", count[*packet.Title](s.a), 3)
	}
	s.do(func(a, b *api.Player) {
		here, long := a.Location(), strings.Repeat("x", 300)
		_, badSkin := s.api.AddFigure(here, api.Figure{Skin: api.Skin{Value: "no skin"}})
		_, badRows := s.api.NewMenu("", 7)
		for i, err := range []error{
			badSkin, badRows, a.PlaySound(api.Sound{Name: long}), a.PlaySound(api.Sound{Name: "x", Volume: nan.X}),
			a.ShowParticles(here.Pos, api.Particles{Type: "iconcrack"}), a.ShowParticles(here.Pos, api.Particles{Type: "blockdust_999"}),
			a.ShowParticles(here.Pos, api.Particles{Type: "flame", Count: 1 << 30}), a.World().ShowParticles(nan, api.Particles{Type: "flame"}),
			a.SendPluginMessage(long, nil), a.SendPluginMessage("MC|Brand", nil), a.AddEffect(api.Effect{Type: "24"}),
			a.SetMode("god"), a.SetItem(40, api.Item{}), a.SetKit(api.Kit{Boots: api.Item{Type: "clogs"}}),
			a.Teleport(api.Location{World: here.World, Pos: nan}),
		} {
			expect.Equal(t, fmt.Sprint("call ", i, " is refused"), err != nil, true)
		}
		s.ok(a.World().PlaySound(here.Pos, api.Sound{Name: "note.pling"}))
		s.ok(a.World().ShowParticles(here.Pos, api.Particles{Type: "blockdust", Of: api.Item{Type: "wool", Damage: 14}}))
		b.Kick(strings.Repeat(long, 300))
	})
	s.Tick()
	expect.Equal(t, "sounds and particles", count[*packet.Sound](s.a)+count[*packet.Particles](s.a), 2)
	expect.Equal(t, "the length of the kick", len(s.b.Kicked()), 1024)
}

func TestAKitThatFollowsATeleportIsGivenOnArrival(t *testing.T) {
	s := newStage(t)
	s.hold(api.Item{Type: "apple", Count: 3})
	s.reload(func(server *api.Server) {
		arena, _ := server.NewArena(nil)
		server.OnUseItem(func(e *api.UseItemEvent) {
			s.ok(e.Player.Teleport(arena.At(0, 60, 0)))
			s.ok(e.Player.SetKit(api.Kit{Items: []api.Item{{Type: "bow"}}, Effects: []api.Effect{{Type: "speed"}}}))
		})
	})
	s.a.Send(useInAir(geom.Look{})...)
	s.Tick()
	expect.Equal(t, "held in the arena", s.held().Type, "bow")
	expect.Equal(t, "effects sent", count[*packet.AddEffect](s.a), 1)
	s.do(func(a, b *api.Player) { s.ok(a.Teleport(b.Location())) })
	s.do(func(a, _ *api.Player) {
		expect.Equal(t, "taken", []bool{a.Take("apple", 4), a.Take("apple", 2)}, []bool{false, true})
		expect.Equal(t, "held in the save", a.Item(0), api.Item{Type: "apple", Count: 1})
	})
}

func TestATeleportEndsAFall(t *testing.T) {
	s := newStage(t)
	s.a.Teleport(servertest.Here.Up(30))
	s.a.Move(servertest.Here.Up(21), false)
	s.Tick()
	s.do(func(a, b *api.Player) { s.ok(a.Teleport(b.Location())) })
	s.Tick()
	s.a.Confirm()
	s.a.Stand(1)
	s.Tick()
	a, _ := s.health()
	expect.Equal(t, "health", a, 20.0)
}
