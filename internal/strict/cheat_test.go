package strict_test

import (
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/client"
	"mc47/internal/config"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/play"
	"mc47/internal/strict"
)

// cheat is tried by a player who stands at the origin, and reports whether it worked.
type cheat struct {
	name  string
	part  func(*config.Config) *config.Part
	rule  strict.Rule // that refuses it, if it is a move or a hit
	works func(*bench, *rig.Player) bool
}

func moves(c *config.Config) *config.Part   { return &c.CheckMoves }
func actions(c *config.Config) *config.Part { return &c.CheckActions }
func rewinds(c *config.Config) *config.Part { return &c.LagCompensation }

var cheats = []cheat{
	{"a tenth too many moves, for 30 s", moves, strict.TooManyMoves, func(b *bench, p *rig.Player) bool {
		for range 60 {
			p.Input = client.Input{Keys: physics.Keys{Forward: true}, Look: &geom.Look{Yaw: p.Client.Player.Yaw + 90}}
			extraTicks(p, 1)
			b.Ticks(10)
		}
		return p.Teleports == 0
	}},
	{"a burst saved up from a pause", moves, strict.TooManyMoves, func(b *bench, p *rig.Player) bool {
		p.Tamper = without[*packet.Move]
		b.Ticks(100)
		p.Tamper = nil
		b.Ticks(5)
		p.Input.Forward = true
		extraTicks(p, 60)
		b.Ticks(2)
		return p.Teleports == 0
	}},
	{"through a floor", moves, strict.ThroughBlock, func(b *bench, p *rig.Player) bool {
		b.Command("fill 0 1 0 0 2 0 air")
		return b.follows(p, true, origin.Up(-3))
	}},
	{"through a ceiling, by a jump", moves, strict.ThroughBlock, func(b *bench, p *rig.Player) bool {
		b.Command("setblock 0 6 0 stone")
		b.Command("effect A jump_boost 100 30")
		b.Ticks(5)
		return b.follows(p, true, origin.Up(3))
	}},
	{"through a ceiling", moves, strict.TooHigh, func(b *bench, p *rig.Player) bool {
		b.Command("setblock 0 6 0 stone")
		b.Ticks(5)
		return b.follows(p, true, origin.Up(3))
	}},
	{"a tenth faster than a sprint", moves, strict.TooFast, func(b *bench, p *rig.Player) bool {
		way, speed := []geom.Vec{origin}, 0.0
		for range 40 {
			speed = speed*0.546 + 0.1274*1.1
			way = append(way, way[len(way)-1].Add(geom.Vec{Z: speed}))
		}
		return b.follows(p, true, way...)
	}},
	{"one knockback, used twice", moves, strict.TooFast, func(b *bench, p *rig.Player) bool {
		b.with(p, func(s *play.Session) { s.Player.Motion, s.Player.VelocityChanged = geom.Vec{Z: 2}, true })
		b.Ticks(30)
		honest := p.Teleports == 0 && b.pos(p).Z > 2
		return !honest || b.follows(p, true, b.pos(p).Add(geom.Vec{Z: 1}))
	}},
	{"hovering", moves, strict.TooLow, func(b *bench, p *rig.Player) bool {
		return b.follows(p, false, slices.Repeat([]geom.Vec{origin.Up(0.4)}, 40)...)
	}},
	{"gliding", moves, strict.TooHigh, func(b *bench, p *rig.Player) bool {
		var way []geom.Vec
		for i := range 100 {
			way = append(way, origin.Up(20-0.1*float64(i)))
		}
		p.Script = func() (geom.Vec, bool) { return way[0], false }
		b.Command("tp A 0.5 24 0.5")
		b.Tick()
		return b.follows(p, false, way...)
	}},
	{"hovering by leaving a bed", moves, "", func(b *bench, p *rig.Player) bool {
		b.Command("setblock 1 4 1 bed 0")
		b.Command("setblock 1 4 2 bed 8")
		b.Command("time set 15000")
		b.Ticks(2)
		send(p, &packet.Place{Pos: geom.BlockPos{X: 1, Y: 4, Z: 2}, Face: uint8(geom.Up)})
		b.Ticks(3)
		b.Command("fill 1 4 1 1 4 2 air")
		b.Ticks(3)
		b.Command("tp A 0.5 24 0.5")
		for range 30 {
			send(p, &packet.EntityAction{Action: packet.LeaveBed})
			b.Tick()
		}
		return b.pos(p).Y > 20
	}},
	{"hovering on refused blocks", moves, strict.TooHigh, func(b *bench, p *rig.Player) bool {
		b.Command("fill 1 4 0 1 9 0 stone")
		b.Command("tp A 0.5 10 0.5")
		p.Script = func() (geom.Vec, bool) { return origin.Up(6), true }
		p.Tamper = func(sent []packet.Packet) []packet.Packet {
			stone := item.One(item.ID(block.Stone)) // which it does not have
			return beforeMove(sent, &packet.Place{Pos: geom.BlockPos{X: 1, Y: 9}, Face: uint8(geom.West), Item: stone})
		}
		b.Ticks(75)
		return len(b.rollbacks) == 0 && b.pos(p) == origin.Up(6)
	}},
	{"hanging without moves", moves, strict.TooFewMoves, func(b *bench, p *rig.Player) bool {
		return b.hangs(p, func(_ int, sent []packet.Packet) []packet.Packet { return without[*packet.Move](sent) })
	}},
	{"hanging without moves or answers, and fighting", moves, strict.TooFewMoves, func(b *bench, p *rig.Player) bool {
		victim := b.Join("B", origin, rig.Link{})
		return b.hangs(p, func(tick int, _ []packet.Packet) []packet.Packet {
			if tick%10 != 0 {
				return nil
			}
			return []packet.Packet{attackOn(victim)}
		})
	}},
	{"hanging with a tenth of the moves", moves, strict.TooFewMoves, func(b *bench, p *rig.Player) bool {
		var paused client.Client
		return b.hangs(p, func(tick int, sent []packet.Packet) []packet.Packet {
			if tick%10 == 0 || len(only[*packet.Teleport](p.Got)) > 0 {
				paused = *p.Client
				return sent
			}
			p.Client.Player, p.Client.Reported = paused.Player, paused.Reported
			return without[*packet.Move](sent)
		})
	}},
	{"hanging by never confirming a teleport", moves, "", func(b *bench, p *rig.Player) bool {
		b.Command("tp A 0.5 24 0.5")
		p.Tamper = func(sent []packet.Packet) []packet.Packet {
			return append(without[*packet.Move](sent), &packet.Move{})
		}
		b.Ticks(100)
		return b.pos(p).Y > 4
	}},
	{"walking at full speed while sneaking", moves, "", func(b *bench, p *rig.Player) bool {
		send(p, &packet.EntityAction{Action: packet.StartSneaking})
		return b.keepsPace(p, physics.Keys{Forward: true})
	}},
	{"sprinting and jumping while blocking", moves, "", func(b *bench, p *rig.Player) bool {
		return b.keepsPaceUsing(p, "iron_sword", physics.Keys{Forward: true, Sprint: true, Jump: true})
	}},
	{"walking at full speed while eating", moves, "", func(b *bench, p *rig.Player) bool {
		return b.keepsPaceUsing(p, "golden_apple", physics.Keys{Forward: true})
	}},
	{"walking at full speed with a drawn bow", moves, "", func(b *bench, p *rig.Player) bool {
		b.Command("replaceitem entity A slot.hotbar.1 arrow")
		return b.keepsPaceUsing(p, "bow", physics.Keys{Forward: true})
	}},
	{"always on the ground", moves, "", func(b *bench, p *rig.Player) bool { return b.fallsUnhurt(p, true) }},
	{"never on the ground", moves, "", func(b *bench, p *rig.Player) bool { return b.fallsUnhurt(p, false) }},

	{"digging in 70% of the time", actions, "", func(b *bench, p *rig.Player) bool {
		b.dig(p, dirtAt(1), 11)
		return b.isDug(dirtAt(1))
	}},
	{"digging two blocks at once", actions, "", func(b *bench, p *rig.Player) bool {
		b.dig(p, dirtAt(1), 0)
		b.dig(p, dirtAt(2), dirtTicks)
		return b.isDug(dirtAt(1)) && b.isDug(dirtAt(2))
	}},
	{"finishing one dig twice", actions, "", func(b *bench, p *rig.Player) bool {
		b.dig(p, dirtAt(1), dirtTicks)
		b.Command("setblock 0 2 1 dirt")
		send(p, &packet.Dig{Status: packet.FinishDigging, Pos: dirtAt(1)})
		b.Ticks(2)
		return b.isDug(dirtAt(1))
	}},
	{"attacking while dead", actions, strict.AttackerDead, func(b *bench, p *rig.Player) bool {
		victim := b.Join("B", origin.Add(geom.Vec{Z: 2}), rig.Link{})
		b.Command("kill A")
		return b.hurts(p, victim)
	}},

	{"a long reach", rewinds, strict.OutOfReach, func(b *bench, p *rig.Player) bool {
		return b.hurts(p, b.Join("B", origin.Add(geom.Vec{Z: 3.6}), rig.Link{}))
	}},
	{"a hit behind the back", rewinds, strict.NotAimed, func(b *bench, p *rig.Player) bool {
		return b.hurts(p, b.Join("B", origin.Add(geom.Vec{Z: -2}), rig.Link{}))
	}},
	{"a hit through a wall", rewinds, strict.BehindBlock, func(b *bench, p *rig.Player) bool {
		b.Command("fill -1 4 1 1 6 1 stone")
		return b.hurts(p, b.Join("B", origin.Add(geom.Vec{Z: 2}), rig.Link{}))
	}},
}

func TestVanillaAcceptsAndStrictRefuses(t *testing.T) {
	t.Parallel()
	for i, c := range cheats {
		for _, setup := range []struct {
			name, rules string
			part        config.Part
			refuses     bool
		}{
			{"vanilla", "vanilla", config.Auto, false}, {"strict", "strict", config.Auto, true},
			{"its part alone", "vanilla", config.On, true}, {"all but its part", "strict", config.Off, false},
		} {
			if setup.part != config.Auto && i%4 != 0 && !*long {
				continue
			}
			t.Run(c.name+"/"+setup.name, func(t *testing.T) {
				t.Parallel()
				b := start(t, setup.rules, func(cfg *config.Config) { *c.part(cfg) = setup.part })
				if worked := c.works(b, b.Join("A", origin, rig.Link{})); worked == setup.refuses {
					t.Errorf("worked: %v; refusals: %q", worked, b.refusals())
				}
				if got := b.refusals(); setup.refuses && c.rule != "" && (len(got) == 0 || got[0] != c.rule) {
					t.Errorf("refused as %q, want %q", got, c.rule)
				}
			})
		}
	}
}

func (b *bench) refusals() (rules []strict.Rule) {
	for _, r := range b.rollbacks {
		rules = append(rules, r.Rule)
	}
	for _, h := range b.hits {
		if h.Refusal != "" {
			rules = append(rules, h.Refusal)
		}
	}
	return rules
}

func TestNeitherACorrectionNorADoubtOpensABlock(t *testing.T) {
	t.Parallel()
	for name, push := range map[string]geom.Vec{"wall": {Z: 0.05}, "floor": {Y: -0.05}} {
		for _, corrected := range []bool{true, false} {
			b := start(t, "strict")
			p := b.Join("A", origin, rig.Link{})
			b.Command("fill -1 4 1 1 6 1 stone")
			b.Ticks(5)
			p.Input.Forward = true
			b.Ticks(5)
			b.wantNoRollback(t)
			p.Script = func() (geom.Vec, bool) { return p.Client.Player.Pos, true }
			if corrected {
				leap(p)
			} else {
				b.Command("setblock 1 4 0 stone")
			}
			b.Ticks(3)
			p.Script = func() (geom.Vec, bool) { return p.Client.Player.Pos.Add(push), true }
			b.Ticks(20)
			if b.pos(p).DistSq(origin) > 0.3*0.3 {
				t.Errorf("corrected: %v; went into the %s, to %v", corrected, name, b.pos(p))
			}
		}
	}
}

func TestCorrectionsAreNoWayToHover(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	p.Script = func() (geom.Vec, bool) { return p.Client.Player.Pos, false }
	b.Command("tp A 0.5 24 0.5")
	b.Ticks(60)
	if b.pos(p).Y != 4 {
		t.Errorf("still at %v", b.pos(p))
	}
	p.Script, p.Input = nil, client.Input{}
	b.Ticks(10)
	if b.health(p) == 20 {
		t.Error("the way down did not hurt")
	}
}
