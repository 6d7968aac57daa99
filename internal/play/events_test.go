package play_test

import (
	"testing"

	"mc47/internal/behaviour"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

func resentCells(p *servertest.Player) map[geom.BlockPos]int32 {
	cells := map[geom.BlockPos]int32{}
	for _, change := range servertest.All[*packet.BlockChange](p) {
		cells[change.Pos] = change.State
	}
	return cells
}

func TestACancelledBreakIsTakenBack(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b := env.Join("A", servertest.Here), env.Join("B", servertest.Nearby)
	sign, z := geom.BlockPos{Y: 4, Z: 2}, env.Zone()
	env.Command("gamemode creative A")
	env.Command(`setblock 0 4 2 standing_sign 0 replace {Text1:"mine"}`)
	env.Ticks(3)
	state := z.World.Block(sign)
	z.Realm.Events.Break.On(func(*behaviour.BreakEvent) { panic("a bug") })
	off := z.Realm.Events.Break.On(func(e *behaviour.BreakEvent) { e.Cancelled = e.Pos == sign && e.Player.Name == "A" })

	a.Send(&packet.Dig{Status: packet.StartDigging, Pos: sign})
	env.Tick()
	expect.Equal(t, "the block", z.World.Block(sign), state)
	expect.Equal(t, "cells resent to A", resentCells(a), map[geom.BlockPos]int32{sign: int32(state)})
	expect.Contains(t, "the sign's text", string(servertest.One[*packet.Sign](a).Line1), "mine")
	expect.Equal(t, "what B sees of it", len(resentCells(b))+len(servertest.All[*packet.WorldEffect](b)), 0)
	expect.Equal(t, "A's kick", a.Kicked(), "")
	expect.Equal(t, "logged panics", env.Logs.FilterMessage("a listener failed").Len(), 1)

	off()
	a.Send(&packet.Dig{Status: packet.StartDigging, Pos: sign})
	env.Tick()
	expect.Equal(t, "the block without the listener", z.World.Block(sign), 0)
}

func TestACancelledPlacingGivesTheItemBack(t *testing.T) {
	env := servertest.StartParallel(t)
	a, z := env.Join("A", servertest.Here), env.Zone()
	env.Command("give A wooden_door 3")
	env.Ticks(3)
	z.Realm.Events.Place.On(func(e *behaviour.PlaceEvent) { e.Cancelled = true })

	ground := geom.BlockPos{Y: 3, Z: 2}
	a.Send(&packet.Place{Pos: ground, Face: uint8(geom.Up), Item: *z.Level.Players()[0].Inventory.Held()})
	env.Tick()
	expect.Equal(t, "cells resent", resentCells(a),
		map[geom.BlockPos]int32{ground: int32(z.World.Block(ground)), ground.Add(0, 1, 0): 0, ground.Add(0, 2, 0): 0})
	expect.Equal(t, "doors in the hand", servertest.All[*packet.SetSlot](a)[0].Item.Count, 3)
}

func TestListenersChangeAndCancelChat(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Zone().Realm.Events.Chat.On(func(e *play.ChatEvent) { e.Text, e.Cancelled = e.Text+"!", e.Text == "secret" })
	a.Send(&packet.Say{Message: "secret"}, &packet.Say{Message: "hi"})
	env.Tick()
	expect.Equal(t, "chat", a.Messages(), []string{"chat.type.text(A,hi!)"})
}

func TestACancelledMovePutsThePlayerBack(t *testing.T) {
	for _, rules := range []string{"vanilla", "strict"} {
		t.Run(rules, func(t *testing.T) {
			env := servertest.StartParallel(t, func(c *config.Config) { c.Rules = rules })
			a, z := env.Join("A", servertest.Here), env.Zone()
			allowed, refused := servertest.Here.Add(geom.Vec{X: 0.05}), servertest.Here.Add(geom.Vec{X: 0.1})
			z.Realm.Events.Move.On(func(e *play.MoveEvent) { e.Cancelled = e.To == refused })
			a.Stand(2)
			a.Move(allowed, true)
			a.Move(refused, true)
			env.Tick()
			expect.Equal(t, "the server's position", z.Level.Players()[0].Pos, allowed)
			expect.Equal(t, "the correction", servertest.One[*packet.Teleport](a).Vec, allowed)
			expect.Equal(t, "rollbacks", env.Logs.FilterMessage("rolled back a move").Len(), 0)
		})
	}
}

func TestListenersChangeAndCancelDamage(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b := env.Join("A", servertest.Here), env.Join("B", servertest.Here)
	env.EndInvulnerability()
	z, peace := env.Zone(), true
	victim := z.Level.Entity(entity.ID(b.ID)).Living
	z.Realm.Events.Damage.On(func(e *entity.DamageEvent) {
		e.Amount, e.Cancelled = 7, peace && e.By.Player.Name == "A"
	})

	a.Send(&packet.UseEntity{Target: b.ID, Action: packet.Attack})
	env.Tick()
	expect.Equal(t, "health in peace", victim.Health(), 20)
	expect.Equal(t, "signs of a hit", len(servertest.All[*packet.EntityStatus](b))+len(servertest.All[*packet.Velocity](b)), 0)

	peace = false
	a.Send(&packet.UseEntity{Target: b.ID, Action: packet.Attack})
	env.Tick()
	expect.Equal(t, "health", victim.Health(), 13)
}
