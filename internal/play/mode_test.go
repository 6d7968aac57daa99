package play_test

import (
	"testing"

	"github.com/Tnze/go-mc/offline"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestGameModes(t *testing.T) {
	t.Parallel()
	for mode, test := range []struct {
		name      string
		abilities uint8
		mortal    bool // and so unable to fly
	}{{"survival", 0, true}, {"creative", 0x0D, false}, {"adventure", 0, true}, {"spectator", 0x07, false}} {
		t.Run(test.name, func(t *testing.T) {
			env := servertest.StartParallel(t, func(c *config.Config) { c.Gamemode = config.Gamemode(mode) })
			a := env.Connect("A")
			expect.Equal(t, "the mode in S01", servertest.One[*packet.JoinGame](a).Gamemode, uint8(mode))
			expect.Equal(t, "the mode in the tab list", servertest.All[*packet.TabList](a)[0].Entries[0].Gamemode, int32(mode))
			expect.Equal(t, "abilities", servertest.One[*packet.ServerAbilities](a).Flags, test.abilities)

			a.Teleport(servertest.InPit)
			env.EndInvulnerability()
			expect.Equal(t, "hurt inside a wall", a.Endure(1) == 19, test.mortal)

			a.Teleport(servertest.Here.Up(20))
			a.Send(&packet.ClientAbilities{Abilities: packet.Abilities{Flags: 0xFF}})
			a.Stand(81)
			env.Tick()
			expect.Equal(t, "kicked for flying", a.Kicked() == "Flying is not enabled on this server", test.mortal)
		})
	}
}

func TestModeChangeIsToldToAll(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b := env.Join("A", servertest.Here), env.Join("B", servertest.Faraway)
	for _, test := range []struct {
		typed     string
		mode      int32
		abilities uint8
	}{{"creative", 1, 0x0D}, {"SP", 3, 0x07}, {"c", 1, 0x0F}, {"2", 2, 0}, {"s", 0, 0}} { // a spectator's flight carries over
		env.Command("gamemode %s A", test.typed)
		env.Tick()
		expect.Equal(t, "S2B", *servertest.One[*packet.GameState](a), packet.GameState{Reason: 3, Value: float32(test.mode)})
		expect.Equal(t, "abilities", servertest.All[*packet.ServerAbilities](a)[1].Flags, test.abilities)
		expect.Equal(t, "the tab list", servertest.One[*packet.TabList](b).Entries[0].Gamemode, test.mode)
	}
	env.Command("gamemode creative A")
	a.DieAndRespawn()
	expect.Equal(t, "the mode after a respawn", servertest.One[*packet.Respawn](a).Gamemode, 1)
}

func TestSpectatorPassesThroughBlocks(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.Gamemode = config.Spectator })
	a := env.Join("A", servertest.Here)
	a.Move(servertest.InPit.Add(geom.Vec{X: 5}), false)
	env.Tick()
	expect.Equal(t, "rollbacks", len(servertest.All[*packet.Teleport](a)), 0)
}

func TestSpectatorCamera(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(env *servertest.Env, spectator, star *servertest.Player){
		"sneaking": func(_ *servertest.Env, s, _ *servertest.Player) {
			s.Send(&packet.EntityAction{Action: packet.StartSneaking})
		},
		"a new mode":     func(env *servertest.Env, _, _ *servertest.Player) { env.Command("gamemode creative S") },
		"the star dies":  func(env *servertest.Env, _, _ *servertest.Player) { env.Command("kill A") },
		"the star quits": func(_ *servertest.Env, _, star *servertest.Player) { star.Leave() },
	} {
		t.Run("until "+name, func(t *testing.T) {
			env := servertest.StartParallel(t)
			star, spectator := env.Join("A", servertest.Here), env.Join("S", servertest.Nearby)
			env.Command("gamemode spectator S")
			env.EndInvulnerability()
			env.PassTimeUpdate()
			spectator.Send(&packet.UseEntity{Target: star.ID, Action: packet.Attack})
			env.Tick()
			expect.Equal(t, "the spectator's tick", spectator.Order(), "S43 S08")
			expect.Equal(t, "the camera", servertest.One[*packet.Camera](spectator).Entity, star.ID)
			expect.Equal(t, "the star's tick", star.Order(), "")

			for range 4 {
				star.Move(star.Pos.Add(geom.Vec{X: 9}), true)
				env.Tick()
			}
			env.Ticks(2)
			expect.Equal(t, "the spectator's view has followed", spectator.Chunks[geom.ChunkPos{X: 6}], true)

			end(env, spectator, star)
			env.Ticks(2)
			expect.Equal(t, "the camera at the end", servertest.One[*packet.Camera](spectator).Entity, spectator.ID)
			expect.Equal(t, "the place at the end", spectator.Pos, star.Pos)
		})
	}
}

func TestOnlySpectatorsMayJumpToAPlayer(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Join("B", servertest.Faraway)
	jump := &packet.Spectate{Target: offline.NameToUUID("B")}
	a.Send(jump)
	env.Tick()
	expect.Equal(t, "a survivor's place", a.Pos, servertest.Here)
	env.Command("gamemode spectator A")
	a.Send(jump, &packet.Spectate{Target: offline.NameToUUID("Nobody")})
	env.Tick()
	expect.Equal(t, "a spectator's place", a.Pos, servertest.Faraway)
}
