package play_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/atlas"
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
	"mc47/internal/savetest"
	"mc47/internal/servertest"
	"mc47/internal/world"
)

// inPortal is in the portal that lightPortal makes, and beside servertest.Here.
var inPortal = geom.Vec{X: 0.5, Y: 4, Z: 1.5}

func nearSighted(c *config.Config) { c.ViewDistance = 3 }

func lightPortal(env *servertest.Env, width int) {
	env.Command("fill -1 3 1 %d 7 1 obsidian", width)
	env.Command("fill 0 4 1 %d 6 1 air", width-1)
	env.Command("setblock 0 4 1 fire")
}

func startAtPortal(t *testing.T, tweaks ...servertest.Tweak) (*servertest.Env, *servertest.Player) {
	env := servertest.StartParallel(t, append(tweaks, nearSighted)...)
	a := env.Join("A", servertest.Here)
	env.Command("gamemode 1 A")
	lightPortal(env, 2)
	return env, a
}

// enterPortal leaves a creative player waiting for the far end.
func enterPortal(env *servertest.Env, p *servertest.Player) {
	p.Move(inPortal, true)
	p.Stand(1)
	env.Tick()
}

func awaitDimension(t *testing.T, env *servertest.Env, p *servertest.Player, want world.Dimension) {
	t.Helper()
	env.Ticks(10)
	expect.Equal(t, "Respawns", respawnDimensions(p), []int32{int32(want.ID)})
}

func dimensionOf(env *servertest.Env, dimension world.Dimension) (z *play.Zone) {
	env.Server.Between(func(g *play.Game) { z = g.Main().Zone(dimension) })
	return z
}

func kindsIn(z *play.Zone, kind *entity.Kind) []*entity.Entity {
	return slices.DeleteFunc(z.Level.Entities(), func(e *entity.Entity) bool { return e.Kind != kind })
}

func TestADimensionCostsNothingUntilItIsEnteredAndAfterItIsLeft(t *testing.T) {
	env, a := startAtPortal(t)
	env.Command("save-all")
	expect.Equal(t, "zones", len(env.Zone().Realm.Zones()), 1)
	folders, _ := filepath.Glob(filepath.Join(env.Config.WorldDir(), "DIM*"))
	expect.Equal(t, "folders", len(folders), 0)

	enterPortal(env, a)
	awaitDimension(t, env, a, world.Nether)
	a.Confirm()
	env.Command("execute A ~ ~ ~ setworldspawn 50 50 50")
	env.Command("worldborder center 800 0")
	env.Command("kill A")
	env.Tick()
	nether := dimensionOf(env, world.Nether)
	expect.Equal(t, "the centre of the Nether's border", nether.World.Border.X, 800.5/8)
	a.Send(&packet.Request{Action: packet.RequestRespawn})
	awaitDimension(t, env, a, world.Overworld)
	expect.Equal(t, "the spawn's x", servertest.One[*packet.SpawnPosition](a).Pos.X, 0)
	env.Command("tick step 110")
	expect.Equal(t, "the Nether's chunks", nether.World.LoadedChunks(), 0)
}

func TestBukkitsNetherIsUsedWhereItIsAndIsBackedUp(t *testing.T) {
	env, a := startAtPortal(t)
	enterPortal(env, a)
	awaitDimension(t, env, a, world.Nether)
	arrival := a.Pos
	env.Stop()
	dir := env.Config.WorldDir()
	own, bukkits := filepath.Join(dir, save.Nether), filepath.Join(dir+"_nether", save.Nether)
	expect.NoError(t, os.Mkdir(filepath.Dir(bukkits), 0o755))
	expect.NoError(t, os.Rename(own, bukkits))
	archive, err := backup.OfClosedWorld(t.Context(), dir, t.TempDir(), "", zap.NewNop())
	expect.NoError(t, err)

	rejoin := func() block.State {
		env.Restart()
		a = env.Connect("A")
		expect.Equal(t, "dimension", servertest.One[*packet.JoinGame](a).Dimension, -1)
		expect.Equal(t, "place", a.Pos, arrival)
		env.Tick()
		return dimensionOf(env, world.Nether).World.Block(arrival.Block())
	}
	expect.Equal(t, "the block there", rejoin().ID(), block.Portal)
	env.Command("execute A ~ ~ ~ setblock ~ ~ ~ air")
	env.Stop()
	_, err = backup.Restore(t.Context(), archive, dir)
	expect.NoError(t, err)
	expect.Equal(t, "the block after a restore", rejoin().ID(), block.Portal)
	env.Stop()
	_, err = os.Stat(own)
	expect.Equal(t, "the save has no Nether of its own", os.IsNotExist(err), true)

	regions, _ := filepath.Glob(filepath.Join(bukkits, "region", "*.mca"))
	expect.NoError(t, os.Truncate(regions[0], 0))
	report, err := atlas.Check(t.Context(), dir, func(int, int) {})
	expect.NoError(t, err)
	expect.Contains(t, "the damage", fmt.Sprint(report.Damage), regions[0])

	env.Restart(func(c *config.Config) { c.AllowNether = false })
	a = env.Connect("A")
	expect.Equal(t, "dimension without allow-nether", servertest.One[*packet.JoinGame](a).Dimension, 0)
	a.Teleport(servertest.Here)
	enterPortal(env, a)
	env.Ticks(10)
	expect.Equal(t, "zones", len(env.Zone().Realm.Zones()), 1)
}

// A copy of the folder is what a kill at that moment would leave.
func TestACrashDuringACrossingNeitherDoublesNorLosesTheTraveller(t *testing.T) {
	env, a := startAtPortal(t)
	env.Command("give A diamond 5")
	env.Tick()
	env.Command("summon MinecartChest 1.0 4.0 1.5 {Items:[{Slot:0,id:emerald,Count:7}]}")
	env.Command("save-all")
	var kills []string
	kill := func() {
		kills = append(kills, filepath.Join(env.Config.Dir, fmt.Sprint("kill", len(kills))))
		expect.NoError(t, os.CopyFS(kills[len(kills)-1], os.DirFS(env.Config.WorldDir())))
	}
	enterPortal(env, a)
	for range 3 { // while they wait
		env.Command("save-all")
		kill()
		env.Tick()
	}
	env.Ticks(10)
	env.Disk.Intercept(func(op savetest.Op) error {
		if op.Action == savetest.Remove || op.Action == savetest.Rename || op.Action == savetest.Sync && strings.HasSuffix(op.Path, ".mca") {
			kill()
		}
		return nil
	})
	env.Command("save-all")
	env.Disk.Intercept(nil)

	outcomes := map[string]bool{}
	for _, dir := range kills {
		outcomes[travellersIn(t, dir)] = true
	}
	delete(outcomes, "player in -1, cart in [0]") // either may be first
	delete(outcomes, "player in 0, cart in [-1]")
	expect.Equal(t, "outcomes", outcomes, map[string]bool{"player in 0, cart in [0]": true, "player in -1, cart in [-1]": true})
}

func travellersIn(t *testing.T, dir string) string {
	opened, err := save.Open(new(savetest.Disk), dir, zap.NewNop())
	expect.NoError(t, err)
	defer opened.Close()
	var carts []int
	for _, dimension := range world.Dimensions {
		for pos := range (geom.ChunkPos{}).Around(2) {
			c, err := opened.Dimension(dimension.Folder).Chunk(pos)
			for i := 0; err == nil && i < len(c.Entities); i++ {
				if strings.Contains(nbt.Format(c.Entities[i]), "emerald") {
					carts = append(carts, dimension.ID)
				}
			}
		}
	}
	players, err := opened.Players()
	expect.NoError(t, err)
	player, err := opened.ReadDat(save.PlayerFile(players[0]))
	expect.NoError(t, err)
	expect.Contains(t, "the player's file", nbt.Format(player), "diamond")
	dimension, _ := entity.SavedDimension(player)
	return fmt.Sprintf("player in %d, cart in %v", dimension.ID, carts)
}

func TestAFarmsTravellersShareOnePortalWhichIsFoundOnTheDisk(t *testing.T) {
	const width, swords = 21, 100
	env, _ := startAtPortal(t)
	lightPortal(env, width)
	send := func() {
		for i := range swords {
			env.Command("summon Item %.2f 4.0 1.5 {Item:{id:stone_sword,Count:1},PickupDelay:999,Motion:[0.0,0.0,0.0]}", 0.5+float64(i)*(width-1)/swords)
		}
		env.Ticks(40)
		expect.Equal(t, "items left behind", len(kindsIn(env.Zone(), entity.ItemKind)), 0)
	}
	send()
	env.Command("tick step 420") // the answers are forgotten, and the chunks unloaded
	nether := dimensionOf(env, world.Nether)
	expect.Equal(t, "the Nether's chunks", nether.World.LoadedChunks(), 0)
	send()
	expect.Equal(t, "items in the Nether", len(kindsIn(nether, entity.ItemKind)), 2*swords)
	portals := 0
	for cell := range geom.Cells(geom.BlockPos{X: -20, Z: -20}, geom.BlockPos{X: 24, Y: 127, Z: 20}) {
		if nether.World.Block(cell).Is(block.Portal) {
			portals++
		}
	}
	expect.Equal(t, "portal blocks", portals, 6)
}

func TestACrossingEndsWithATeleportOrAFailingDisk(t *testing.T) {
	env, a := startAtPortal(t)
	enterPortal(env, a)
	env.Command("tp A 0.5 4.0 -3.5")
	env.Ticks(10)
	expect.Equal(t, "Respawns after a teleport", len(respawnDimensions(a)), 0)

	a.Teleport(servertest.Here)
	a.Stand(11)
	env.Tick()
	expect.NoError(t, os.MkdirAll(filepath.Join(env.Config.WorldDir(), save.Nether, "region"), 0o755))
	env.Disk.Intercept(func(op savetest.Op) error {
		if strings.Contains(op.Path, save.Nether) {
			return syscall.EIO
		}
		return nil
	})
	enterPortal(env, a)
	env.Ticks(120)
	expect.Contains(t, "the chat", fmt.Sprint(a.Messages()), "cannot be read")
	expect.Equal(t, "Respawns with a failing disk", len(respawnDimensions(a)), 0)
	env.Disk.Intercept(nil)
}

func TestASpectatorFollowsIntoTheEndAndTheCreditsHideAPlayer(t *testing.T) {
	env, a := startAtPortal(t)
	b := env.Join("B", geom.Vec{X: 8.5, Y: 4, Z: 8.5})
	env.Command("gamemode 3 B")
	env.Command("give A apple")
	env.Command("effect A speed")
	env.Command("setblock 0 4 0 end_portal")
	a.Stand(1)
	awaitDimension(t, env, a, world.End)
	end := dimensionOf(env, world.End)
	b.Send(&packet.Spectate{Target: end.Level.Players()[0].UUID})
	awaitDimension(t, env, b, world.End)
	expect.Equal(t, "the spectator's look", b.Look, geom.Look{Yaw: 90})

	env.Command("execute A ~ ~ ~ setblock ~ ~ ~ end_portal")
	a.Confirm()
	a.Send(&packet.Dig{Status: packet.DropStack})
	env.Tick()
	expect.Equal(t, "players in the End", len(end.Level.Players()), 1)
	a.Send(&packet.Request{Action: packet.RequestRespawn})
	awaitDimension(t, env, a, world.Overworld)
	expect.Equal(t, "what it has", servertest.Tally(a.Carried()), map[string]int{"apple:0": 1})
	expect.Equal(t, "effects", len(env.Zone().Level.Players()[0].Effects()), 0)
}

func TestPortalsLetOutPigmenWhoStay(t *testing.T) {
	env, _ := startAtPortal(t)
	env.Command("difficulty hard")
	env.Command("gamerule doMobSpawning true")
	z, cell := env.Zone(), inPortal.Block().Add(0, 2, 0)
	env.Server.Between(func(*play.Game) {
		for range 20_000 {
			z.World.Behaviours[block.Portal].RandomTick(cell, z.World.Block(cell))
		}
	})
	env.Command("gamerule doMobSpawning false")
	pigmen := kindsIn(z, mob.PigmanKind)
	if len(pigmen) < 15 || len(pigmen) > 45 || pigmen[0].Pos != inPortal.Up(0.1) {
		t.Fatalf("there are %d pigmen, not about 30 in the portal", len(pigmen))
	}
	env.Ticks(10)
	expect.Equal(t, "zones", len(z.Realm.Zones()), 1)
}

func TestADragonEggMovesAndIsNeverLost(t *testing.T) {
	env := servertest.StartParallel(t, nearSighted)
	a := env.Join("A", servertest.Here)
	w := env.Zone().World
	for i := range 20 {
		env.Command("setblock 2 4 1 dragon_egg")
		if i%2 == 0 {
			a.Send(servertest.RightClick(servertest.Counter))
		} else {
			a.Send(&packet.Dig{Pos: servertest.Counter, Face: uint8(geom.Up)})
		}
		env.Tick()
		eggs := slices.DeleteFunc(servertest.Cells(servertest.Counter.Add(-15, -4, -15), servertest.Counter.Add(15, 7, 15)),
			func(cell geom.BlockPos) bool { return !w.Block(cell).Is(block.DragonEgg) })
		if len(eggs) != 1 || eggs[0] == servertest.Counter {
			t.Fatalf("the egg is at %v", eggs)
		}
		env.Command("setblock %d %d %d air", eggs[0].X, eggs[0].Y, eggs[0].Z)
	}
}
