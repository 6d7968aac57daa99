package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"mc47/api"
	"mc47/api/apitest"
	"mc47/api/bot"
)

const distance = 9 // at which the islands touch

var red, blue = islandOf(colours[0], distance), islandOf(colours[1], distance)

// game is a server on which Ann, for Red, and Bob, for Blue, have begun a match. Ann has left an emerald behind.
type game struct {
	*apitest.Server
	t        *testing.T
	ann, bob *bot.Bot
}

func newGame(t *testing.T) game {
	dir := t.TempDir()
	folder := filepath.Join(dir, "plugins", "bedwars")
	err := os.MkdirAll(folder, 0o777)
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "config.yaml"), []byte("distance: 9\ncountdown: 1\nrespawn: 1\n"), 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	server := apitest.StartWith(t, apitest.Options{Plugins: []api.Plugin{plugin}, Dir: dir})
	g := game{Server: server, t: t, ann: server.Join("Ann"), bob: server.Join("Bob")}
	g.Command("give Ann emerald")
	g.begin()
	return g
}

func (g game) begin() {
	g.ann.Say("/bedwars join")
	g.Tick()
	g.bob.Say("/bw join")
	g.Until(3*second, func() bool { return g.bob.Block(blue.bedHead).Type == "bed" && g.bob.Pos() == blue.spawn.Floor() })
}

func (g game) expect(what string, holds bool) {
	g.t.Helper()
	if !holds {
		g.t.Fatal("expected that", what)
	}
}

func (g game) walk(b *bot.Bot, to api.BlockPos) {
	g.t.Helper()
	b.WalkTo(to.Floor())
	g.Until(10*second, func() bool { return !b.Walking() })
}

func (g game) hears(b *bot.Bot, line string) {
	g.t.Helper()
	g.Until(10*second, func() bool { return slices.Contains(b.Chat(), line) })
}

func count(b *bot.Bot, itemType string) (n int) {
	for _, it := range b.Inventory() {
		if it.Type == itemType {
			n += it.Count
		}
	}
	return n
}

func TestAMatchIsWonAndTheMapResets(t *testing.T) {
	g := newGame(t)
	g.expect("the sidebar has both beds", slices.Equal(g.ann.Sidebar(), []string{"Bed wars", "Red: bed", "Blue: bed"}))
	g.expect("Ann has the kit alone", count(g.ann, "wooden_sword") == 1 && count(g.ann, "emerald") == 0)

	g.walk(g.ann, blue.bedHead.Add(-1, 0, 0))
	g.ann.Break(blue.bedHead)
	g.hears(g.bob, "Ann broke the bed of Blue.")
	g.Tick()
	g.expect("the bed is gone", g.bob.Block(blue.bedFoot).Type == "air" && g.ann.Block(blue.bedHead).Type == "air")
	g.expect("the sidebar says so", g.bob.Sidebar()[2] == "Blue: 1 left")

	g.Until(20*second, func() bool {
		at, seen := g.ann.Find("Bob")
		if seen && at.Distance(g.ann.Pos()) > 2.5 && at.Y >= floor {
			g.ann.WalkTo(at)
		} else {
			g.ann.Press(bot.Keys{})
			g.ann.Attack("Bob")
		}
		return g.ann.Title() == "Victory"
	})
	g.Until(5*second, func() bool { return len(g.API().Worlds()) == 1 })
	g.Ticks(2)
	g.expect("Ann has her own things", count(g.ann, "emerald") == 1 && count(g.ann, "wooden_sword") == 0)
	g.expect("Bob plays on in the main world", g.bob.Mode() == "survival" && g.bob.Sidebar() == nil)

	g.begin() // which waits for Blue's bed
	g.Restart()
	g.ann = g.Join("Ann")
	g.ann.Say("/bedwars wins")
	g.hears(g.ann, "Your wins: 1")
	g.expect("a stop during a match has cost nothing", count(g.ann, "emerald") == 1 && count(g.ann, "wooden_sword") == 0)
}

func TestPlayersBuyBuildAndBreakOnlyWhatWasBuilt(t *testing.T) {
	g := newGame(t)
	g.Until(second, func() bool { return g.ann.Interact(red.shop.Floor()) })
	g.Ticks(2)
	g.ann.Click(0)
	g.hears(g.ann, "That costs 4 iron.")
	g.ann.CloseWindow()
	g.walk(g.ann, red.generator)
	g.Until(6*second, func() bool { return count(g.ann, "iron_ingot") >= 4 })
	g.walk(g.ann, red.spawn)
	before := count(g.ann, "iron_ingot")
	g.ann.Interact(red.shop.Floor())
	g.Ticks(2)
	g.ann.Click(0)
	g.ann.CloseWindow()
	g.Ticks(2)
	g.expect("Ann has paid for wool", count(g.ann, "wool") == 16 && count(g.ann, "iron_ingot") == before-4)

	wall, ground := red.spawn.Add(0, 0, 3), red.spawn.Add(0, -1, 3)
	g.ann.Select(slices.IndexFunc(g.ann.Inventory(), func(it api.Item) bool { return it.Type == "wool" }))
	g.ann.UseOn(ground)
	g.Ticks(2)
	g.expect("the wool is red", g.bob.Block(wall) == api.Block{Type: "wool", Data: red.wool})
	g.ann.Break(wall)
	g.Until(3*second, func() bool { return g.bob.Block(wall).Type == "air" })
	g.ann.Break(red.bedFoot)
	g.hears(g.ann, "That is your own bed.")
	g.ann.Break(ground)
	g.Ticks(8 * second)
	g.expect("the map stands", g.ann.Block(ground).Type == "stained_hardened_clay" && g.ann.Block(red.bedFoot).Type == "bed")
}

func TestAFallCostsALifeOnlyWithoutABedAndAQuitLoses(t *testing.T) {
	g := newGame(t)
	g.bob.WalkTo(blue.spawn.Add(0, 0, -20).Floor())
	g.hears(g.ann, "Bob died.")
	g.bob.Press(bot.Keys{})
	g.Tick()
	g.expect("Bob watches", g.bob.Mode() == "spectator")
	g.Until(2*second, func() bool { return g.bob.Mode() == "survival" && g.bob.Pos().Distance(blue.spawn.Floor()) < 1 })
	g.bob.Leave()
	g.hears(g.ann, "Red wins!")
}
