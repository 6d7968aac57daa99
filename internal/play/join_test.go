package play_test

import (
	"fmt"
	"strings"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

// tabChanges spells each S38 as its action and the name in it, which only an addition has.
func tabChanges(p *servertest.Player) (changes []string) {
	actions := []string{"add", "mode", "latency", "rename", "remove"}
	for _, list := range servertest.All[*packet.TabList](p) {
		changes = append(changes, strings.TrimSpace(actions[list.Action]+" "+list.Entries[0].Name))
	}
	return changes
}

func TestJoinAndQuitOrder(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.PassTimeUpdate()

	b := env.Connect("B")
	expect.Equal(t, "the joiner's tick", b.Order(), "S01 S3F S41 S05 S39 S09 S37 S38 S38 S38 S08 S44 S03 S30 S2F")
	expect.Equal(t, "the joiner's tab list", tabChanges(b), []string{"add B", "add A", "add B"})
	expect.Equal(t, "S01", *servertest.One[*packet.JoinGame](b), packet.JoinGame{Entity: b.ID, Difficulty: 1, MaxPlayers: 20, LevelType: "flat"})
	expect.Equal(t, "the other's tick", a.Order(), "S38 S02 S38 S0C S1C S20")
	expect.Equal(t, "the other's tab list", tabChanges(a), []string{"mode", "add B"})
	expect.Equal(t, "the message", a.Messages(), []string{"multiplayer.player.joined(B)"})
	expect.Contains(t, "its JSON", string(servertest.One[*packet.Message](a).Message), `"color":"yellow"`)

	env.Tick()
	expect.Equal(t, "the joiner's next tick", b.Order(), "S26 S26 S26 S26 S26 S0C S1C S20 S1C S20")
	expect.Equal(t, "the other's next tick", a.Order(), "S1C S20")
	b.Confirm()
	env.Tick()
	expect.Equal(t, "the answer to the confirmation", b.Order(), "S06 S1F S26 S26 S26 S21")

	b.Leave()
	env.Tick()
	expect.Equal(t, "the quit", a.Order(), "S02 S13 S38")
	expect.Equal(t, "its message", a.Messages(), []string{"multiplayer.player.left(B)"})
	expect.Equal(t, "its tab list", tabChanges(a), []string{"remove"})
}

func TestRespawnOrder(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b := env.Join("A", servertest.Here), env.Join("B", servertest.Nearby)
	env.PassTimeUpdate()
	a.Send(&packet.Request{Action: packet.RequestRespawn})
	env.Tick()
	expect.Equal(t, "the answer to a living player", a.Order(), "")

	a.DieAndRespawn()
	expect.Equal(t, "the player's tick", a.Order(),
		"S13 "+strings.Repeat("S21 ", 81)+"S39 S39 S07 S08 S05 S1F S44 S03 S30 S2F S26 S26 S26 S26 S26 S0C S1C S20 S1C S20")
	expect.Equal(t, "the viewer's tick", b.Order(), "S13 S38 S38 S0C S1C S20 S1C S20")
	expect.Equal(t, "the entity", servertest.One[*packet.SpawnPlayer](b).Entity, a.ID)
	a.Confirm()
	env.Tick()
	expect.Equal(t, "vitals", *servertest.One[*packet.Health](a), packet.Health{Health: 20, Food: 20, Saturation: 5})
}

func TestPlayerTeleportedInFromAfarIsSeenBothWays(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b := env.Join("A", servertest.Here), env.Join("B", servertest.Faraway)
	env.Command("tp B A")
	env.Tick()
	b.Confirm()
	env.Ticks(2)
	expect.Equal(t, "whom B sees", servertest.One[*packet.SpawnPlayer](b).Entity, a.ID)
	// Vanilla judges the first rescan from the old place, so A may have to wait for the next.
	seen := servertest.All[*packet.SpawnPlayer](a)
	b.Move(servertest.Here.Add(geom.Vec{X: 5}), true)
	env.Tick()
	expect.Equal(t, "spawns that A got", len(seen)+len(servertest.All[*packet.SpawnPlayer](a)), 1)
}

func TestSkinPartsOutliveARespawn(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b := env.Join("A", servertest.Here), env.Join("B", servertest.Nearby)
	checkParts := func(when string, viewers ...*servertest.Player) {
		for _, viewer := range viewers {
			entry, _ := viewer.LastMetadata(a.ID, metadata.SkinParts)
			expect.Equal(t, fmt.Sprintf("parts that %s sees %s", viewer.Name, when), entry.Int, 0x7F)
		}
	}
	a.Send(&packet.Settings{Locale: "en_GB", SkinParts: 0x7F})
	env.Tick()
	checkParts("at once", a, b)
	a.DieAndRespawn()
	checkParts("after a respawn", a, b)
	late := env.Connect("C")
	env.Ticks(9)
	checkParts("on joining", late)
}

func TestPeriodicPackets(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Connect("A")
	joined := env.TickCommand("status").Tick
	var keepAlives []int
	for now := 1; now <= 83; now++ {
		env.Tick()
		if len(servertest.All[*packet.KeepAlive](a)) > 0 {
			keepAlives = append(keepAlives, now)
		}
		expect.Equal(t, fmt.Sprint("S03 in tick ", joined+now), len(servertest.All[*packet.Time](a)) == 1, (joined+now)%20 == 0)
	}
	expect.Equal(t, "ticks with a keep-alive", keepAlives, []int{41, 82})

	env.Command("tick step %d", 599-joined-83)
	env.Tick()
	expect.Equal(t, "tab list up to tick 600", tabChanges(a), nil)
	env.Tick()
	expect.Equal(t, "tab list in tick 601", tabChanges(a), []string{"latency"})
}
