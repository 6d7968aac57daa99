package bench

import (
	"context"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"mc47/internal/config"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// stepped is a swarm and a frozen server, which take ticks in turn.
type stepped struct {
	*swarm
	t   *testing.T
	env *servertest.Env
}

func startStepped(t *testing.T, o Options, console bool, tweaks ...servertest.Tweak) stepped {
	t.Parallel()
	var sessions *mockSessions
	if o.Online {
		var err error
		sessions, err = startSessions(0)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(sessions.close)
		tweaks = append(tweaks, func(c *config.Config) { c.OnlineMode, c.SessionServer = true, sessions.url })
	}
	env := servertest.Start(t, tweaks...)
	o.Addr, o.View = env.Addr(), servertest.ViewDistance
	s := stepped{newSwarm(o, nil, sessions), t, env}
	if console {
		s.console = &child{orders: make(chan string, 100)}
	}
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(func() {
		cancel()
		s.disband()
	})
	for _, b := range s.bots {
		s.dial(ctx, b)
	}
	return s
}

func (s stepped) tick() {
	s.admitArrivals()
	for _, b := range s.bots {
		b.serve(true)
	}
	for s.console != nil && len(s.console.orders) > 0 {
		s.env.Command("%s", <-s.console.orders)
	}
	s.env.Tick()
}

func (s stepped) await(what string, done func() bool) {
	s.t.Helper()
	const patience = 20000
	for ticks := 0; !done(); ticks++ {
		s.tick()
		if ticks > patience || s.firstLoss != nil && !done() {
			s.t.Fatalf("waiting for %s: %+v, stages %v, %v", what, s.deeds, s.inStage, s.firstLoss)
		}
	}
}

// play runs the scene for a while, in which nobody may be corrected.
func (s stepped) play(ticks int) {
	s.t.Helper()
	s.await("stations", func() bool { return s.inStage[stationed] == s.Bots })
	s.deeds, s.skimmer.traffic = deeds{}, traffic{}
	s.await("the end", func() bool { return s.deeds.ticks >= ticks*s.Bots })
	if s.deeds.rollbacks > 0 {
		s.t.Errorf("%d rollbacks", s.deeds.rollbacks)
	}
}

func (s stepped) checkSight() {
	s.t.Helper()
	for _, p := range s.probes {
		if p.missing() > 0 || len(p.sight) >= s.layout.groupSize {
			s.t.Errorf("%s sees %d players, and misses %d of its group", p.name, len(p.sight), p.missing())
		}
	}
	if s.latencies.count == 0 || s.skimmer.updates == 0 {
		s.t.Errorf("%d latencies in %d updates", s.latencies.count, s.skimmer.updates)
	}
}

func TestCrowdWalksAndIsSeen(t *testing.T) {
	for name, threshold := range map[string]int{"plain": -1, "all compressed": 0, "usual": 256} {
		t.Run(name, func(t *testing.T) {
			s := startStepped(t, Options{Scene: Crowd, Bots: 3}, false, func(c *config.Config) { c.CompressionThreshold = threshold })
			s.play(100)
			s.checkSight()
		})
	}
}

func TestBotsLogInEncrypted(t *testing.T) {
	s := startStepped(t, Options{Scene: Crowd, Bots: 2, Online: true}, false)
	s.play(40)
	s.checkSight()
	if s.bots[0].link.decrypt == nil {
		t.Error("the connection is not encrypted")
	}
}

func TestBotsReachTheirArenas(t *testing.T) {
	for name, console := range map[string]bool{"by the console": true, "on foot": false} {
		t.Run(name, func(t *testing.T) {
			s := startStepped(t, Options{Scene: Arenas, Bots: 12}, console)
			s.play(100)
			s.checkSight()
		})
	}
}

func TestBotsOnTheirWayAreStragglers(t *testing.T) {
	s := startStepped(t, Options{Scene: Arenas, Bots: 12}, false)
	s.await("the near arena", func() bool { return s.inStage[stationed] == 2 })
	if n := s.stragglers(); n != arenaSize {
		t.Errorf("%d stragglers, want those of the far arena", n)
	}
}

func TestARunEndsOnceAllWhoTriedWereTurnedAway(t *testing.T) {
	o := DefaultOptions()
	o.Addr, o.Bots, o.Rate = "no port", 5, 1
	s := newSwarm(o, nil, nil)
	if _, err := s.measure(t.Context()); err == nil || s.dialled == o.Bots {
		t.Errorf("%d bots dialled, for %v", s.dialled, err)
	}
}

// The S03 of a join comes from another point of the tick than the periodic ones.
func TestProbesTimeOnlyWholePeriods(t *testing.T) {
	s := startStepped(t, Options{Scene: Crowd, Bots: 2}, false)
	s.measuring = true
	s.play(3 * timePeriod)
	for _, p := range s.probes {
		var ticks int64
		s.await("a whole period", func() bool { // the steps do not wait for the bots' sockets
			ticks, _ = p.timed()
			return ticks > 0
		})
		if ticks%timePeriod != 0 {
			t.Errorf("%s timed %d ticks", p.name, ticks)
		}
	}
}

func TestDuellistsHitAndBuild(t *testing.T) {
	s := startStepped(t, Options{Scene: Duels, Bots: 2}, true)
	s.play(400)
	if d := s.deeds; d.attacks == 0 || d.knockbacks == 0 || d.placed == 0 || d.deaths > 0 {
		t.Errorf("got %+v", d)
	}
}

func TestADeadBotComesBack(t *testing.T) {
	s := startStepped(t, Options{Scene: Duels, Bots: 4}, true)
	s.play(1)
	s.env.Command("kill %s", s.bots[0].name)
	s.await("a respawn", func() bool { return s.deeds.deaths == 1 && s.bots[0].stage == travelling })
	if s.stragglers() > 0 {
		t.Error("a death counts as never having arrived")
	}
	s.play(20)
}

func TestFliersClimbAndLeave(t *testing.T) {
	s := startStepped(t, Options{Scene: Flight, Bots: 2}, false, func(c *config.Config) { c.Gamemode = config.Creative })
	s.play(100)
	if p := s.bots[0].player; !p.Flying || p.Pos.Y < cruiseHeight || p.Pos.Sub(s.origin).FlatLenSq() < 20*20 {
		t.Errorf("the bot is at %v, and flying is %v", p.Pos, p.Flying)
	}
}

func TestAKickIsReportedWithItsReason(t *testing.T) {
	s := startStepped(t, Options{Scene: Crowd, Bots: 2}, false)
	s.play(1)
	s.env.Command("kick %s go away", s.bots[1].name)
	s.await("the kick", func() bool { return s.lost == 1 })
	if !strings.Contains(s.firstLoss.Error(), "go away") {
		t.Errorf("lost to %v", s.firstLoss)
	}
}

// A server ignores a player's clicks until it has answered the refusal of an earlier one.
func TestBotsAnswerTransactions(t *testing.T) {
	s := startStepped(t, Options{Scene: Crowd, Bots: 2}, false)
	s.play(1)
	for action := range int16(2) {
		s.bots[0].link.send(&packet.Click{Slot: handSlot, Action: action + 1, Item: item.One(item.Bow)})
		s.await("a refusal", func() bool { return s.packets.transaction.Action == action+1 })
	}
}

// BenchmarkTick is a bot's own work in a tick, without the socket.
func BenchmarkTick(b *testing.B) {
	for _, scene := range []Scene{Crowd, Duels} {
		b.Run(string(scene), func(b *testing.B) {
			s := newSwarm(Options{Scene: scene, Bots: 2}, nil, nil)
			for _, each := range s.bots {
				each.begin(&link{encoder: packet.Encoder{Threshold: smallPacket}})
				each.reach(stationed)
				each.sight = sight{0: &track{}}
			}
			b.ReportAllocs()
			for first := s.bots[0]; b.Loop(); first.link.queued = first.link.queued[:0] {
				first.tick()
			}
		})
	}
}
