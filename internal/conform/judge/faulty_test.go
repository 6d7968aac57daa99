package judge

import (
	"math"
	"slices"
	"strings"
	"testing"

	"mc47/internal/client"
	"mc47/internal/conform/report"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/world/gen"
)

// on changes the received packets of one type.
func on[P packet.Packet](change func(*peer, P) packet.Packet) func(*peer, packet.Packet) packet.Packet {
	return func(p *peer, in packet.Packet) packet.Packet {
		if in, ok := in.(P); ok {
			return change(p, in)
		}
		return in
	}
}

func ignore[P packet.Packet]() func(*peer, packet.Packet) packet.Packet {
	return on(func(*peer, P) packet.Packet { return nil })
}

type speech = func(*peer, packet.Packet) []packet.Packet

// instead replaces the sent packets of one type.
func instead[P packet.Packet](change func(*peer, P) []packet.Packet) speech {
	return func(p *peer, out packet.Packet) []packet.Packet {
		if out, ok := out.(P); ok {
			return change(p, out)
		}
		return []packet.Packet{out}
	}
}

func edit[P packet.Packet](change func(*peer, P)) speech {
	return instead(func(p *peer, out P) []packet.Packet {
		change(p, out)
		return []packet.Packet{out}
	})
}

func never[P packet.Packet]() speech { return instead(func(*peer, P) []packet.Packet { return nil }) }

func twice[P packet.Packet]() speech {
	return instead(func(_ *peer, out P) []packet.Packet { return []packet.Packet{out, out} })
}

func editTicks(change func(*peer, *packet.Move)) speech {
	return edit(func(p *peer, m *packet.Move) {
		if !p.answering {
			change(p, m)
		}
	})
}

func editReplies(change func(*packet.Move)) speech {
	return edit(func(p *peer, m *packet.Move) {
		if p.answering {
			change(m)
		}
	})
}

// holdBack delays packets until just before or after another.
func holdBack(held, until func(*peer, packet.Packet) bool, after bool) speech {
	return func(p *peer, out packet.Packet) (sent []packet.Packet) {
		switch {
		case held(p, out):
			p.held = append(p.held, out)
		case until(p, out) && after:
			sent, p.held = append([]packet.Packet{out}, p.held...), nil
		case until(p, out):
			sent, p.held = slices.Concat(p.held, []packet.Packet{out}), nil
		default:
			sent = []packet.Packet{out}
		}
		return sent
	}
}

func is[P packet.Packet](_ *peer, out packet.Packet) bool { _, ok := out.(P); return ok }

func isReply(p *peer, out packet.Packet) bool { return p.answering && is[*packet.Move](p, out) }

func isSprint(_ *peer, out packet.Packet) bool {
	a, ok := out.(*packet.EntityAction)
	return ok && a.Action >= packet.StartSprinting
}

func holding(keys physics.Keys, cheat func(*physics.Player)) func(*peer) client.Input {
	return func(p *peer) client.Input {
		cheat(&p.Player)
		return client.Input{Keys: keys}
	}
}

type faultyPeer struct {
	name  string
	peer  peer
	rules string // all that it breaks
	says  string
}

var faultyPeers = []faultyPeer{
	{"no settings", peer{speak: never[*packet.Settings]()}, "join-reply", "no C15"},
	{"no brand", peer{speak: never[*packet.ClientPayload]()}, "join-reply", "no MC|Brand"},
	{"a tenth too fast", peer{runs: func(n int) int { return 2 - min(n%10, 1) }}, "one-move-a-tick", ""},
	{"a quarter too slow", peer{runs: func(n int) int { return min(n%4, 1) }}, "one-move-a-tick", ""},
	{"always a position", peer{speak: editTicks(func(p *peer, m *packet.Move) { m.Vec, m.HasPos = p.Player.Pos, true; p.Reported.Pos = m.Vec })},
		"move-form", "C04 has a position 0 from the last"},
	{"always a look", peer{speak: editTicks(func(p *peer, m *packet.Move) { m.Look, m.HasLook = p.Player.Look, true })},
		"move-form", "repeats yaw"},
	{"the reply counts as a report", peer{speak: edit(func(p *peer, _ *packet.Move) { p.Reported.Look = p.Player.Look })},
		"move-form", "lacks the look"},
	{"the reply's position counts as a report", peer{speak: edit(func(p *peer, m *packet.Move) {
		if p.answering {
			p.Reported.Pos = m.Vec
		}
	})}, "move-form", "lacks the position"},
	{"no reminder", peer{speak: editTicks(func(p *peer, _ *packet.Move) { p.Reported.TicksSincePosition = 0 })},
		"position-reminder", "21st move"},
	{"C0B repeated", peer{steer: person(1), speak: twice[*packet.EntityAction]()}, "action-on-change packet-order", "which it is already"},
	{"sneak before sprint", peer{steer: person(1), speak: holdBack(isSprint, is[*packet.Move], false)},
		"packet-order", "a sprint C0B follows a sneak C0B"},
	{"a click after C0B", peer{steer: person(1), speak: holdBack(is[*packet.Swing], is[*packet.Move], false)},
		"packet-order", "C0A follows"},
	{"attack before swing", peer{steer: person(1), speak: instead(func(_ *peer, s *packet.Swing) []packet.Packet {
		return []packet.Packet{&packet.UseEntity{Target: 9, Action: packet.Attack}, s}
	})}, "packet-order", "no C0A before"},
	{"answers out of turn", peer{speak: holdBack(isReply, is[*packet.ClientTransaction], true)}, "packet-order", "S08 is answered after"},
	{"reply on the ground", peer{speak: editReplies(func(m *packet.Move) { m.OnGround = true })}, "teleport-reply", "onGround true where"},
	{"reply without a look", peer{speak: editReplies(func(m *packet.Move) { m.HasLook = false })}, "teleport-reply", "C04"},
	{"reply a little off", peer{hear: on(func(_ *peer, in *packet.Teleport) packet.Packet {
		return &packet.Teleport{Vec: in.Add(geom.Vec{X: 1e-6}), Look: in.Look, Flags: in.Flags}
	})}, "teleport-reply", "0.500001"},
	{"reply at eye height", peer{speak: editReplies(func(m *packet.Move) { m.Y += 1.62 })},
		"teleport-reply explained-by-keys", "C06 (0.5, 5.62, 0.5) yaw 0 pitch 0 onGround false where C06 (0.5, 4, 0.5)"},
	{"relative taken as absolute", peer{hear: on(func(_ *peer, in *packet.Teleport) packet.Packet {
		return &packet.Teleport{Vec: in.Vec, Look: in.Look}
	})}, "move-form teleport-reply knockback explained-by-keys", "C06 (5, 1.5, -3) yaw 45 pitch -11.25 onGround false where C06 (-7.25, 5.5, 6.75)"},
	{"never reads a chunk", peer{hear: on(func(_ *peer, in *packet.Chunk) packet.Packet {
		flat := chunkOf(gen.Superflat().Shape(in.ChunkPos))
		flat.ChunkPos = in.ChunkPos
		return &flat
	})}, "ground-flag explained-by-keys", "over slabs: (-45.5, 4, 34.5) where"},
	{"relative yaw ignored", peer{hear: on(func(_ *peer, in *packet.Teleport) packet.Packet {
		in = new(*in)
		if in.Flags&packet.RelativeYaw != 0 {
			in.Yaw = 0
		}
		return in
	})}, "teleport-reply", "yaw -67.5"},
	{"no transactions", peer{hear: ignore[*packet.ServerTransaction]()}, "transaction-reply", "no answer to S32"},
	{"every transaction", peer{hear: on(func(_ *peer, in *packet.ServerTransaction) packet.Packet {
		return &packet.ServerTransaction{Transaction: packet.Transaction{Action: in.Action}}
	})}, "transaction-reply", "no answer is due"},
	{"transaction not accepted", peer{speak: edit(func(_ *peer, p *packet.ClientTransaction) { p.Accepted = false })},
		"transaction-reply", "accepted false"},
	{"no keep-alives", peer{hear: ignore[*packet.KeepAlive]()}, "keep-alive", "no answer to S00"},
	{"keep-alives twice", peer{speak: twice[*packet.KeepAlive]()}, "keep-alive", "no answer is due"},
	{"no knockback", peer{hear: ignore[*packet.Velocity]()}, "knockback explained-by-keys", "a move by (0, 0, 0) where (0."},
	{"less knockback", peer{hear: on(func(_ *peer, in *packet.Velocity) packet.Packet {
		return &packet.Velocity{Entity: in.Entity, Speed: packet.Speed{VX: in.VX / 10 * 9, VY: in.VY, VZ: in.VZ / 10 * 9}}
	})}, "knockback explained-by-keys", "after S12 (5828, 3686, -4227)"},
	{"always on the ground", peer{speak: editTicks(func(_ *peer, m *packet.Move) { m.OnGround = true })}, "ground-flag", "ends with false"},
	{"never on the ground", peer{speak: editTicks(func(_ *peer, m *packet.Move) { m.OnGround = false })}, "ground-flag", "ends with true"},
	{"a little fast", peer{steer: holding(physics.Keys{Forward: true}, func(p *physics.Player) { p.Speed = 0.101 })},
		"explained-by-keys", "is forward, with a gap of 0.00098"},
	{"sprints without saying so", peer{steer: person(1), speak: instead(func(p *peer, a *packet.EntityAction) []packet.Packet {
		return slices.DeleteFunc([]packet.Packet{a}, func(out packet.Packet) bool { return isSprint(p, out) })
	})}, "explained-by-keys", "with a gap of"},
	{"falls too slowly", peer{steer: holding(physics.Keys{}, func(p *physics.Player) { p.Motion.Y = max(p.Motion.Y, -0.3) })},
		"explained-by-keys", "is no key, with a gap of"},
	{"not a number", peer{speak: instead(func(p *peer, k *packet.KeepAlive) []packet.Packet {
		return []packet.Packet{k, &packet.Move{Vec: geom.Vec{X: math.NaN()}, HasPos: true}}
	})}, "explained-by-keys", "NaN is out of range"},
}

func TestEveryRuleIsBrokenBySomePeer(t *testing.T) {
	t.Parallel()
	for _, result := range New(Exact).Results() {
		if !slices.ContainsFunc(faultyPeers, func(c faultyPeer) bool { return strings.HasPrefix(c.rules, result.Rule) }) {
			t.Errorf("no peer breaks %s", result.Rule)
		}
	}
	for _, c := range faultyPeers {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			results, err := examine(t, &c.peer, oneTick)
			if got := strings.Join(with(report.Failed, results), " "); err != nil || got != c.rules || !strings.Contains(printed(results), c.says) {
				t.Errorf("broke %q, want %q, saying %q: %v\n%s", got, c.rules, c.says, err, printed(results))
			}
		})
	}
}
