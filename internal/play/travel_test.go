package play_test

import (
	"testing"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
)

// unsaved is a source that keeps nothing.
type unsaved struct{}

func (unsaved) Chunk(geom.ChunkPos) (*anvil.Chunk, error) { return nil, anvil.ErrAbsent }
func (unsaved) Put(*anvil.Chunk, bool)                    {}

func addNether(env *servertest.Env) (nether *play.Zone) {
	env.Server.Between(func(g *play.Game) {
		r, source := g.Main(), g.Save.Dimension(world.Nether.Folder)
		nether = r.AddZone(world.New(r.Shared, world.Nether, source, gen.Superflat(), r.Jobs, zap.NewNop()))
	})
	return nether
}

// addArena returns the home of a new realm.
func addArena(t *testing.T, env *servertest.Env) (arena *play.Zone) {
	level := anvil.NewLevel("arena", 1)
	level.Generator, level.Spawn = "flat", gen.Superflat().Spawn()
	w := world.New(world.NewShared(level, world.Options{}), world.Overworld, unsaved{}, gen.Superflat(), savetest.Queue(t), zap.NewNop())
	t.Cleanup(env.Stop) // before the queue's pool ends
	env.Server.Between(func(g *play.Game) { arena = g.AddRealm(w).Home() })
	return arena
}

func withSession(env *servertest.Env, p *servertest.Player, work func(*play.Session)) {
	env.Server.Between(func(g *play.Game) {
		for _, s := range g.Sessions() {
			if s.Player.Name == p.Name {
				work(s)
			}
		}
	})
}

func zoneOf(env *servertest.Env, p *servertest.Player) (z *play.Zone) {
	withSession(env, p, func(s *play.Session) { z = s.Zone() })
	return z
}

func moveTo(env *servertest.Env, p *servertest.Player, z *play.Zone, at geom.Vec) {
	withSession(env, p, func(s *play.Session) { s.MoveTo(z, at, geom.Look{}) })
	env.Tick()
}

func respawnDimensions(p *servertest.Player) (dimensions []int32) {
	for _, respawn := range servertest.All[*packet.Respawn](p) {
		dimensions = append(dimensions, respawn.Dimension)
	}
	return dimensions
}

func TestAPlayerChangesZone(t *testing.T) {
	for _, rules := range []string{"vanilla", "strict"} {
		t.Run(rules, func(t *testing.T) {
			env := servertest.StartParallel(t, func(c *config.Config) { c.Rules = rules })
			nether := addNether(env)
			a, b := env.Join("A", servertest.Here), env.Join("B", servertest.Here)
			env.Command("give A diamond 5")
			env.Command("effect A speed 100")
			env.Ticks(2)

			moveTo(env, a, nether, servertest.Here)
			expect.Equal(t, "Respawns", respawnDimensions(a), []int32{-1})
			expect.Equal(t, "what B loses sight of", servertest.One[*packet.Destroy](b).Entities, []packet.EntityID{a.ID})
			expect.Equal(t, "A's first slot", servertest.One[*packet.WindowItems](a).Items[36].Count, 5)
			expect.Equal(t, "A's effects", len(servertest.All[*packet.AddEffect](a)), 1)
			a.Confirm()
			env.Ticks(5)
			expect.Equal(t, "sky light", servertest.All[*packet.Chunks](a)[0].SkyLight, false)
			expect.Equal(t, "players shown to A", len(servertest.All[*packet.SpawnPlayer](a)), 0)
			a.Settle()

			a.Send(&packet.Dig{Status: packet.DropOne}, &packet.Say{Message: "hot"})
			env.Ticks(2)
			expect.Equal(t, "drops shown to A", len(servertest.All[*packet.SpawnObject](a)), 1)
			expect.Equal(t, "drops shown to B", len(servertest.All[*packet.SpawnObject](b)), 0)
			expect.Equal(t, "chat", b.Messages(), []string{"chat.type.text(A,hot)"})

			env.Command("kill A")
			a.Send(&packet.Request{Action: packet.RequestRespawn})
			env.Ticks(3)
			expect.Equal(t, "Respawns after a death", respawnDimensions(a), []int32{0})
			expect.Equal(t, "A is home", zoneOf(env, a) == env.Zone(), true)
			expect.Equal(t, "players in the nether", len(nether.Level.Players()), 0)
		})
	}
}

func TestChunksOfAZoneWithoutSkyHaveNoSkyLight(t *testing.T) {
	env := servertest.StartParallel(t)
	nether := addNether(env)
	a := env.JoinOperator("A", servertest.Here)
	moveTo(env, a, nether, servertest.Here)
	a.Settle()
	a.Send(&packet.Say{Message: "/fill 4 4 4 15 4 15 stone"})
	env.Tick()
	const blocks, blockLight = 8192, 2048
	expect.Equal(t, "bytes of a section", len(servertest.One[*packet.Chunk](a).Data), blocks+blockLight)
}

func TestAnArenaIsEnteredWithTwoRespawnsAndSavesNoPlayer(t *testing.T) {
	env := servertest.StartParallel(t)
	arena := addArena(t, env)
	a := env.Join("A", servertest.Here)
	env.Command("give A diamond 5")
	moveTo(env, a, arena, servertest.Nearby)
	expect.Equal(t, "Respawns", respawnDimensions(a), []int32{-1, 0})
	a.Settle()
	withSession(env, a, func(s *play.Session) { *s.Player.Inventory.Held() = item.Stack{} })
	a.Leave()
	env.Tick()

	a = env.Connect("A")
	expect.Equal(t, "the place", a.Pos, servertest.Here)
	expect.Equal(t, "diamonds", servertest.One[*packet.WindowItems](a).Items[36].Count, 5)
}

func TestAPlayerSeesOnlyTheScoreboardOfItsRealm(t *testing.T) {
	env := servertest.StartParallel(t)
	arena, a := addArena(t, env), env.Join("A", servertest.Here)
	env.Command("scoreboard teams add red")
	env.Tick()
	moveTo(env, a, arena, servertest.Here)
	expect.Equal(t, "on leaving", servertest.One[*packet.Team](a).Action, packet.RemoveTeam)
	env.Command("scoreboard teams join red A")
	env.Tick()
	expect.Equal(t, "in the arena", len(servertest.All[*packet.Team](a)), 0)
	moveTo(env, a, env.Zone(), servertest.Here)
	expect.Equal(t, "back home", servertest.One[*packet.Team](a).Members, []string{"A"})
}
