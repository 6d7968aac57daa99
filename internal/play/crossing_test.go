package play_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/save"
	"mc47/internal/save/backup"
	"mc47/internal/servertest"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/nether"
)

// startInTheEnd has a player in survival on the platform.
func startInTheEnd(t *testing.T, tweaks ...servertest.Tweak) (*servertest.Env, *servertest.Player, *play.Zone) {
	env := servertest.StartParallel(t, append(tweaks, nearSighted)...)
	a := env.Join("A", servertest.Here)
	env.Command("setblock 0 4 0 end_portal")
	a.Stand(1)
	awaitDimension(t, env, a, world.End)
	a.Confirm()
	env.Tick()
	return env, a, dimensionOf(env, world.End)
}

func strictRules(c *config.Config) { c.Rules = "strict" }

// rush sends more moves in a tick than the strict rules allow.
func rush(p *servertest.Player) {
	for range 150 {
		p.Move(p.Pos.Up(-0.01), false)
	}
}

func TestTheStrictRulesLeaveAloneWhoWaitsInAPortal(t *testing.T) {
	env := servertest.StartParallel(t, nearSighted, strictRules)
	a := env.Join("A", servertest.Here)
	env.Command("setblock 0 4 0 end_portal")
	a.Stand(1)
	rush(a)
	awaitDimension(t, env, a, world.End)
}

func TestTheStrictRulesLeaveAloneWhoWatchesTheCredits(t *testing.T) {
	env, a, end := startInTheEnd(t, strictRules)
	a.Teleport(geom.Vec{X: 100.5, Y: 80, Z: 0.5})
	env.Command("execute A ~ ~ ~ setblock ~ ~ ~ end_portal")
	a.Move(a.Pos, false)
	env.Tick()
	expect.Equal(t, "players in the End", len(end.Level.Players()), 0)
	refusals := 0
	env.Server.Between(func(*play.Game) { end.Realm.Events.RolledBack.On(func(*play.Rollback) { refusals++ }) })
	rush(a)
	for range 100 { // it hangs in the air, and is awake
		a.Send(&packet.Swing{})
		env.Tick()
	}
	expect.Equal(t, "refusals", refusals, 0)
	a.Send(&packet.Request{Action: packet.RequestRespawn})
	awaitDimension(t, env, a, world.Overworld)
}

func TestAListenerCanRefuseEachPortal(t *testing.T) {
	env, a, end := startInTheEnd(t)
	refused := map[string]bool{}
	env.Server.Between(func(*play.Game) {
		end.Realm.Events.Teleport.On(func(e *entity.TeleportEvent) {
			e.Cancelled = e.Cause == entity.ByPortal
			refused[e.Level.World.Dimension.Name] = e.Cancelled
		})
	})
	env.Command("execute A ~ ~ ~ setblock ~ ~ ~ end_portal")
	a.Stand(1)
	env.Tick()
	env.Command("gamemode 1 A")
	env.Command("execute A ~ ~ ~ setblock ~ ~ ~ air")
	a.Stand(11)
	env.Tick()
	env.Command("execute A ~ ~ ~ setblock ~ ~ ~ portal")
	a.Stand(2)
	env.Ticks(10)
	expect.Equal(t, "refused", refused, map[string]bool{"overworld": true, "nether": true})
	expect.Equal(t, "players in the End", len(end.Level.Players()), 1)
}

func TestTheExitDoesNotSaveTheDeadOfAHardcoreGame(t *testing.T) {
	env, a, _ := startInTheEnd(t, func(c *config.Config) { c.Hardcore = true })
	env.Command("execute A ~ ~ ~ setblock ~ ~ ~ end_portal")
	env.Command("kill A")
	a.Stand(1)
	a.Send(&packet.Request{Action: packet.RequestRespawn})
	env.Ticks(10)
	expect.Equal(t, "it is online", env.Online("A"), false)
}

func TestATeleportFreesATravellerAtOnce(t *testing.T) {
	env, a := startAtPortal(t)
	enterPortal(env, a)
	p := env.Zone().Level.Players()[0]
	expect.Equal(t, "it waits", p.InTransit(), true)
	env.Command("tp A 0.5 4.0 -3.5")
	expect.Equal(t, "it waits after a teleport", p.InTransit(), false)
}

func TestATravellerWakesADimension(t *testing.T) {
	env, _ := startAtPortal(t)
	far := dimensionOf(env, world.Nether).Level
	env.Server.Between(func(*play.Game) {
		for far.Awake() {
			far.Tick()
		}
	})
	env.Command("summon MinecartChest 1.0 4.0 1.5")
	env.Ticks(20)
	expect.Equal(t, "it is awake", far.Awake(), true)
}

func TestChangesOfDimensionAreRationedLikeTravel(t *testing.T) {
	const asked, burst = 100, 33
	env, a, end := startInTheEnd(t)
	env.Command("setblock 0 4 0 air")
	a.Teleport(servertest.Here)
	env.Join("B", servertest.Here)
	hopper := env.Join("C", servertest.Here)
	env.Command("gamemode 3 C")
	targets := [...]*entity.Player{end.Level.Players()[0], env.Zone().Level.Players()[0]}
	for i := range asked {
		hopper.Send(&packet.Spectate{Target: targets[i%2].UUID})
	}
	env.Tick()
	changes := len(respawnDimensions(hopper))
	if changes < 2 || changes > burst {
		t.Errorf("it has changed dimension %d times in a tick", changes)
	}
}

func TestAPortalLeadsNoFurtherThanTheWorldReaches(t *testing.T) {
	env, a := startAtPortal(t, func(c *config.Config) { c.MaxWorldSize = 200 })
	enterPortal(env, a)
	awaitDimension(t, env, a, world.Nether)
	a.Confirm()
	a.Teleport(geom.Vec{X: 190.5, Y: 130, Z: 0.5})
	a.Stand(11)
	env.Tick()
	env.Command("execute A ~ ~ ~ setblock ~ ~ ~ portal")
	a.Stand(2)
	awaitDimension(t, env, a, world.Overworld)
	if env.Zone().World.Border.Margin(a.Pos) < 0 {
		t.Errorf("it has come out at %v", a.Pos)
	}
}

func TestTheDragonIsNeverLostToAShortView(t *testing.T) {
	env, a, end := startInTheEnd(t)
	env.Command("gamemode 1 A")
	a.Teleport(geom.Vec{X: 70.5, Y: 100, Z: 70.5})
	env.Ticks(3)
	dragons := kindsIn(end, mob.DragonKind)
	expect.Equal(t, "dragons, with the middle out of view", len(dragons), 1)
	env.Command("execute A ~ ~ ~ tp @e[type=EnderDragon] -78 100 0")
	env.Server.Between(func(*play.Game) { dragons[0].Motion.X = -3 }) // toward the edge
	before := dragons[0].Age
	env.Command("tick step 200")
	expect.Equal(t, "its updates", dragons[0].Age-before, 200)

	env.Command("kill A")
	a.Send(&packet.Request{Action: packet.RequestRespawn})
	env.Ticks(10)
	env.Command("tick step 110")
	expect.Equal(t, "the End's chunks", end.World.LoadedChunks(), 0)
}

func TestBukkitDoesNotTakeATravellerBackToItsLastWorld(t *testing.T) {
	env, a := startAtPortal(t)
	saved := nbt.Compound{{Name: "WorldUUIDMost", Tag: nbt.Long(1)}, {Name: "WorldUUIDLeast", Tag: nbt.Long(2)}}
	env.Zone().Level.Players()[0].Save(&saved)
	expect.Equal(t, "its world is named", saved.Has("WorldUUIDMost"), true)
	enterPortal(env, a)
	awaitDimension(t, env, a, world.Nether)
	dimensionOf(env, world.Nether).Level.Players()[0].Save(&saved)
	expect.Equal(t, "the world that it has left is named", saved.Has("WorldUUIDMost") || saved.Has("WorldUUIDLeast"), false)
}

func TestBukkitsNetherKeepsItsOwnSeedThroughABackup(t *testing.T) {
	const seed = 47
	env := servertest.StartParallel(t, nearSighted)
	env.Stop()
	dir := env.Config.WorldDir()
	regions, levelFile := filepath.Join(dir+"_nether", save.Nether, anvil.RegionDir), filepath.Join(dir+"_nether", "level.dat")
	expect.NoError(t, os.MkdirAll(regions, 0o755))
	expect.NoError(t, os.WriteFile(filepath.Join(regions, "r.9.9.mca"), nil, 0o644))
	expect.NoError(t, os.WriteFile(levelFile, []byte("damaged"), 0o644))
	_, err := save.OpenReadOnly(dir)
	expect.Contains(t, "the refusal", fmt.Sprint(err), levelFile)
	data, err := anvil.PackDat(anvil.NewLevel("world_nether", seed).Encode())
	expect.NoError(t, err)
	expect.NoError(t, os.WriteFile(levelFile, data, 0o644))

	archive, err := backup.OfClosedWorld(t.Context(), dir, t.TempDir(), "", zap.NewNop())
	expect.NoError(t, err)
	elsewhere := filepath.Join(t.TempDir(), "world")
	_, err = backup.Restore(t.Context(), archive, elsewhere)
	expect.NoError(t, err)
	for _, dir := range []string{dir, elsewhere} {
		env.Restart(func(c *config.Config) { c.World = dir })
		generator := dimensionOf(env, world.Nether).World.Generator()
		expect.Equal(t, "the bedrock in "+dir, bedrockOf(generator), bedrockOf(nether.New(seed, nil)))
		env.Stop()
	}
}

// bedrockOf is a layer in which the seed scatters it.
func bedrockOf(generator gen.Generator) (layer [256]bool) {
	column := generator.Shape(geom.ChunkPos{})
	for i := range layer {
		layer[i] = column.Block(i&15, 2, i>>4).Is(block.Bedrock)
	}
	return layer
}
