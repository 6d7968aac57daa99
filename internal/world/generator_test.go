package world_test

import (
	"os"
	"path/filepath"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
	golden "mc47/internal/world/gen/goldentest"
)

func TestEachLevelTypeIsKeptAndContinued(t *testing.T) {
	t.Parallel()
	tried := map[string]bool{}
	for _, want := range golden.Load[[]golden.Chunk](t, "chunks.json") {
		if !want.IsOverworld() || tried[want.Type] {
			continue
		}
		tried[want.Type] = true
		dir := t.TempDir()
		t.Run("create "+want.Type, func(t *testing.T) {
			options := world.Options{Generator: want.Type, Preset: want.Options, Seed: want.Seed}
			_, err := world.Open(savetest.OpenSave(t, dir), options, savetest.Queue(t), zap.NewNop())
			expect.NoError(t, err)
		})
		w := open(t, dir, "flat")
		expect.Equal(t, "the level type", w.LevelType(), want.Type)
		expect.Equal(t, want.Name(), golden.HashColumn(w.Generator().Shape(want.Pos())), want.Ravines)
	}
	expect.Equal(t, "level types", len(tried), 5)
}

func TestBadSettingsMakeNoWorld(t *testing.T) {
	options := world.Options{Generator: "customized", Preset: `{"seaLevel":900}`}
	_, err := world.Open(savetest.OpenSave(t, t.TempDir()), options, savetest.Queue(t), zap.NewNop())
	if err == nil {
		t.Fatal("it was created")
	}
	checkMentions(t, err.Error(), "seaLevel is 900")
}

func TestADefaultWorldOfVersion0HasTheOldBiomes(t *testing.T) {
	dir, root := t.TempDir(), anvil.NewLevel("old", 1).Encode()
	data, _ := nbt.Get[nbt.Compound](root, "Data")
	data.Set("generatorVersion", nbt.Int(0))
	savetest.WriteDat(t, filepath.Join(dir, "level.dat"), root)
	expect.Equal(t, "the generator", open(t, dir, "flat").LevelDat().Generator, "default_1_1")
}

func TestAVanillaSaveIsContinuedExactly(t *testing.T) {
	t.Parallel()
	w := open(t, savetest.Unpack(t, savetest.Survival187), "flat")
	for _, pos := range []geom.ChunkPos{{X: -7, Z: 16}, {X: -7, Z: 18}, {X: -7, Z: 23}, {X: -7, Z: 27}, {X: -7, Z: 38}, {X: -5, Z: 12}, {X: -2, Z: 41}, {X: 26, Z: 18}} {
		stored, err := w.folder.Dimension(save.Overworld).Chunk(pos)
		expect.NoError(t, err)
		shaped := w.Generator().Shape(pos)
		expect.Equal(t, "blocks", golden.HashColumn(shaped), golden.HashColumn(stored.Column))
		expect.Equal(t, "biomes", shaped.Biomes(), stored.Column.Biomes())
	}
}

func TestAHouseOnAVanillaSavesEdgeIsUnchanged(t *testing.T) {
	t.Parallel()
	dir, pos := savetest.Unpack(t, savetest.Survival187), geom.ChunkPos{X: 26, Z: 18}
	folder, err := save.OpenReadOnly(dir)
	expect.NoError(t, err)
	c, err := folder.Regions(save.Overworld).ReadChunk(pos)
	expect.NoError(t, err)
	expect.NoError(t, folder.Close())
	floor := c.Column.Top(8, 8, func(block.State) bool { return true }) - 1
	lo, hi := pos.Block(4, floor, 4), pos.Block(11, floor+6, 11)
	for cell := range geom.Cells(lo, hi) {
		if cell.X == lo.X || cell.X == hi.X || cell.Z == lo.Z || cell.Z == hi.Z || cell.Y == hi.Y {
			c.Column.SetBlock(cell.X, cell.Y, cell.Z, block.Cobblestone.With(0))
		}
	}
	before := c.Column.Clone()
	savetest.Edit(t, dir, nil, c)

	w := open(t, dir, "flat")
	w.Load(pos)
	if golden.HashColumn(w.Column(pos)) == golden.HashColumn(before) {
		t.Error("the chunk was not finished")
	}
	for cell := range geom.Cells(lo, hi) {
		expect.Equal(t, "a block of the house", w.Block(cell), before.Block(cell.X, cell.Y, cell.Z))
	}
}

// storedLayers is a stored chunk of a flat preset.
func storedLayers(pos geom.ChunkPos, preset string) *anvil.Chunk {
	flat, _ := gen.Flat(preset)
	return &anvil.Chunk{Pos: pos, Column: flat.Shape(pos), Populated: true, Lit: true}
}

func TestNewGroundSlopesToForeignGround(t *testing.T) {
	t.Parallel()
	isGround := func(s block.State) bool { return s.Kind().BlocksMovement }
	for preset, top := range map[string]int{"3;110*stone;1": 110, "3;30*stone,33*water;0": 30} {
		var stored []*anvil.Chunk
		for pos := range (geom.ChunkPos{}).Around(1) {
			stored = append(stored, storedLayers(pos, preset))
		}
		w := open(t, prepared(t, func(l *anvil.Level) { l.Generator, l.Seed = "default", -401057820 }, stored...), "flat")
		level := w.LevelDat()
		alone := world.GeneratorOf(&level, world.Overworld, nil, zap.NewNop())
		height := func(g gen.Generator, x int) int { return g.Shape(geom.ChunkPos{X: int32(x >> 4)}).Top(x, 8, isGround) }
		rise := func(x int) int { return height(w.Generator(), x) - height(alone, x) }
		if max(rise(32), -rise(32)) < 20 || max(height(w.Generator(), 32)-top, top-height(w.Generator(), 32)) > 1 {
			t.Errorf("%s: the first new column is %d high, and the seed's %d", preset, height(w.Generator(), 32), height(alone, 32))
		}
		for x := 33; x <= 80; x++ {
			step := height(w.Generator(), x) - height(w.Generator(), x-1)
			own := height(alone, x) - height(alone, x-1)
			if max(step, -step) > max(own, -own)+3 {
				t.Errorf("%s: a step of %d at x = %d", preset, step, x)
			}
		}
		expect.Equal(t, "the rise beyond the slope", rise(80), 0)
		w.Load(geom.ChunkPos{X: 1})
		for _, c := range stored[6:] {
			expect.Equal(t, "a stored chunk", golden.HashColumn(w.Column(c.Pos)), golden.HashColumn(storedLayers(c.Pos, preset).Column))
		}
	}
}

func hasOre(w bare) bool {
	w.Load(geom.ChunkPos{X: 20})
	column := w.Column(geom.ChunkPos{X: 20})
	for i := range chunk.SectionCells {
		if column.Section(1).Block(i).Is(block.CoalOre) {
			return true
		}
	}
	return false
}

// The lock file shows that an mc47 has run a save.
func TestAFlatSaveGetsFeaturesUnlessItWasRunWithout(t *testing.T) {
	t.Parallel()
	const preset = "3;bedrock,60*stone;1;decoration"
	for _, c := range []struct{ wasRun, hasSpawn, want bool }{{false, true, true}, {true, true, false}, {false, false, false}} {
		var stored []*anvil.Chunk
		if c.hasSpawn {
			stored = append(stored, storedLayers(geom.ChunkPos{}, preset))
		}
		dir := prepared(t, func(l *anvil.Level) { l.GeneratorOptions = preset }, stored...)
		for _, isLocked := range []bool{c.wasRun, !c.wasRun} { // the first decision stays
			lock := filepath.Join(dir, save.LockFile)
			expect.NoError(t, os.WriteFile(lock, nil, 0o666))
			if !isLocked {
				expect.NoError(t, os.Remove(lock))
			}
			t.Run("", func(t *testing.T) {
				w := open(t, dir, "flat")
				expect.Equal(t, "ore", hasOre(w), c.want)
				w.folder.PutLevel(w.LevelDat())
				expect.NoError(t, w.commit())
			})
		}
	}
}

func TestOnlyANewFlatWorldWithAPresetHasFeatures(t *testing.T) {
	for preset, want := range map[string]gen.Stage{"": gen.Lit, "3;stone;1;lake": gen.Shaped} {
		w, err := world.Open(savetest.OpenSave(t, t.TempDir()), world.Options{Generator: "flat", Preset: preset}, savetest.Queue(t), zap.NewNop())
		expect.NoError(t, err)
		expect.Equal(t, "the stage", w.Generator().ShapeStage(), want)
	}
}
