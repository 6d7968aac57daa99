package api_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"mc47/api"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestLoginsJoinsAndQuits(t *testing.T) {
	s := newStage(t)
	s.reload(func(server *api.Server) {
		server.OnLogin(func(e *api.LoginEvent) { e.Cancelled, e.Reason = e.Name == "Late", `"full" at `+e.Address })
		server.OnJoin(func(e *api.JoinEvent) {
			e.Silent = e.Player.Name() == "Shy"
			s.ok(e.Player.Teleport(server.MainWorld().At(7, 4, 7)))
		})
		server.OnQuit(func(e *api.QuitEvent) {
			e.Silent = true
			server.Broadcast(fmt.Sprint(e.Player.Name(), " leaves with ", e.Player.Health()))
		})
	})
	_, err := s.LogIn("Late")
	expect.Contains(t, "the refusal", servertest.Refusal(err), `"full" at 127.0.0.1`)
	shy := s.Connect("Shy")
	expect.Equal(t, "the place in the tick of joining", shy.Pos, geom.Vec{X: 7, Y: 4, Z: 7})
	expect.Equal(t, "messages of a silent join", len(s.a.Messages()), 0)
	loud := s.Connect("Loud")
	expect.Equal(t, "messages to another and to itself", []int{len(s.a.Messages()), len(loud.Messages())}, []int{1, 0})
	shy.Leave()
	s.Tick()
	expect.Equal(t, "messages of a quit", s.a.Messages(), []string{"Shy leaves with 20"})
}

func TestCommandsMessagesMovesAndRefusals(t *testing.T) {
	s := newStage(t)
	var refusals []string
	s.reload(func(server *api.Server) {
		server.OnCommand(func(e *api.CommandEvent) { e.Cancelled, e.Line = e.Line == "list", "me waves" })
		server.OnPluginMessage(func(e *api.PluginMessageEvent) { s.ok(e.Player.SendPluginMessage("echo", e.Data)) })
		server.OnMove(func(e *api.MoveEvent) { e.Cancelled = e.To.X < 0 })
		server.OnRefusal(func(e *api.RefusalEvent) {
			refusals = append(refusals, fmt.Sprint(e.Target != nil, e.Measured > e.Limit))
		})
	})
	s.a.Send(&packet.Say{Message: "/list"}, &packet.Say{Message: "/wave"})
	s.a.Send(&packet.ClientPayload{Payload: packet.Payload{Channel: "x", Data: []byte("hi")}})
	s.a.Move(geom.Vec{X: -0.1, Y: 4, Z: 0.5}, true)
	s.Tick()
	expect.Equal(t, "messages", len(s.a.Messages()), 1)
	expect.Contains(t, "the message", s.a.Messages()[0], "waves")
	expect.Equal(t, "the echo", string(servertest.One[*packet.ServerPayload](s.a).Data), "hi")
	expect.Equal(t, "the place", s.a.Pos, servertest.Here)

	s.b.Teleport(geom.Vec{X: 0.5, Y: 4, Z: 9.5})
	s.a.Confirm()
	s.a.Punch(s.b.ID)
	s.a.Move(geom.Vec{X: 30, Y: 4}, true)
	s.Tick()
	expect.Equal(t, "an attack and a move", refusals, []string{"true true", "false true"})
}

// onEverything tells of each event that has a player.
func onEverything(s *api.Server, hear func(event string, p *api.Player)) {
	s.OnChat(func(e *api.ChatEvent) { hear("chat", e.Player) })
	s.OnCommand(func(e *api.CommandEvent) { hear("command", e.Player) })
	s.OnMove(func(e *api.MoveEvent) { hear("move", e.Player) })
	s.OnTeleport(func(e *api.TeleportEvent) { hear("teleport", e.Player) })
	s.OnDamage(func(e *api.DamageEvent) { hear("damage", e.Player) })
	s.OnKnockback(func(e *api.KnockbackEvent) { hear("knockback", e.Player) })
	s.OnDeath(func(e *api.DeathEvent) { hear("death", e.Player) })
	s.OnRespawn(func(e *api.RespawnEvent) { hear("respawn", e.Player) })
	s.OnBreak(func(e *api.BreakEvent) { hear("break", e.Player) })
	s.OnPlace(func(e *api.PlaceEvent) { hear("place", e.Player) })
	s.OnUseItem(func(e *api.UseItemEvent) { hear("use", e.Player) })
	s.OnClick(func(e *api.ClickEvent) { hear("click", e.Player) })
	s.OnDrop(func(e *api.DropEvent) { hear("drop", e.Player) })
	s.OnPickup(func(e *api.PickupEvent) { hear("pickup", e.Player) })
	s.OnLaunch(func(e *api.LaunchEvent) { hear("launch", e.Player) })
	s.OnProjectileHit(func(e *api.ProjectileHitEvent) { hear("hit", s.Player("A")) })
	s.OnSpawn(func(*api.SpawnEvent) { hear("spawn", s.Player("A")) })
	s.OnJoin(func(e *api.JoinEvent) { hear("join", e.Player) })
	s.OnQuit(func(e *api.QuitEvent) { hear("quit", e.Player) })
}

// Each provokes an event of A, who holds pearls and has stone in its second slot.
var provocations = map[string]func(*stage){
	"chat":      func(s *stage) { s.a.Send(&packet.Say{Message: "hi"}) },
	"command":   func(s *stage) { s.a.Send(&packet.Say{Message: "/list"}) },
	"move":      func(s *stage) { s.a.Move(servertest.Here.Up(0.1), false) },
	"teleport":  func(s *stage) { s.Command("tp A 3 4 3") },
	"damage":    func(s *stage) { s.Command("kill A") },
	"knockback": func(s *stage) { s.a.Punch(s.b.ID) },
	"death":     func(s *stage) { s.Command("kill A") },
	"respawn":   func(s *stage) { s.Command("kill A"); s.a.Send(&packet.Request{Action: packet.RequestRespawn}) },
	"break":     func(s *stage) { s.Command("setblock -2 4 0 red_flower"); s.a.Send(punch(onGround)...) },
	"place":     func(s *stage) { s.a.Send(&packet.SelectSlot{Slot: 1}, clickOn(ground, geom.Up)[0]) },
	"use":       func(s *stage) { s.a.Send(useInAir(atTheCell)...) },
	"launch":    func(s *stage) { s.a.Send(useInAir(atTheCell)...) },
	"hit":       func(s *stage) { s.a.Send(useInAir(atTheCell)...) },
	"spawn":     func(s *stage) { s.a.Send(&packet.Dig{Status: packet.DropOne}) },
	"click":     func(s *stage) { s.a.Send(&packet.Click{Slot: firstHotbarSlot}) },
	"drop":      func(s *stage) { s.a.Send(&packet.Click{Slot: firstHotbarSlot, Mode: 4}) },
	"pickup":    func(s *stage) { s.Command("summon Item 0.5 4 0.5 {Item:{id:apple,Count:1}}"); s.a.Stand(1) },
	"join":      func(s *stage) { s.Connect("C").Leave() },
	"quit":      func(s *stage) { s.Connect("D").Leave() },
}

// The test's clients are watched for harmful packets, and its log for errors.
func TestListenersMayDoAnythingToTheirPlayer(t *testing.T) {
	s := newStage(t)
	kit := api.Kit{Items: []api.Item{{Type: "ender_pearl", Count: 2}, {Type: "stone"}}}
	for _, event := range slices.Sorted(maps.Keys(provocations)) {
		for i := range 4 {
			s.reload(func(server *api.Server) {
				for p, at := range map[*api.Player]geom.Vec{server.Player("A"): servertest.Here, server.Player("B"): servertest.Nearby} {
					s.ok(p.Teleport(server.MainWorld().At(at.X, at.Y, at.Z)))
					s.ok(p.SetKit(kit))
					p.Heal()
				}
			})
			s.Command("fill -2 4 0 -2 4 0 air")
			s.Command("kill @e[type=!Player]")
			s.Tick()
			s.a.Confirm()
			s.b.Confirm()
			s.Tick()
			if event == "knockback" {
				s.EndInvulnerability()
			}
			heard, deaths := 0, 0
			s.do(func(_, _ *api.Player) {
				s.api.OnDeath(func(*api.DeathEvent) { deaths++ })
				onEverything(s.api, func(name string, p *api.Player) {
					if name == event && heard == 0 && p != nil {
						heard++
						s.meddle(p, i)
					}
				})
			})
			provocations[event](s)
			s.Ticks(4)
			expect.Equal(t, fmt.Sprint(event, " is heard, in round ", i), heard, 1)
			if i == 0 && event != "respawn" {
				expect.Equal(t, "deaths of a player who is killed in "+event, deaths, 1)
			}
		}
	}
	s.do(func(a, _ *api.Player) { onEverything(s.api, func(string, *api.Player) { a.Kick("Enough") }) })
	provocations["drop"](s)
	s.Tick()
	expect.Equal(t, "the kick", s.a.Kicked(), "Enough")
}

func (s *stage) meddle(p *api.Player, way int) {
	switch way {
	case 0:
		p.Kill()
	case 1:
		s.ok(p.SetKit(api.Kit{}))
		menu, _ := s.api.NewMenu("", 1)
		p.OpenMenu(menu)
		s.ok(p.World().SetBlock(api.BlockPos(onGround), api.Block{Type: "chest"}))
	case 2, 3:
		arena, err := s.api.NewArena(nil)
		s.ok(err)
		s.ok(p.Teleport(arena.At(0, 60, 0)))
		p.Heal()
		if way == 3 {
			arena.Drop()
		}
	}
}
