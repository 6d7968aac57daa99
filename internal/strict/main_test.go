package strict_test

import (
	"flag"
	"math"
	"testing"
	"time"

	"mc47/internal/config"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/play"
)

var (
	long = flag.Bool("long", false, "run the full duels, and every course over every link")
	seed = flag.Uint64("seed", 1, "of the random input, the duels and the links")
)

const ms = time.Millisecond

// links go from none at all to one whose round trip is 500 ms at best.
var links = []rig.Link{
	{},
	{Latency: 50 * ms, Jitter: 50 * ms},
	{Latency: 100 * ms, Jitter: 100 * ms, StallEvery: 10 * time.Second, Stall: 300 * ms},
	{Latency: 250 * ms, Jitter: 200 * ms, StallEvery: 10 * time.Second, Stall: time.Second},
	{Latency: 400 * ms, Jitter: 100 * ms, StallEvery: 20 * time.Second, Stall: 4 * time.Second},
	{Latency: 500 * ms, Jitter: 300 * ms, StallEvery: 5 * time.Second, Stall: 500 * ms},
}

var origin = geom.Vec{X: 0.5, Y: 4, Z: 0.5}

// bench is a rig, and what its server has judged.
type bench struct {
	*rig.Rig
	rollbacks []rollback
	hits      []hit
}

type rollback struct {
	play.Rollback
	who string
}

type hit struct {
	play.Hit
	who string
}

func (b *bench) noteRollback(r *play.Rollback) {
	b.rollbacks = append(b.rollbacks, rollback{*r, r.Session.Player.Name})
}
func (b *bench) noteHit(h *play.Hit) { b.hits = append(b.hits, hit{*h, h.Attacker.Player.Name}) }

func start(t testing.TB, rules string, tweaks ...func(*config.Config)) *bench {
	t.Helper()
	r, err := rig.Start(*seed, append([]func(*config.Config){func(c *config.Config) { c.Rules = rules }}, tweaks...)...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := r.Err(); err != nil {
			t.Error(err)
		}
		if err := r.Close(); err != nil {
			t.Error(err)
		}
	})
	b := &bench{Rig: r}
	b.Game(func(g *play.Game) {
		g.Main().Events.RolledBack.On(b.noteRollback)
		g.Main().Events.Attacked.On(b.noteHit)
	})
	return b
}

// with runs work on a player's session.
func (b *bench) with(p *rig.Player, work func(*play.Session)) {
	b.Game(func(g *play.Game) {
		for _, s := range g.Sessions() {
			if s.Player.Name == p.Name {
				work(s)
			}
		}
	})
}

func (b *bench) pos(p *rig.Player) (pos geom.Vec) {
	b.with(p, func(s *play.Session) { pos = s.Player.Pos })
	return pos
}

func (b *bench) health(p *rig.Player) (health float32) {
	b.with(p, func(s *play.Session) { health = s.Player.Health() })
	return health
}

func (b *bench) slowness(p *rig.Player) (sneaks, uses bool) {
	b.with(p, func(s *play.Session) { sneaks, uses = s.Player.Sneaking, s.Player.UsingItem() })
	return sneaks, uses
}

func (b *bench) wantNoRollback(t *testing.T) {
	t.Helper()
	for _, r := range b.rollbacks {
		t.Errorf("%s %s: %+v, from %v to %v", r.who, r.Rule, r.Fault, r.From, r.Claimed)
	}
}

// send adds packets to what a player's next tick sends, before its move.
func send(p *rig.Player, packets ...packet.Packet) {
	before := p.Tamper
	p.Tamper = func(sent []packet.Packet) []packet.Packet {
		p.Tamper = before
		if before != nil {
			sent = before(sent)
		}
		return beforeMove(sent, packets...)
	}
}

func beforeMove(sent []packet.Packet, packets ...packet.Packet) []packet.Packet {
	last := len(sent) - 1
	return append(append(sent[:last:last], packets...), sent[last])
}

func attackOn(target *rig.Player) *packet.UseEntity {
	return &packet.UseEntity{Target: target.Client.Entity, Action: packet.Attack}
}

func only[P packet.Packet](packets []packet.Packet) (found []P) {
	for _, p := range packets {
		if p, ok := p.(P); ok {
			found = append(found, p)
		}
	}
	return found
}

func lookAt(from, to geom.Vec) geom.Look {
	d := to.Sub(from)
	return geom.Look{
		Yaw:   float32(math.Atan2(-d.X, d.Z) * 180 / math.Pi),
		Pitch: float32(math.Atan2(-d.Y, math.Hypot(d.X, d.Z)) * 180 / math.Pi),
	}
}
