package api_test

import (
	"errors"
	"slices"
	"testing"

	"mc47/api"
	"mc47/api/apitest"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

var emerald = api.Item{Type: "emerald"}

// lobby takes those who join into an arena.
func lobby(t *testing.T, s *api.Server) *api.World {
	w := must(s.NewArena(platform(t, s)))
	s.OnJoin(func(e *api.JoinEvent) { expect.NoError(t, e.Player.Teleport(w.Spawn())) })
	return w
}

func TestAPrizeReachesTheSave(t *testing.T) {
	server := apitest.Start(t)
	s := server.API()
	w := lobby(t, s)
	reward := func(p *api.Player) {
		expect.NoError(t, p.Teleport(s.MainWorld().Spawn()))
		must(p.Give(emerald))
	}
	s.OnChat(func(e *api.ChatEvent) {
		reward(e.Player)
		expect.NoError(t, errors.Join(e.Player.Teleport(w.Spawn()), e.Player.SetKit(api.Kit{Items: []api.Item{{Type: "bow"}}})))
	})
	s.OnQuit(func(e *api.QuitEvent) {
		if e.Player.World() == w {
			reward(e.Player)
		}
	})
	a := server.Join("A")
	a.Say("won")
	server.Ticks(2)
	expect.Equal(t, "back in the arena", carried(a), []string{"bow"})
	a.Leave()
	server.Tick()
	a = server.Join("A")
	w.Drop()
	server.Tick()
	expect.Equal(t, "in the save", carried(a), []string{"emerald"})
	expect.Equal(t, "one on the way to another arena, and one at the quit", s.Player("A").Count("emerald"), 2)
}

func TestTheDeadAreNotSavedAliveWhereTheyDied(t *testing.T) {
	server := apitest.Start(t)
	s := server.API()
	server.Join("A")
	p, arena := s.Player("A"), must(s.NewArena(platform(t, s)))
	expect.NoError(t, p.Teleport(s.MainWorld().At(0, -100, 0)))
	p.Kill()
	expect.NoError(t, p.Teleport(arena.Spawn()))
	arena.Drop()
	expect.Equal(t, "health and height", []float64{p.Health(), p.Location().Pos.Y}, []float64{20, 4})
}

func TestWhatLiesOnTheCursorIsNotLeftBehind(t *testing.T) {
	server := apitest.Start(t)
	s, a := server.API(), server.Join("A")
	p, arena := s.Player("A"), must(s.NewArena(platform(t, s)))
	lift := func() {
		expect.NoError(t, p.SetKit(api.Kit{Items: []api.Item{emerald}}))
		server.Tick()
		a.Click(firstHotbarSlot)
		server.Tick()
		expect.Equal(t, "in the slots", p.Count("emerald"), 0)
	}
	lift()
	expect.NoError(t, p.SetKit(p.Kit()))
	expect.Equal(t, "after its own kit", p.Count("emerald"), 1)
	lift()
	expect.NoError(t, p.Teleport(arena.Spawn()))
	arena.Drop()
	expect.Equal(t, "after an arena", p.Count("emerald"), 1)
}

func TestItemsThatWaitForRoomGoAlongToAnotherDimension(t *testing.T) {
	s := newStage(t)
	s.Server.Between(func(g *play.Game) {
		a := s.api.Player("A")
		s.ok(a.SetKit(api.Kit{Items: slices.Repeat([]api.Item{{Type: "bow"}}, api.BootsSlot)}))
		body := g.Sessions()[0].Player
		body.Inventory.Keep(body.Inventory.Main[0])
		next := body.CopyFor(body.Level)
		next.Inventory.Main[0].Take(1)
		next.Inventory.PutLooseAway()
		expect.Equal(t, "the freed slot", next.Inventory.Main[0].Size(), 1)
	})
}

func TestAKitHoldsAnyEffectThatACommandGives(t *testing.T) {
	server := apitest.Start(t)
	server.Join("A")
	server.Command("effect A jump_boost 100 255")
	p := server.API().Player("A")
	expect.NoError(t, p.SetKit(p.Kit()))
	expect.Equal(t, "the level", p.Effects()[0].Level, 256)
}

func TestAVehicleComesBackToOneWhoWasSentAwayAsItJoined(t *testing.T) {
	var s *api.Server
	env := servertest.StartWith(t, []api.Plugin{pluginOf(func(own *api.Server) { s = own })})
	a := env.Join("A", geom.Vec{X: 500.5, Y: 4, Z: 0.5})
	env.Command("summon MinecartRideable 501.5 4 0.5")
	env.Tick()
	a.Send(&packet.UseEntity{Target: servertest.One[*packet.SpawnObject](a).Entity, Action: packet.Interact})
	env.Ticks(2)
	env.Restart()

	w := lobby(t, s)
	env.Connect("A")
	env.Ticks(3)
	expect.Equal(t, "entities meanwhile", len(s.MainWorld().Entities()), 0)
	w.Drop()
	env.Ticks(3)
	expect.Equal(t, "the player and its cart", len(s.MainWorld().Entities()), 2)
}

func TestADeathInAnArenaOfAHardcoreWorldBansNobody(t *testing.T) {
	server := apitest.StartWith(t, apitest.Options{Flags: []string{"--hardcore"}})
	s, a := server.API(), server.Join("A")
	spawn := s.MainWorld().Spawn().Pos.Block()
	arena := must(s.NewArena(must(s.MainWorld().Copy(spawn.Add(-12, -2, -12), spawn.Add(12, 2, 12)))))
	p := s.Player("A")
	expect.NoError(t, p.Teleport(arena.Spawn()))
	p.Kill()
	server.Ticks(2)
	a.Respawn()
	server.Ticks(3)
	expect.Equal(t, "the kick", a.Kicked(), "")
	expect.Equal(t, "health", p.Health(), 20.0)
}

func TestNoSpawnListenerDestroysWhatGoesThroughAPortal(t *testing.T) {
	server := apitest.Start(t)
	s := server.API()
	at := s.MainWorld().Spawn().Pos
	expect.NoError(t, s.MainWorld().SetBlock(at.Block(), api.Block{Type: "end_portal"}))
	must(s.MainWorld().DropItem(at, emerald))
	s.OnSpawn(func(e *api.SpawnEvent) { e.Cancelled = true })
	isItem := func(e *api.Entity) bool { return e.Type() == "Item" }
	server.Until(20, func() bool {
		return slices.ContainsFunc(s.Worlds()[1:], func(w *api.World) bool { return slices.ContainsFunc(w.Entities(), isItem) })
	})
}

func TestATeleportGivesALookThatAPlayerCouldHave(t *testing.T) {
	s := newStage(t)
	s.do(func(a, _ *api.Player) {
		to := a.Location()
		to.Yaw, to.Pitch = 450, 1e30
		s.ok(a.Teleport(to))
		at := a.Location()
		expect.Equal(t, "the look", geom.Look{Yaw: float32(at.Yaw), Pitch: float32(at.Pitch)}, geom.Look{Yaw: 90, Pitch: 90})
	})
}
