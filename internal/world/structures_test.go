package world_test

import (
	"os"
	"path/filepath"
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/savetest"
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
