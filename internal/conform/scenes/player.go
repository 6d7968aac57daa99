package scenes

import (
	"fmt"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// Players stand where they were put and send nothing unless told to, so knockback does not move them.

func (t *stage) join(name string, pos geom.Vec) *actor {
	must(t.session.Join(name))
	first := t.advance(1)
	player := newActor(t.session.Entity(name), playerKind, pos, t.now)
	player.name = name
	t.live[player.id] = player
	for _, p := range first {
		t.hear(p)
	}
	t.teleport(player, pos)
	return player
}

// toughPlayers gives A and others, who join at the places, enough health for a long fight.
func (t *stage) toughPlayers(places ...geom.Vec) []*actor {
	players := []*actor{t.a}
	for i, pos := range places {
		players = append(players, t.join(string(rune('B'+i)), pos))
	}
	for _, p := range players {
		t.command("effect "+p.name+" health_boost 100000 245", "effect "+p.name+" instant_health 1 8")
		t.send(p, &packet.Move{OnGround: true})
		t.run(2)
	}
	return players
}

// toughen gives A about 1000 health.
func (t *stage) toughen() { t.toughPlayers() }

func (t *stage) creative() { t.command("gamemode 1 A") }

func (t *stage) send(player *actor, packets ...packet.Packet) {
	t.queued[player.name] = append(t.queued[player.name], packets...)
}

func (t *stage) report(player *actor, pos geom.Vec, look geom.Look) {
	player.pos = pos
	t.send(player, &packet.Move{Vec: inWorld(pos), Look: look, OnGround: true, HasPos: true, HasLook: true})
}

func (t *stage) teleport(player *actor, pos geom.Vec) {
	t.command(fmt.Sprintf("tp %s %s 0 0", player.name, spellPoint(pos)))
	t.report(player, pos, geom.Look{})
	t.run(1)
}

// put teleports A, which takes a tick.
func (t *stage) put(pos geom.Vec) { t.teleport(t.a, pos) }

// turn sends a second move, since the head follows one late.
func (t *stage) turn(look geom.Look) {
	t.report(t.a, t.a.pos, look)
	t.send(t.a, &packet.Move{OnGround: true})
}

func (t *stage) hold(stack string) {
	t.command("replaceitem entity A slot.hotbar.0 " + stack)
	t.send(t.a, &packet.Move{OnGround: true})
	t.run(1)
}

func (t *stage) act(action packet.Action, param int32) {
	t.send(t.a, &packet.EntityAction{Entity: t.a.id, Action: action, Param: param})
}

func (t *stage) use(targets ...*actor) {
	for _, e := range targets {
		t.send(t.a, &packet.UseEntity{Target: e.id, Action: packet.Interact})
	}
}

func (t *stage) attack(targets ...*actor) {
	for _, e := range targets {
		t.send(t.a, &packet.UseEntity{Target: e.id, Action: packet.Attack})
	}
}

func (t *stage) clickTop(x, y, z int) {
	pos := geom.BlockPos{X: x + origin, Y: y, Z: z + origin}
	t.send(t.a, &packet.Place{Pos: pos, Face: uint8(geom.Up), CursorX: 8, CursorY: 16, CursorZ: 8})
}
