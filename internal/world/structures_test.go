package world_test

import (
	"os"
	"path/filepath"
	"testing"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/locate"
	"mc47/internal/world/gen/structure"
)

const villagePreset = "3;bedrock,2*dirt,grass;1;village"

func villageWorld(t *testing.T, hasStructures bool, stored ...*anvil.Chunk) (w bare, dir string) {
	dir = prepared(t, func(l *anvil.Level) {
		l.Seed, l.GeneratorOptions, l.FlatFeatures, l.Structures = 1, villagePreset, anvil.Featured, hasStructures
	}, stored...)
	return open(t, dir, "flat"), dir
}

func TestAVillageNeedsMapFeaturesAndFreeGround(t *testing.T) {
	t.Parallel()
	w, dir := villageWorld(t, true)
	well, err := locate.Nearest(w.Generator(), "village", geom.BlockPos{Y: 4})
	expect.NoError(t, err)
	hasWell := func(w bare) bool {
		w.Load(well.Chunk())
		return w.Block(well).Is(block.Water)
	}
	expect.Equal(t, "the well", hasWell(w), true)
	expect.NoError(t, w.commit())
	plans, err := os.ReadDir(filepath.Join(dir, "data", "mc47"))
	expect.NoError(t, err)
	expect.Equal(t, "saved plans", len(plans), 1)

	w, _ = villageWorld(t, false)
	expect.Equal(t, "a well without MapFeatures", hasWell(w), false)
	w, _ = villageWorld(t, true, storedLayers(well.Add(-16, 0, 0).Chunk(), villagePreset))
	expect.Equal(t, "a well beside another program's chunk", hasWell(w), false)
}

// The save lists two mineshafts, of which neither reaches its chunks.
func TestAMineshaftThatVanillaHasBegunKeepsItsBoxes(t *testing.T) {
	t.Parallel()
	w := open(t, savetest.Unpack(t, savetest.Survival187), "default")
	begun, untouched := geom.ChunkPos{X: -15, Z: 18}, geom.ChunkPos{X: -13, Z: 26}
	w.folder.Dimension(world.Overworld.Folder).Put(storedLayers(geom.ChunkPos{X: -16, Z: 17}, villagePreset), false) // its area holds the first room
	structures := w.Generator().(interface{ Structures() *structure.Set }).Structures()
	plan, _ := structures.Nearest(structure.Mineshaft, begun, 1)
	expect.Equal(t, "pieces", len(plan.Pieces), 63)
	expect.Equal(t, "box", plan.Box, gen.Between(geom.BlockPos{X: -255, Y: 28, Z: 220}, geom.BlockPos{X: -148, Y: 42, Z: 311}))
	plan, _ = structures.Nearest(structure.Mineshaft, untouched, 1)
	expect.Equal(t, "the other's first piece", plan.Pieces[0].Name, "room")
}

// visitTemple has a player stand on the nearest temple of a flat world, and lists its blocks between two heights.
func visitTemple(t *testing.T, kind, biome string, bottom, top int) (*servertest.Env, *servertest.Player, map[block.ID][]geom.BlockPos) {
	env := servertest.Start(t, terrain("flat", 1), func(c *config.Config) { c.GeneratorSettings = "3;bedrock,63*stone;" + biome + ";biome_1" })
	w := env.Zone().World
	middle, err := locate.Nearest(w.Generator(), kind, geom.BlockPos{})
	expect.NoError(t, err)
	p := env.Join("A", middle.Add(0, 80, 0).Corner())
	found := map[block.ID][]geom.BlockPos{}
	for pos := range geom.Cells(middle.Add(-8, bottom, -8), middle.Add(8, top, 8)) {
		found[w.Block(pos).ID()] = append(found[w.Block(pos).ID()], pos)
	}
	return env, p, found
}

func stepOn(env *servertest.Env, p *servertest.Player, pos geom.BlockPos) {
	p.Teleport(pos.Centre().Up(-0.25))
	p.Move(pos.Centre().Up(-0.5), true)
	env.Ticks(6)
}

func TestAPyramidsPlateLightsItsTNT(t *testing.T) {
	t.Parallel()
	env, p, found := visitTemple(t, "pyramid", "2", 50, 55)
	plate := found[block.StonePressurePlate][0]
	expect.Equal(t, "under the plate", env.Zone().World.Block(plate.Add(0, -2, 0)).ID(), block.TNT)
	stepOn(env, p, plate)
	expect.Equal(t, "under the pressed plate", env.Zone().World.Block(plate.Add(0, -2, 0)).ID(), block.Air)
}

func TestAJungleTemplesTripwiresShoot(t *testing.T) {
	t.Parallel()
	env, p, found := visitTemple(t, "jungle_temple", "21", 64, 66)
	expect.Equal(t, "tripwires", len(found[block.Tripwire]), 2)
	for _, wire := range found[block.Tripwire] {
		env.Command("gamemode creative A") // so that the arrow is not used up on the player
		stepOn(env, p, wire)
		expect.Contains(t, "the reply", env.Command("kill @e[type=Arrow]"), "Killed")
	}
}

func TestLeversOpenAJungleTemplesVault(t *testing.T) {
	t.Parallel()
	env, p, found := visitTemple(t, "jungle_temple", "21", 64, 66)
	w := env.Zone().World
	expect.Equal(t, "pistons", len(found[block.StickyPiston]), 2)
	openDoorBlocks := func() (count int) {
		for _, piston := range found[block.StickyPiston] {
			toDoor := geom.Face(w.Block(piston).Meta() & 7)
			if w.Block(piston.Side(toDoor).Side(toDoor)) == 0 {
				count++
			}
		}
		return count
	}
	expect.Equal(t, "open blocks at first", openDoorBlocks(), 0)
	for _, lever := range found[block.Lever] {
		p.Teleport(geom.BlockPos{X: lever.X, Y: 64, Z: lever.Z}.Centre().Up(-0.5))
		for range 2 {
			p.Send(servertest.RightClick(lever))
			env.Ticks(5)
		}
	}
	expect.Equal(t, "open blocks", openDoorBlocks(), 2)
}
