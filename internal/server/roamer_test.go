package server_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mc47/internal/client"
	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/servertest"
	"mc47/internal/world"
)

// wares are what roamers place and use.
var wares = []string{
	"cobblestone 64", "planks 64", "sand 64", "torch 64", "tnt 4", "flint_and_steel", "water_bucket", "lava_bucket", "bed", "chest 4",
	"piston 8", "redstone_block 8", "hopper 4", "ender_pearl 4", "ender_eye 2", "snowball 16", "spawn_egg 4 90", "spawn_egg 4 54", "boat", "map",
}

// A roamer is a model client that wanders, hits what is near, digs and builds. Commands
// hand it things and put portals in its way, and it crosses them as any player does.
type roamer struct {
	*client.Client
	t    *testing.T
	env  *servertest.Env
	link *servertest.Player
	dice *rand.Rand
	done *deeds

	keys     physics.Keys
	look     geom.Look
	lingers  int // ticks for which it stands still, in a portal
	stayAway int // ticks until it asks to respawn
	trips    int
	ticks    int
}

func (r *roamer) tick() {
	var sent []packet.Packet
	for _, p := range r.link.Got {
		answers, err := r.Receive(p)
		expect.NoError(r.t, err)
		sent = append(sent, answers...)
		r.notice(p)
	}
	if r.link.Kicked() != "" {
		r.t.Fatalf("%s is kicked at %v: %s", r.link.Name, r.Player.Pos, r.link.Kicked())
	}
	r.ticks++
	switch {
	case r.stayAway > 0:
		r.stayAway--
		if r.stayAway == 0 {
			sent = append(sent, &packet.Request{Action: packet.RequestRespawn})
		}
	case r.lingers > 0:
		r.lingers--
		r.keys = physics.Keys{}
	case r.InWorld():
		sent = append(sent, r.act()...)
	}
	sent = append(sent, r.Tick(client.Input{Keys: r.keys, Look: &r.look})...)
	isKeepAlive := func(p packet.Packet) bool { return p.ID() == new(packet.KeepAlive).ID() } // the link answers those
	r.link.Post(slices.DeleteFunc(sent, isKeepAlive)...)
}

func (r *roamer) notice(p packet.Packet) {
	switch p := p.(type) {
	case *packet.Respawn:
		r.done.Arrivals[p.Dimension]++
		r.lingers = 0
	case *packet.Health:
		if p.Health <= 0 && r.stayAway == 0 {
			r.done.Deaths++
			r.stayAway = 1 + r.dice.IntN(40)
		}
	case *packet.GameState:
		if p.Reason == packet.Credits && r.stayAway == 0 {
			r.done.Credits++
			r.stayAway = 1 + r.dice.IntN(40)
		}
	}
}

// body may be read between ticks, since the server is frozen.
func (r *roamer) body() *entity.Player {
	for _, s := range r.env.Zone().Realm.Sessions() {
		if s.Player.Name == r.link.Name {
			return s.Player
		}
	}
	return nil
}

func (r *roamer) act() []packet.Packet {
	feet := r.Player.Pos.Block()
	if r.dice.IntN(40) == 0 {
		r.look = geom.Look{Yaw: 360 * r.dice.Float32(), Pitch: 120*r.dice.Float32() - 45}
		r.keys = physics.Keys{Forward: r.dice.IntN(4) > 0, Jump: r.dice.IntN(2) == 0, Sprint: r.dice.IntN(3) == 0}
	}
	if r.overTheVoid() {
		r.keys = physics.Keys{}
	}
	near := feet.Add(r.dice.IntN(5)-2, r.dice.IntN(3)-1, r.dice.IntN(5)-2)
	switch r.dice.IntN(40) {
	case 0:
		if r.Inventory.Slots[client.HotbarSlot+1].Empty() || r.dice.IntN(4) == 0 {
			r.env.Command("replaceitem entity %s slot.hotbar.1 %s", r.link.Name, wares[r.dice.IntN(len(wares))])
		}
		return []packet.Packet{&packet.SelectSlot{Slot: 1}, servertest.RightClick(near), servertest.UseHeld, &packet.ClientCloseWindow{}, &packet.SelectSlot{}}
	case 1: // the server finishes a dig that is claimed too early, in its own time
		return []packet.Packet{&packet.Dig{Pos: near, Face: uint8(geom.Up)}, &packet.Dig{Status: packet.FinishDigging, Pos: near, Face: uint8(geom.Up)}}
	case 2, 3, 4, 5:
		p := r.body()
		for target := range p.Level.LivingIn(nil, p.Box.Grow(3, 2, 3)) {
			if target.ID != p.ID {
				return []packet.Packet{&packet.Swing{}, &packet.UseEntity{Target: packet.EntityID(target.ID), Action: packet.Attack}}
			}
		}
	}
	return nil
}

// overTheVoid keeps it on the End's platform until it is taken to the island.
func (r *roamer) overTheVoid() bool { return r.Player.Pos.DistSq(geom.Vec{X: 100, Y: 49}) < 9 }

// setOut makes a portal where it stands. From the overworld, every third leads to the End.
func (r *roamer) setOut() {
	p := r.body()
	if !p.Alive() || p.Removed {
		return
	}
	r.trips++
	run := func(command string) { r.env.Command("execute %s ~ ~ ~ %s", p.Name, command) }
	run("replaceitem entity @p slot.hotbar.0 diamond_pickaxe 1 0 {ench:[{id:16,lvl:5},{id:32,lvl:5}]}")
	run("effect @p saturation 10")
	run("effect @p resistance 120 2")
	dimension := p.Level.World.Dimension
	switch {
	case dimension == world.End && r.overTheVoid() && *soakTime > 0:
		run("spreadplayers 0 0 1 30 false @p")
	case dimension == world.End, dimension == world.Overworld && r.trips%3 == 0:
		run("setblock ~ ~ ~ end_portal")
	default:
		run("fill ~-2 ~-1 ~ ~2 ~3 ~ obsidian")
		run("fill ~-1 ~ ~ ~1 ~2 ~ air")
		run("setblock ~ ~ ~ fire")
		r.lingers = 150
	}
}
