package play_test

import (
	"fmt"
	"net"
	"testing"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

func TestStatusFollowsJoinsAndQuits(t *testing.T) {
	const motd = `"Quoted" <b>\ §a😀`
	env := servertest.StartParallel(t, func(c *config.Config) { c.MOTD, c.MaxPlayers, c.ViewDistance = motd, 300, 3 })
	query := func() dial.Status {
		status, err := dial.Query(t.Context(), env.Addr())
		expect.NoError(t, err)
		return status
	}
	empty := query()
	expect.Equal(t, "description", empty.Description, motd)
	expect.Equal(t, "the rest", fmt.Sprint(empty.Version, empty.Players), "{1.8.9 47} {0 300 []}")

	first := env.Connect("Apple")
	expect.Equal(t, "players", fmt.Sprint(query().Players), "{1 300 [{Apple 5862580e-aa1b-3ba2-82db-40e501c08259}]}")
	for i := range 12 {
		env.Connect(fmt.Sprint("P", i))
	}
	crowd, named := query().Players, map[string]bool{}
	for _, profile := range crowd.Sample {
		named[profile.Name] = env.Online(profile.Name)
	}
	expect.Equal(t, "online, and named", []int{crowd.Online, len(named)}, []int{13, 12})

	first.Leave()
	env.Tick()
	expect.Equal(t, "online after a quit", query().Players.Online, 12)
}

func TestOtherProtocols(t *testing.T) {
	env := servertest.StartParallel(t)
	for protocol, want := range map[int32]string{
		-1: "Outdated client! Please use 1.8.9", 46: "Outdated client! Please use 1.8.9",
		48: "Outdated server! I'm still on 1.8.9", 764: "Outdated server! I'm still on 1.8.9",
	} {
		c := env.Dial()
		expect.NoError(t, c.Send(&packet.Handshake{Protocol: protocol, Next: packet.NextLogin}, &packet.Opaque{Data: []byte("any login")}))
		expect.Equal(t, "refusal", servertest.Refusal(c.FinishLogin()), want)

		c = env.Dial()
		expect.NoError(t, c.Send(&packet.Handshake{Protocol: protocol, Next: packet.NextStatus}, &packet.StatusRequest{}))
		status, err := c.ReceiveStatus()
		expect.NoError(t, err)
		expect.Equal(t, "the protocol in the status", status.Version.Protocol, 47)
	}
}

func TestForgeClientJoinsWithItsOfflineUUID(t *testing.T) {
	env := servertest.StartParallel(t)
	c := env.Dial()
	expect.NoError(t, c.Send(&packet.Handshake{Protocol: 47, Host: "a\x00FML\x00", Next: packet.NextLogin}, &packet.LoginStart{Name: "Apple"}))
	env.Await(func(now servertest.TickStatus) bool { return now.Logins == 1 })
	env.Tick()
	expect.NoError(t, c.FinishLogin())
	expect.Equal(t, "UUID", c.UUID.String(), "5862580e-aa1b-3ba2-82db-40e501c08259")
}

func TestFullServer(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.MaxPlayers = 1 })
	a := env.Connect("A")
	for _, name := range []string{"B", "A"} { // the old self still counts
		_, err := env.LogIn(name)
		expect.Equal(t, "refusal of "+name, servertest.Refusal(err), "The server is full!")
		expect.Equal(t, "what A hears of it", a.Messages(), nil)
	}
	a.Leave()
	_, err := env.LogIn("B") // in the very tick that A quits
	expect.NoError(t, err)
}

func TestSecondLoginReplacesTheFirst(t *testing.T) {
	env := servertest.StartParallel(t)
	watcher := env.Join("W", servertest.Here)
	old, err := env.LogIn("A")
	expect.NoError(t, err)
	oldID := servertest.One[*packet.SpawnPlayer](watcher).Entity
	env.PassTimeUpdate()

	second, err := env.LogIn("A")
	expect.NoError(t, err)
	expect.Equal(t, "the old connection's end", servertest.ReadKick(t, old), "You logged in from another location")
	expect.Equal(t, "the tick of the kick", watcher.Order(), "")
	env.Tick()
	expect.Equal(t, "the tick after", watcher.Order(), "S02 S13 S38 S38 S38 S02 S38 S0C S1C S20") // a saved mode is set twice
	expect.Equal(t, "removed", servertest.One[*packet.Destroy](watcher).Entities, []packet.EntityID{oldID})
	first, err := second.Receive()
	expect.NoError(t, err)
	expect.Equal(t, "the new entity", first.(*packet.JoinGame).Entity, servertest.One[*packet.SpawnPlayer](watcher).Entity)
}

func TestBanReachesALoginThatWaitsForItsOldSelf(t *testing.T) {
	env := servertest.StartParallel(t)
	for range 2 {
		_, err := env.LogIn("A")
		expect.NoError(t, err)
	}
	env.Command("ban A")
	env.Ticks(2)
	env.Server.Between(func(g *play.Game) { expect.Equal(t, "players", len(g.Sessions()), 0) })
}

func TestClientThatHangsUpAtTheDoorIsNotAnnounced(t *testing.T) {
	env := servertest.StartParallel(t)
	watcher, c := env.Connect("W"), env.Dial()
	expect.NoError(t, c.StartLogin("A"))
	expect.NoError(t, c.Hangup(dial.DefaultTimeout))
	env.Ticks(2)
	expect.Equal(t, "messages", watcher.Messages(), nil)
}

func TestStopKicksEveryoneAndFreesThePort(t *testing.T) {
	env := servertest.StartParallel(t)
	c, err := env.LogIn("A")
	expect.NoError(t, err)
	expect.Equal(t, "reply", env.Command("stop"), "Stopping the server")
	expect.Equal(t, "reason", servertest.ReadKick(t, c), "Server closed")
	expect.NoError(t, env.Server.Wait())
	again, err := net.Listen("tcp", env.Addr())
	expect.NoError(t, err)
	again.Close()
}
