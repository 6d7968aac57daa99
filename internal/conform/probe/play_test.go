package probe

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"mc47/internal/config"
	"mc47/internal/conform/report"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

var combatRules = []string{"reach", "knockback", "sprint-knockback", "sprint-reset"}

func rulesNeeding(needs setup) (names []string) {
	for _, rule := range rules() {
		if rule.needs == needs {
			names = append(names, rule.name)
		}
	}
	return names
}

func (o outcome) expectReason(t *testing.T, rule, reason string) {
	t.Helper()
	if got := o[rule]; got.Status != report.Skipped || !strings.Contains(got.Reason, reason) {
		t.Errorf("%s: want a skip that says %q, got %+v", rule, reason, got)
	}
}

func TestRealServerPassesInGoodTime(t *testing.T) {
	t.Parallel()
	p := newPeer(t)
	p.probe().expect(t, nil, nil)
	if limit := 30 * 20; p.now > limit {
		t.Errorf("the run took %d ticks, want at most %d", p.now, limit)
	}
}

// Each direction of each link stalls for up to 1.5 s every few seconds.
func TestJitterFailsNoRule(t *testing.T) {
	t.Parallel()
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			p := newPeer(t, func(c *config.Config) { c.Seed = int64(seed + 1) })
			p.jitter = rand.New(rand.NewPCG(seed, 47))
			results := p.probe()
			var skipped []string
			if strings.Contains(results["cadence"].Reason, "uneven delays") {
				skipped = []string{"cadence"}
			}
			results.expect(t, nil, skipped)
		})
	}
}

func TestServerWithoutMarkers(t *testing.T) {
	t.Parallel()
	noStatistics := drop(always[*packet.Statistics])
	t.Run("no S37", func(t *testing.T) {
		t.Parallel()
		p := newPeer(t)
		p.down = noStatistics
		p.probe().expect(t, nil, nil)
	})
	t.Run("no S03 either", func(t *testing.T) {
		t.Parallel()
		p := newPeer(t)
		p.down = chain(noStatistics, drop(always[*packet.Time]))
		results := p.probe()
		results.expect(t, []string{"join-order"}, []string{"cadence", "refresh"})
		results.expectReason(t, "refresh", "S03")
	})
}

func TestProbesThatCannotRunAreSkipped(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		settings func(*config.Config)
		arrange  func(*peer)
		skipped  []string
		reason   string
	}{
		"PvP off":  {settings: func(c *config.Config) { c.PVP = false }, skipped: combatRules, reason: "PvP"},
		"creative": {settings: func(c *config.Config) { c.Gamemode = config.Creative }, skipped: combatRules, reason: "creative"},
		"far from zero": {
			arrange: func(p *peer) { p.command("setworldspawn 200 4 200") },
			skipped: []string{"floor-negative"}, reason: "no negative X or Z",
		},
		"trenches": {arrange: digTrenches, skipped: rulesNeeding(staged), reason: "no flat ground"},
		"room for one": {
			arrange: func(p *peer) { p.admit = refuse(watcher, 9, "The server is full!") },
			skipped: append(rulesNeeding(staged), "tab-list-before-spawn"), reason: "The server is full!",
		},
		"kicked for sneaking": {
			arrange: func(p *peer) { p.up = each(poisonSneak) },
			skipped: []string{"sneak-metadata"}, reason: `kicked botA: "Invalid move`,
		},
		"teleported for sneaking": {
			arrange: func(p *peer) { onAction(p, packet.StartSneaking, "tp "+walker+" 3.5 4 3.5") },
			skipped: []string{"sneak-metadata"}, reason: "teleported",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if c.settings == nil {
				c.settings = func(*config.Config) {}
			}
			p := newPeer(t, c.settings)
			if c.arrange != nil {
				c.arrange(p)
			}
			results := p.probe()
			results.expect(t, nil, c.skipped)
			for _, rule := range c.skipped {
				results.expectReason(t, rule, c.reason)
			}
		})
	}
}

// digTrenches leaves strips two blocks wide, wherever a bot may come to stand.
func digTrenches(p *peer) {
	p.command("gamerule doTileDrops false")
	loadSpawn(p)
	for x := -48; x < 48; x += 3 {
		p.command(fmt.Sprintf("fill %d 3 -48 %d 3 47 air", x, x))
	}
}

// loadSpawn has a stranger join, as commands reach only loaded chunks.
func loadSpawn(p *peer) {
	expect.NoError(p.t, p.session.Join("stranger"))
	p.command("tick step 20")
	expect.NoError(p.t, p.step())
}

func refuse(name string, times int, reason string) func(string) error {
	return func(joiner string) error {
		if joiner != name || times == 0 {
			return nil
		}
		times--
		return dial.RefusedError{Reason: reason}
	}
}

func poisonSneak(_ string, a *packet.EntityAction) []packet.Packet {
	if a.Action == packet.StartSneaking {
		return []packet.Packet{&packet.Move{Vec: geom.Vec{X: math.NaN()}, HasPos: true}}
	}
	return []packet.Packet{a}
}

func onAction(p *peer, action packet.Action, command string) {
	p.up = edit(func(a *packet.EntityAction) {
		if a.Action == action {
			p.command(command)
		}
	})
}

func TestBotsWalkRoundAWall(t *testing.T) {
	t.Parallel()
	p := newPeer(t)
	loadSpawn(p)
	p.command("fill 20 4 -6 20 5 6 stone")
	sides := map[string]string{walker: "17.5 4 0.5", watcher: "23.5 4 0.5"}
	p.down = each(func(name string, join *packet.JoinGame) []packet.Packet {
		p.command("tp " + name + " " + sides[name])
		return []packet.Packet{join}
	})
	p.probe().expect(t, nil, nil)
}

func TestThrottleIsWaitedOut(t *testing.T) {
	t.Parallel()
	p := newPeer(t)
	lastAttempt := -80
	p.admit = func(string) (err error) {
		if p.now-lastAttempt < 80 {
			err = dial.RefusedError{Reason: "Connection throttled! Please wait before reconnecting."}
		}
		lastAttempt = p.now
		return err
	}
	p.probe().expect(t, nil, nil)
}

// A push enters the victim's motion on the server, and so its knockback.
func TestStrangerVoidsAFailure(t *testing.T) {
	t.Parallel()
	p := newPeer(t)
	loadSpawn(p)
	p.down = raise(sprintKnockback)
	sprints := 0
	p.up = edit(func(a *packet.EntityAction) {
		if a.Action == packet.StartSprinting {
			sprints++
			if sprints == 2 {
				p.command("tp stranger " + watcher)
			}
		}
	})
	p.probe().expectReason(t, "sprint-knockback", "close enough to push")
}

func TestRunEndsOnAServerThatCannotBePlayedOn(t *testing.T) {
	t.Parallel()
	for cause, arrange := range map[string]func(*peer){
		"not white-listed": func(p *peer) { p.admit = refuse(walker, 1, "You are not white-listed on this server!") },
		"no position":      func(p *peer) { p.down = drop(always[*packet.Teleport]) },
		"would disconnect a client": func(p *peer) {
			p.down = edit(func(c *packet.Chunks) { c.Data = c.Data[:100] })
		},
		"stopped ticking": func(p *peer) { p.down = drop(func(packet.Packet) bool { return p.now > 50 }) },
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			p := newPeer(t)
			arrange(p)
			if _, err := playOver(p); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("the run ended in %v", err)
			}
		})
	}
}
