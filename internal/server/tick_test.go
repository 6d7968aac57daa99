package server_test

import (
	"fmt"
	"net"
	"reflect"
	"testing"
	"time"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/server"
	"mc47/internal/servertest"
)

func TestTickControl(t *testing.T) {
	env := servertest.StartParallel(t)
	first := env.TickCommand("status").Tick
	expect.Equal(t, "an empty server", env.Command("tick step 5"), fmt.Sprintf(`{"tick":%d,"frozen":true,"logins":0,"players":{}}`, first+5))

	a := env.Connect("A")
	joinPackets := len(a.Got)
	a.Send(&packet.Say{Message: "waits"}, &packet.Swing{})
	expect.NoError(t, env.Dial().StartLogin("B"))
	env.Await(func(now servertest.TickStatus) bool { return now.Logins == 1 })
	expect.Equal(t, "with packets and a login waiting", env.Command("tick freeze"),
		fmt.Sprintf(`{"tick":%d,"frozen":true,"logins":1,"players":{"A":{"in":2,"out":%d}}}`, first+6, joinPackets))

	thawed := time.Now()
	expect.Equal(t, "frozen after unfreeze", env.TickCommand("unfreeze").Frozen, false)
	env.Await(func(now servertest.TickStatus) bool { return now.Tick >= first+9 })
	ran := env.TickCommand("freeze").Tick - (first + 6)
	if elapsed := time.Since(thawed); ran > 1+int(elapsed/(50*time.Millisecond)) {
		t.Errorf("%d ticks ran in %v", ran, elapsed)
	}
	env.Tick()
	expect.Equal(t, "messages", a.Messages(), []string{"chat.type.text(A,waits)", "multiplayer.player.joined(B)"})
}

func TestPacketsAreHandledInOrderOfArrival(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b := env.Connect("A"), env.Connect("B")
	var want []string
	for i, p := range []*servertest.Player{b, a, b, b, a} {
		p.Send(&packet.Say{Message: fmt.Sprint(i)})
		want = append(want, fmt.Sprintf("chat.type.text(%s,%d)", p.Name, i))
	}
	env.Tick()
	expect.Equal(t, "messages", a.Messages(), want)
}

// brawl returns all that three players get in a fight with random spawns, sounds and knockback.
func brawl(t *testing.T, seed int64) (got [][]packet.Packet) {
	env := servertest.Start(t, func(c *config.Config) { c.Seed, c.ViewDistance = seed, 3 })
	defer env.Stop()
	env.Command("tick step %d", 500-env.TickCommand("status").Tick) // some ran before the freeze
	players := []*servertest.Player{env.Join("A", servertest.Here), env.Join("B", servertest.Here), env.Join("C", servertest.Nearby)}
	env.EndInvulnerability()
	for i := range 30 {
		p, victim := players[i%3], players[(i+1)%3]
		p.Confirm()
		p.Send(&packet.Request{Action: packet.RequestRespawn}, &packet.UseEntity{Target: victim.ID, Action: packet.Attack})
		p.Move(p.Pos.Add(geom.Vec{X: 0.3}), true)
		if i%10 == 9 {
			env.Command("kill %s", victim.Name)
			env.Command("fill -20 %d -2 20 %d 2 glass", 10+i, 10+i)
		}
		env.Tick()
		for _, p := range players {
			got = append(got, p.Got)
		}
	}
	return got
}

func TestSteppedRunsRepeatExactly(t *testing.T) {
	t.Parallel()
	first := brawl(t, 1)
	if again := brawl(t, 1); !reflect.DeepEqual(again, first) {
		expect.Equal(t, "a second run", again, first)
	}
	if reflect.DeepEqual(brawl(t, 2), first) {
		t.Error("another seed gives the same run, so nothing in it is random")
	}
}

func TestStartNamesTheBusyPort(t *testing.T) {
	t.Parallel()
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	expect.NoError(t, err)
	defer busy.Close()
	cfg := config.Default()
	cfg.Dir, cfg.Generator, cfg.Listen, cfg.Rcon = t.TempDir(), "flat", busy.Addr().String(), busy.Addr().String()
	_, err = server.Start(cfg, zap.NewNop())
	expect.Contains(t, "the error", fmt.Sprint(err), "setting listen")

	cfg.Listen, cfg.RconPassword = "127.0.0.1:0", "secret"
	_, err = server.Start(cfg, zap.NewNop())
	expect.Contains(t, "the error", fmt.Sprint(err), "setting rcon")

	cfg.RconPassword = "" // which turns RCON off, so that its port does not matter
	s, err := server.Start(cfg, zap.NewNop())
	expect.NoError(t, err)
	expect.Equal(t, "RCON is off", s.RconAddr() == nil, true)
	expect.Equal(t, "addresses to join", s.JoinAddresses(), []string{s.Addr().String()})
	expect.NoError(t, s.Close())
}
