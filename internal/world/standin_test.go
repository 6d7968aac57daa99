package world_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

// In the chunk that spoil damages, from x 512 to 527, and at the edge of the one before.
var (
	inStandIn     = geom.Vec{X: 520.5, Y: 4, Z: 8.5}
	besideStandIn = geom.Vec{X: 511.5, Y: 4, Z: 8.5}
)

// spoil restarts a server with the only chunk of r.1.0.mca damaged. Restore restarts it with the sound one.
func spoil(t *testing.T, env *servertest.Env) (restore func()) {
	t.Helper()
	env.Command("setblock 527 0 15 gold_block")
	env.Stop()
	path := filepath.Join(env.Config.WorldDir(), "region", "r.1.0.mca")
	sound, err := os.ReadFile(path)
	expect.NoError(t, err)
	bad := append([]byte(nil), sound...)
	for sector := 2 * 4096; sector < len(bad); sector += 4096 {
		bad[sector+20] ^= 0xFF
	}
	expect.NoError(t, os.WriteFile(path, bad, 0o600))
	env.Restart()
	return func() {
		env.Stop()
		expect.NoError(t, os.WriteFile(path, sound, 0o600))
		env.Restart()
	}
}

func layered(preset string) servertest.Tweak {
	return func(c *config.Config) { c.ViewDistance, c.GeneratorSettings = 2, preset }
}

func checkUnharmed(t *testing.T, env *servertest.Env) {
	t.Helper()
	env.Server.Between(func(g *play.Game) {
		p := g.Sessions()[0].Player
		if p.Health() != 20 || p.Fire > 0 {
			t.Errorf("the health is %v, with %d ticks of fire", p.Health(), p.Fire)
		}
	})
}

func TestStandInTerrainHarmsNobody(t *testing.T) {
	t.Parallel()
	for _, filling := range []string{"stone", "lava", "water"} {
		t.Run(filling, func(t *testing.T) {
			env := servertest.Start(t, layered("3;4*minecraft:bedrock,4*minecraft:"+filling+";1;"))
			env.Command("gamerule naturalRegeneration false")
			env.Command("fill 519 3 7 521 7 9 stone 0 hollow")
			env.Join("A", inStandIn)
			spoil(t, env)
			a := env.Connect("A")
			a.Settle()
			env.EndInvulnerability()
			for range 20 {
				a.Stand(20)
				env.Tick()
			}
			env.Command("fill 499 7 7 501 7 9 stone")
			a.Teleport(geom.Vec{X: 500.5, Y: 8, Z: 8.5}) // no fire may come along
			a.Stand(25)
			env.Tick()
			checkUnharmed(t, env)
		})
	}
}

func TestAFallInStandInTerrainIsUndone(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t, layered("3;minecraft:air;1;"))
	env.Command("setblock 520 3 8 stone")
	env.Join("A", inStandIn)
	restore := spoil(t, env)
	a := env.Connect("A")
	a.Settle()
	env.EndInvulnerability()
	for range 9 { // the last starts in the void
		a.Move(a.Pos.Up(-9), false)
		env.Tick()
	}
	expect.Equal(t, "the place after the void", a.Pos, inStandIn)
	checkUnharmed(t, env)

	a.Confirm()
	for range 5 {
		a.Move(a.Pos.Up(-9), false)
	}
	env.Tick()
	restore()
	a = env.Connect("A")
	expect.Equal(t, "the place after leaving in mid-fall", a.Pos, inStandIn)
}

func TestAPlayerIsToldOfStandInTerrainAndSavedOutsideIt(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t, seeing(2))
	restore := spoil(t, env)
	a := env.Join("A", besideStandIn)
	a.Move(inStandIn, true)
	a.Stand(3)
	env.Tick()
	expect.Equal(t, "notices", strings.Count(strings.Join(a.Messages(), " "), "damaged on disk"), 1)
	restore()
	expect.Equal(t, "the place", env.Connect("A").Pos, besideStandIn)
}

func TestNothingIsDroppedInStandInTerrain(t *testing.T) {
	t.Parallel()
	const firstHotbarSlot, outside, throw = 36, -999, 4
	env := servertest.Start(t, seeing(2))
	restore := spoil(t, env)
	a := env.Join("A", inStandIn)
	for range 37 { // one more than fits
		env.Command("give A diamond 64")
	}
	for _, drop := range [][]packet.Packet{
		{&packet.Dig{Status: packet.DropStack}},
		{&packet.Click{Slot: firstHotbarSlot + 1, Button: 1, Mode: throw}},
		{&packet.Click{Slot: firstHotbarSlot + 2, Item: item.Stack{ID: 264, Count: 64}}, &packet.Click{Slot: outside}},
	} {
		a.Send(drop...)
		env.Ticks(2)
		checkMentions(t, env.Command("clear A diamond -1 0"), "2304")
	}
	env.Command("kill A")
	env.Tick()
	restore()

	a = env.Connect("A")
	a.Send(&packet.Request{Action: packet.RequestRespawn})
	env.Ticks(3)
	checkMentions(t, env.Command("clear A diamond -1 0"), "2304")
	checkMentions(t, env.Command("kill @e[type=Item]"), "Killed")
}

func TestThingsStopAtTheEdgeOfStandInTerrain(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t, seeing(2))
	restore := spoil(t, env)
	away := besideStandIn.Add(geom.Vec{X: -14})
	env.Join("A", away)
	env.Command("summon Item 510.5 5 8.5 {Item:{id:diamond,Count:1},Motion:[0.9,0.0,0.0]}")
	env.Command("summon XPOrb 510.5 5 8.5 {Value:3,Motion:[5.0,0.0,0.0]}")
	env.Ticks(20)
	checkMentions(t, env.Command("tp @e[type=Item] 520 5 8"), "cannot be read")
	restore()
	env.Join("A", away)
	checkMentions(t, env.Command("kill @e[type=Item]"), "Killed")
	checkMentions(t, env.Command("kill @e[type=XPOrb]"), "Killed")
}

func TestASpawnPointInStandInTerrainIsKept(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t, layered("3;8*minecraft:stone;1;"))
	env.Command("fill 520 4 8 520 5 8 air")
	env.Connect("A")
	env.Command("spawnpoint A 520 4 8")
	respawn := func() geom.ChunkPos {
		a := env.Connect("A")
		env.Command("kill A")
		a.Send(&packet.Request{Action: packet.RequestRespawn})
		env.Tick()
		return a.Pos.Chunk()
	}
	restore := spoil(t, env)
	if respawn() == inStandIn.Chunk() {
		t.Error("A is reborn in the stand-in")
	}
	restore()
	expect.Equal(t, "the chunk after the restore", respawn(), inStandIn.Chunk())
}

func TestAPlayerWhoSpawnedInStandInTerrainIsPlacedAgain(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t, seeing(2))
	env.Command("fill 512 4 0 527 9 15 stone")
	env.Command("setworldspawn 520 10 8")
	restore := spoil(t, env)
	a := env.Connect("A")
	expect.Equal(t, "the height on the stand-in", a.Pos.Y, 4)
	a.Settle()
	restore()
	expect.Equal(t, "the height on the real chunk", env.Connect("A").Pos.Y, 10)
}
