package probe

import (
	"math"
	"slices"
	"testing"

	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

// fault is one way to break a rule. It must fail that rule and no other.
type fault struct {
	rule, how string
	apply     func(*peer)
}

func faults() []fault {
	return []fault{
		{"join-order", "no S41", func(p *peer) { p.down = drop(always[*packet.Difficulty]) }},
		{"join-order", "S01 late", func(p *peer) { p.down = joinGameSecond }},
		{"teleport-gate", "any move confirms", anyMoveConfirms},
		{"tab-list-before-spawn", "others not listed", func(p *peer) { p.down = each(listOnlySelf) }},
		{"ground-change", "relative", func(p *peer) { p.down = relativeOnly() }},
		{"floor-negative", "truncates", func(p *peer) { p.up = quantise(math.Trunc) }},
		{"floor-positive", "rounds", func(p *peer) { p.up = quantise(roundAboveZero) }},
		{"no-drift", "loses a unit", func(p *peer) { p.down = edit(func(m *packet.EntityMove) { m.DX -= min(1, max(0, m.DX)) }) }},
		{"cadence", "twice as often", func(p *peer) { p.down = each(splitMove) }},
		{"cadence", "half as often", func(p *peer) { p.down = mergeMoves() }},
		{"sneak-metadata", "not shown", func(p *peer) { p.down = hideFlag(metadata.Sneaking) }},
		{"sprint-metadata", "not shown", func(p *peer) { p.down = hideFlag(metadata.Sprinting) }},
		{"reach", "too long", func(p *peer) { p.up = onAttack(lunge) }},
		{"reach", "too short", func(p *peer) { p.up = onAttack(onlyFromCloseBy) }},
		{"knockback", "one unit higher", func(p *peer) { p.down = raise(plainKnockback) }},
		{"sprint-knockback", "one unit higher", func(p *peer) { p.down = raise(sprintKnockback) }},
		{"sprint-reset", "sprint kept", func(p *peer) { p.up = keepSprinting() }},
		{"refresh", "never", func(p *peer) { p.down = drop(isRefresh) }},
		{"refresh", "every 120 ticks", func(p *peer) { p.down = everyOtherRefresh() }},
		{"too-quick", "let be", func(p *peer) { p.up = drop(func(m *packet.Move) bool { return m.Y > 10 }) }},
		{"too-quick", "kicked", func(p *peer) { p.up = edit(poisonLeap) }},
		{"into-ground", "let be", func(p *peer) { p.up = drop(func(m *packet.Move) bool { return m.HasPos && m.Y < 4 }) }},
		{"nan-kick", "let be", func(p *peer) { p.up = drop(func(m *packet.Move) bool { return math.IsNaN(m.X) }) }},
	}
}

func TestEachFaultFailsItsRuleAlone(t *testing.T) {
	t.Parallel()
	for _, f := range faults() {
		t.Run(f.rule+"/"+f.how, func(t *testing.T) {
			t.Parallel()
			p := newPeer(t)
			f.apply(p)
			p.probe().expect(t, []string{f.rule}, nil)
		})
	}
}

func TestEveryRuleHasAFault(t *testing.T) {
	for _, rule := range rules() {
		if !slices.ContainsFunc(faults(), func(f fault) bool { return f.rule == rule.name }) {
			t.Errorf("nothing shows that %s can fail", rule.name)
		}
	}
}

func joinGameSecond(_ string, packets []packet.Packet) []packet.Packet {
	if len(packets) > 1 && kindOf(packets[0]) == "S01" {
		packets[0], packets[1] = packets[1], packets[0]
	}
	return packets
}

func anyMoveConfirms(p *peer) {
	pending := map[string]*packet.Teleport{}
	p.down = each(func(name string, teleport *packet.Teleport) []packet.Packet {
		pending[name] = teleport
		return []packet.Packet{teleport}
	})
	p.up = each(func(name string, move *packet.Move) []packet.Packet {
		teleport := pending[name]
		delete(pending, name)
		if teleport == nil {
			return []packet.Packet{move}
		}
		return []packet.Packet{&packet.Move{Vec: teleport.Vec, HasPos: true}, move}
	})
}

func listOnlySelf(name string, list *packet.TabList) []packet.Packet {
	list.Entries = slices.DeleteFunc(list.Entries, func(e packet.TabEntry) bool { return e.Name != name })
	return []packet.Packet{list}
}

func relativeOnly() filter {
	sights := map[string]*bot{}
	return each(func(name string, p packet.Packet) []packet.Packet {
		if sights[name] == nil {
			sights[name] = new(bot)
			sights[name].reset(false)
		}
		if to, ok := p.(*packet.EntityTeleport); ok {
			from := sights[name].entity(to.Entity).pos
			p = &packet.EntityMove{
				Entity: to.Entity, HasPos: true, OnGround: to.OnGround,
				DX: int8(to.X - from.X), DY: int8(to.Y - from.Y), DZ: int8(to.Z - from.Z),
			}
		}
		sights[name].see(p, 0, -1, -1)
		return []packet.Packet{p}
	})
}

// quantise puts positions on the wire's grid before the server can floor them.
func quantise(round func(float64) float64) filter {
	return edit(func(m *packet.Move) { m.X, m.Z = round(m.X*32)/32, round(m.Z*32)/32 })
}

func roundAboveZero(v float64) float64 {
	if v > 0 {
		return math.Round(v)
	}
	return v
}

func isRefresh(m *packet.EntityMove) bool { return m.HasPos && m.DX == 0 && m.DY == 0 && m.DZ == 0 }

func splitMove(_ string, m *packet.EntityMove) []packet.Packet {
	if isRefresh(m) {
		return []packet.Packet{m}
	}
	half := *m
	half.DX, half.DY, half.DZ = m.DX/2, 0, m.DZ/2
	m.DX, m.DZ = m.DX-half.DX, m.DZ-half.DZ
	return []packet.Packet{&half, m}
}

// mergeMoves lets the watcher have the walker's moves only on every fourth tick.
func mergeMoves() filter {
	var held *packet.EntityMove
	var ticks int
	hold := chain(
		drop(func(m *packet.EntityMove) bool {
			if held != nil {
				m.DX, m.DY, m.DZ = m.DX+held.DX, m.DY+held.DY, m.DZ+held.DZ
			}
			held = m
			return true
		}),
		edit(func(*packet.EntityTeleport) { held = nil }),
	)
	return func(name string, packets []packet.Packet) []packet.Packet {
		if name != watcher {
			return packets
		}
		packets = hold(name, packets)
		ticks++
		if ticks%4 == 0 && held != nil {
			packets, held = append(packets, held), nil
		}
		return packets
	}
}

func everyOtherRefresh() filter {
	counts := map[packet.EntityID]int{}
	return drop(func(m *packet.EntityMove) bool {
		if isRefresh(m) {
			counts[m.Entity]++
		}
		return isRefresh(m) && counts[m.Entity]%2 == 0
	})
}

func hideFlag(flag metadata.Flag) filter {
	return edit(func(m *packet.Metadata) {
		for i := range m.Metadata {
			if m.Metadata[i].Index == metadata.Flags {
				m.Metadata[i].Int &^= int32(flag)
			}
		}
	})
}

// onAttack rewrites attacks, knowing where the attacker is and how far its target.
func onAttack(rewrite func(attack *packet.UseEntity, from geom.Vec, distance float64) []packet.Packet) filter {
	at := map[string]geom.Vec{}
	return chain(
		each(func(name string, m *packet.Move) []packet.Packet {
			if m.HasPos {
				at[name] = m.Vec
			}
			return []packet.Packet{m}
		}),
		each(func(_ string, attack *packet.UseEntity) []packet.Packet {
			return rewrite(attack, at[walker], math.Sqrt(at[walker].DistSq(at[watcher])))
		}),
	)
}

func lunge(attack *packet.UseEntity, from geom.Vec, _ float64) []packet.Packet {
	step := func(to geom.Vec) packet.Packet { return &packet.Move{Vec: to, HasPos: true, OnGround: true} }
	return []packet.Packet{step(from.Add(geom.Vec{Z: 0.5})), attack, step(from)}
}

func onlyFromCloseBy(attack *packet.UseEntity, _ geom.Vec, distance float64) []packet.Packet {
	if distance > 4 {
		return nil
	}
	return []packet.Packet{attack}
}

func raise(speed packet.Speed) filter {
	return edit(func(v *packet.Velocity) {
		if v.Speed == speed {
			v.VY++
		}
	})
}

func keepSprinting() filter {
	var last *packet.EntityAction
	return chain(
		edit(func(action *packet.EntityAction) { last = action }),
		each(func(_ string, attack *packet.UseEntity) []packet.Packet { return []packet.Packet{attack, last} }),
	)
}

func poisonLeap(m *packet.Move) {
	if m.Y > 10 {
		m.Y = math.Inf(1)
	}
}
