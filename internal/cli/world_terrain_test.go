package cli

import (
	"path/filepath"
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/savetest"
)

func TestPregenAndMapTakeADimension(t *testing.T) {
	dir := flatWorld(t, "0")
	for name, want := range map[string]struct {
		folder string
		cell   geom.BlockPos
		block  block.ID
	}{"nether": {"DIM-1", geom.BlockPos{Y: 127}, block.Bedrock}, "END": {"DIM1", geom.BlockPos{Y: 40}, block.EndStone}} {
		runWorld(t, []string{"pregen", "--world", dir, "--dimension", name, "--radius", "1"}, exitOK, "Generated 9 of")
		stored := savetest.Chunks(t, filepath.Join(dir, want.folder))[geom.ChunkPos{}]
		expect.Equal(t, name, savetest.Block(t, stored, want.cell), want.block.With(0))
		runWorld(t, []string{"map", "--world", dir, "--dimension", name, "-o", filepath.Join(t.TempDir(), "map.png")}, exitOK, "48 by 48")
	}
	runWorld(t, []string{"map", "--world", dir, "--dimension", "moon", "-o", "map.png"}, exitFailed, "not overworld, nether or end")
}

func TestPregenFinishesAVanillaSavesEdge(t *testing.T) {
	dir := savetest.Unpack(t, savetest.Survival189)
	runWorld(t, []string{"pregen", "--world", dir, "--radius", "11"}, exitOK)
	for pos, stored := range savetest.Chunks(t, dir) {
		if savetest.Tree(t, stored)["Level"].(map[string]any)["TerrainPopulated"] != int8(1) {
			t.Fatalf("%v is not populated", pos)
		}
	}
}

func TestWorldLocate(t *testing.T) {
	dir := t.TempDir()
	runWorld(t, []string{"pregen", "--world", dir, "--seed", "1", "--radius", "0"}, exitOK)
	checkUntouched(t, dir, func() {
		runWorld(t, []string{"locate", "ocean", "--world", dir, "--from", "2,2"}, exitOK, "The nearest ocean is at x 2, z 2")
		runWorld(t, []string{"locate", "ocean", "--world", dir, "--from", "2"}, exitFailed, "--from")
		runWorld(t, []string{"locate", "ocean", "--world", dir, "--dimension", "end"}, exitFailed, "there is no ocean")
	})
}
