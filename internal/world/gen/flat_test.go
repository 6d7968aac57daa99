package gen

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

var stone, dirt, grass = block.Stone.With(0), block.Dirt.With(0), block.Grass.With(0)

func sameContents(a, b *chunk.Column) bool {
	const all = 1<<chunk.Sections - 1
	return a.Biomes() == b.Biomes() && bytes.Equal(a.AppendSections(nil, all), b.AppendSections(nil, all))
}

func TestSuperflatColumnsAreSharedUntilChanged(t *testing.T) {
	g := Superflat()
	a := g.Shape(geom.ChunkPos{})
	b := g.Shape(geom.ChunkPos{X: -9, Z: 4})
	if g.ShapeStage() != Lit || a.Version() != b.Version() || a.Section(0) != b.Section(0) {
		t.Error("two columns are not lit copies of one")
	}
	inGround, onTop := light.Sky(a, 5, 3, 5), light.Sky(a, 5, 4, 5)
	if inGround != 0 || onTop != 15 {
		t.Errorf("sky light is %d in the grass and %d on it", inGround, onTop)
	}
	a.SetBlock(0, 3, 0, stone)
	if g.Shape(geom.ChunkPos{}).Block(0, 3, 0) != grass {
		t.Error("a change reached the template")
	}
}

func TestFlatPresets(t *testing.T) {
	classic := []block.State{block.Bedrock.With(0), dirt, dirt, grass}
	redWool := block.Wool.With(14)
	for _, c := range []struct {
		preset string
		layers []block.State
		biome  byte
	}{
		{"", classic, 1},
		{"7,2x3,2", classic, 1},
		{"0;7,2x3,2;5", classic, 1},
		{"1;7,2x3,2;5", classic, 5},
		{"2;7,2x3,2;2;village(size=1 distance=9),decoration", classic, 2},
		{"3;minecraft:bedrock,2*minecraft:dirt,minecraft:grass;1;village", classic, 1},
		{"3;bedrock,2*3,0*stone,grass", classic, 1},
		{"2;2x35:14,0,1;", []block.State{redWool, redWool, 0, stone}, 1},
		{"3;minecraft:wool:14,wool:14,stone:15;140", []block.State{redWool, redWool, stone}, 140},
		{"3;jukebox;1", []block.State{block.Jukebox.With(0)}, 1},
		{"3;2000000000*stone,dirt;1", slices.Repeat([]block.State{stone}, chunk.Height), 1},
		{"2;0;1", nil, 1},
		{";0", nil, 1},
		{";7,2x3,2;5", classic, 1},
		{"old;7,2x3,2;5", classic, 1},
		{"99999999999;7,2x3,2;5", classic, 1},
		{"2;07,+2x3,2,;5;", classic, 5},
		{"2;7,999,-1,1", []block.State{classic[0], 0, 0, stone}, 1},
		{"2;-5x7,1;desert", []block.State{stone}, 1},
		{"3;-2*dirt,wool:16,wool:-1;256", []block.State{block.Wool.With(0), block.Wool.With(0)}, 1},
		{"3;35:14,minecraft:stone;2;Village(size=x),(,nonsense;more", []block.State{redWool, stone}, 2},
	} {
		g, err := Flat(c.preset)
		if err != nil {
			t.Errorf("%q: %v", c.preset, err)
			continue
		}
		col := g.Shape(geom.ChunkPos{X: 3})
		var got, want [chunk.Height]block.State
		copy(want[:], c.layers)
		for y := range got {
			got[y] = col.Block(7, y, 15)
		}
		if got != want || col.Biomes()[200] != c.biome || g.Spawn() != (geom.BlockPos{Y: len(c.layers)}) {
			t.Errorf("%q: layers %v, biome %d, spawn %v", c.preset, got[:6], col.Biomes()[200], g.Spawn())
		}
	}
}

func TestBadPresetsNameTheCause(t *testing.T) {
	for preset, want := range map[string]string{
		"4;stone;1":              `version 4`,
		"-1;1;1":                 `version -1`,
		"3;;1":                   `layer "": 1.8 has no such block`,
		"3;stone,,dirt":          `layer ""`,
		"3;minecraft:concrete;1": `layer "minecraft:concrete": 1.8 has no such block`,
		"3;2x3;1":                `layer "2x3"`,
		"2;2*3;1":                `layer "2*3"`,
		"bedrock,dirt":           `names need a preset that starts with "3;"`,
		"3;many*stone;1":         `count "many"`,
		"3;wool:red;1":           `metadata "red"`,
		"3;300*stone,glas;1":     `layer "glas"`,
	} {
		_, err := Flat(preset)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", preset, err, want)
		}
	}
}

func FuzzFlat(f *testing.F) {
	f.Add("3;minecraft:bedrock,2*minecraft:wool:3;1;village")
	f.Add("2;7,300x9:1;4")
	f.Add(";-1x999:16,0")
	f.Fuzz(func(t *testing.T, preset string) {
		layers, _, _ := parsePreset(preset)
		if len(layers) > chunk.Height || slices.ContainsFunc(layers, func(s block.State) bool { return s != s.Valid() }) {
			t.Errorf("layers %v", layers)
		}
	})
}

func TestVoidHasOnlyAPlatform(t *testing.T) {
	g := Void()
	for pos := range (geom.ChunkPos{}).Around(2) {
		column := g.Shape(pos)
		for cell := range geom.Cells(pos.Block(0, 0, 0), pos.Block(15, chunk.Height-1, 15)) {
			onPlatform := cell.Y == g.Spawn().Y-1 && max(cell.X, -cell.X, cell.Z, -cell.Z) <= spawnScatter
			got := column.Block(cell.X, cell.Y, cell.Z)
			if onPlatform && got != stone || !onPlatform && got != 0 {
				t.Fatalf("%v is %s", cell, got.Kind().Name)
			}
		}
		var around [3][3]*chunk.Column
		for near := range pos.Around(1) {
			around[near.X-pos.X+1][near.Z-pos.Z+1] = g.Shape(near)
		}
		light.Settle(&around)
		if g.ShapeStage() != Lit || !sameContents(column, around[1][1]) {
			t.Errorf("the light of %v is not final", pos)
		}
	}
}

func TestPresetFeatures(t *testing.T) {
	for preset, want := range map[string]string{
		"": "village", "3;stone;1": "village", "3;stone": "village", "3;stone;1;": "", "7,2x3,2": "", ";7;1;lake": "", "2;7;1;lake,dungeon;x": "lake,dungeon",
	} {
		got := PresetFeatures(preset)
		if got != want {
			t.Errorf("%q has the features %q", preset, got)
		}
	}
}
