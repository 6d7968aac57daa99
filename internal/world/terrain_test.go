package world_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
)

// sameColumn allows for gravel over caves, which falls once its chunk has loaded, and stirs liquids.
func sameColumn(a, b *chunk.Column) bool {
	for cell := range geom.Cells(geom.BlockPos{}, geom.BlockPos{X: 15, Y: chunk.Height - 1, Z: 15}) {
		inA, inB := a.Block(cell.X, cell.Y, cell.Z), b.Block(cell.X, cell.Y, cell.Z)
		isStirred := inA.Is(block.Gravel) || inB.Is(block.Gravel) || inA.Kind().Liquid || inB.Kind().Liquid
		if inA != inB && !isStirred {
			return false
		}
	}
	return a.Biomes() == b.Biomes()
}

// still starts a server on which nothing grows.
func still(t *testing.T, tweaks ...servertest.Tweak) *servertest.Env {
	env := servertest.Start(t, append([]servertest.Tweak{seeing(3)}, tweaks...)...)
	env.Command("gamerule randomTickSpeed 0")
	return env
}

func TestAWorldKeepsItsSeedAndGenerator(t *testing.T) {
	t.Parallel()
	env := still(t, terrain("default", 7))
	before := watch(t, env, "A")
	expect.Equal(t, "the level type", first[*packet.JoinGame](before).LevelType, "default")
	feet := before.Pos.Block()
	if !before.block(feet.Side(geom.Down)).Kind().BlocksMovement || before.block(feet).Kind().BlocksMovement {
		t.Errorf("the player does not stand on the ground at %v", feet)
	}

	// Some of these chunks come from the disk and the rest are new, in another order.
	env.Restart(terrain("flat", 8), seeing(5))
	env.Command("gamerule randomTickSpeed 0")
	after := watch(t, env, "A")
	fresh := still(t, terrain("default", 7))
	again := watch(t, fresh, "A")
	again.teleport(before.Pos.Add(geom.Vec{X: 48}))
	compared := 0
	for pos, column := range again.columns {
		if other := after.columns[pos]; other != nil {
			compared++
			if !sameColumn(column, other) {
				t.Errorf("%v differs between two worlds of one seed", pos)
			}
		}
	}
	if compared <= len(before.columns) {
		t.Errorf("only %d chunks were compared", compared)
	}
}

func TestSeedZeroPicksOne(t *testing.T) {
	t.Parallel()
	var seeds [2]int64
	for i := range seeds {
		folder, err := save.OpenReadOnly(servertest.Start(t, terrain("default", 0)).Config.WorldDir())
		expect.NoError(t, err)
		level, _ := folder.Level()
		seeds[i] = level.Seed
		expect.NoError(t, folder.Close())
	}
	if seeds[0] == seeds[1] {
		t.Errorf("two worlds got the seed %d", seeds[0])
	}
}

func TestASavedFlatWorldKeepsItsPreset(t *testing.T) {
	t.Parallel()
	for preset, want := range map[string]struct {
		top   block.State
		y     int
		biome byte
	}{
		"3;minecraft:bedrock,3*minecraft:stone,52*minecraft:sandstone;2;": {block.Sandstone.With(0), 55, 2},
		"2;7,2x3,35:14;12;village":                                        {block.Wool.With(14), 3, 12},
		"3;minecraft:nonsense;1;":                                         {block.Grass.With(0), 3, 1},
		"3;minecraft:air;1;":                                              {0, -1, 1}, // and no platform
	} {
		dir := prepared(t, func(l *anvil.Level) { l.GeneratorOptions = preset })
		s := watch(t, still(t, in(dir), terrain("default", 1)), "A")
		column := s.columns[geom.ChunkPos{}]
		y := column.Top(1, 1, func(block.State) bool { return true }) - 1
		if y != want.y || column.Block(1, y, 1) != want.top || column.Biomes()[0] != want.biome {
			t.Errorf("%s: %v at y = %d in biome %d", preset, column.Block(1, y, 1), y, column.Biomes()[0])
		}
	}
}

func TestANewVoidHasAPlatformFromTheStart(t *testing.T) {
	t.Parallel()
	env := still(t, terrain("void", 0))
	expect.Equal(t, "the platform on disk", onDisk(t, env.Config.WorldDir(), geom.BlockPos{X: -10, Y: 63, Z: 10}), block.Stone.With(0))
	env.Restart()
	s := watch(t, env, "A")
	expect.Equal(t, "the player's floor", s.block(s.Pos.Block().Side(geom.Down)), block.Stone.With(0))
	expect.Equal(t, "sections beyond it", s.columns[geom.ChunkPos{X: 2}].Filled(), 0)
}

func flatChunk() *anvil.Chunk {
	column := gen.Superflat().Shape(geom.ChunkPos{})
	return &anvil.Chunk{Column: column, Populated: true, Lit: true}
}

func TestAnUnknownBiomeIsShownAsPlainsAndKept(t *testing.T) {
	t.Parallel()
	c := flatChunk()
	c.Column.SetBiomes(chunk.Biomes(bytes.Repeat([]byte{anvil.UnknownBiome}, 256)))
	env := still(t, in(prepared(t, nil, c)))
	expect.Equal(t, "the biome", watch(t, env, "A").columns[c.Pos].Biomes()[9], 1)
	env.Command("setblock 1 9 1 stone")
	env.Stop()
	level := savetest.Tree(t, savetest.Chunks(t, env.Config.World)[c.Pos])["Level"].(map[string]any)
	expect.Equal(t, "saved biomes", level["Biomes"], nil)
}

func TestStoredBlockEntitiesCannotHarmAClient(t *testing.T) {
	t.Parallel()
	const asItIs = "\x00"
	lines := []struct{ stored, shown string }{
		{`{"text":"a"}`, "a"}, {`"a"`, "a"}, {`a`, "a"}, {``, ""}, {`null`, ""}, {`["a",{"text":"b","bold":true}]`, "ab"},
		{strings.Repeat("x", 32767), ""},
		{`[Buy]`, "Buy"}, {`[]`, ""}, {`{}`, asItIs}, {`{"TEXT":"a"}`, asItIs}, {`{"text":"a","extra":[]}`, asItIs},
		{`{"text":"a","bold":{}}`, asItIs}, {`{"text":"a","clickEvent":"b"}`, asItIs}, {`{"score":{}}`, asItIs},
		{`{"translate":"%d"}`, asItIs}, {strings.Repeat("[", 1000) + `"a"` + strings.Repeat("]", 1000), asItIs},
	}
	c := flatChunk()
	add := func(pos geom.BlockPos, id block.ID, name string, tag nbt.Tag) {
		c.Column.SetBlock(pos.X, pos.Y, pos.Z, id.With(0))
		c.BlockEntities = append(c.BlockEntities, append(tagsAt(t, pos, "{}"), nbt.Field{Name: name, Tag: tag}))
	}
	for i, line := range lines {
		add(geom.BlockPos{Y: 10 + i}, block.StandingSign, "Text1", nbt.String(line.stored))
	}
	add(geom.BlockPos{X: 1, Y: 10}, block.Skull, "Owner", make(nbt.Bytes, 3<<20))
	add(geom.BlockPos{X: 18, Y: 10}, block.Skull, "Stray", nbt.Byte(1))

	env := still(t, in(prepared(t, nil, c)))
	s := watch(t, env, "A")
	signs := servertest.Pick[*packet.Sign](s.packets)
	expect.Equal(t, "signs", len(signs), len(lines))
	for _, sign := range signs {
		line := lines[sign.Pos.Y-10]
		expect.NoError(t, sign.Line1.Check())
		expect.Equal(t, "the text", dial.PlainText(sign.Line1), strings.ReplaceAll(line.shown, asItIs, line.stored))
	}
	expect.Equal(t, "other block entities", len(servertest.Pick[*packet.BlockEntity](s.packets)), 0)

	env.Command("setblock 9 9 9 stone")
	env.Stop()
	level := savetest.Tree(t, savetest.Chunks(t, env.Config.World)[c.Pos])["Level"].(map[string]any)
	expect.Equal(t, "saved block entities", len(level["TileEntities"].([]any)), len(c.BlockEntities))
}

func TestAPaintingIsShownAndKept(t *testing.T) {
	t.Parallel()
	painting, err := nbt.Parse(`{id:Painting,Motive:Kebab,Facing:0b,TileX:3,TileY:5,TileZ:3,Pos:[3.5d,5.5d,3.03125d],Extra:7}`)
	expect.NoError(t, err)
	c := flatChunk()
	c.Column.SetBlock(3, 5, 2, block.Stone.With(0))
	c.Entities = []nbt.Compound{painting}
	env := still(t, in(prepared(t, nil, c)))
	shown := first[*packet.SpawnPainting](watch(t, env, "A"))
	expect.Equal(t, "the painting", *shown, packet.SpawnPainting{Entity: shown.Entity, Title: "Kebab", Pos: geom.BlockPos{X: 3, Y: 5, Z: 3}})
	env.Stop()
	saved := savedChunk(t, savetest.Chunks(t, env.Config.World)[c.Pos]).list("Entities")[0]
	expect.Equal(t, "its tags", fmt.Sprint(saved["Motive"], saved["Pos"], saved["TileZ"], saved["Extra"]), "Kebab[3.5 5.5 3.03125] 3 7")
}
