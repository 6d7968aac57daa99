package anvil_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
)

func (w *world) readAll() (chunks []*anvil.Chunk) {
	w.t.Helper()
	all, err := w.Chunks()
	expect.NoError(w.t, err)
	for _, pos := range all {
		chunks = append(chunks, w.read(pos))
	}
	return chunks
}

// readSample reads every chunk, but only some under the race detector, which makes
// that fifteen times slower and has nothing to find in it.
func (w *world) readSample() (chunks []*anvil.Chunk, stored int) {
	w.t.Helper()
	stride := 1
	if savetest.UnderRace() {
		stride = 20
	}
	all, err := w.Chunks()
	expect.NoError(w.t, err)
	for group := range slices.Chunk(all, stride) {
		chunks = append(chunks, w.read(group[0]))
	}
	return chunks, len(all)
}

func TestVanillasWorldsAreCopiedByteForByte(t *testing.T) {
	for archive, count := range map[savetest.Archive]int{
		savetest.Survival189: 361, savetest.Survival187: 1189, savetest.Survival164: 375, savetest.Debug187: 1278,
	} {
		t.Run(filepath.Base(string(archive)), func(t *testing.T) {
			t.Parallel()
			from, to := open(t, savetest.Unpack(t, archive)), open(t, t.TempDir())
			level := from.level()
			to.writeLevel(level)
			if !bytes.Equal(from.levelTags(), to.levelTags()) {
				t.Error("level.dat differs")
			}
			chunks, stored := from.readSample()
			to.write(chunks...)
			want, got := savetest.Chunks(t, from.dir), savetest.Chunks(t, to.dir)
			if stored != count || len(want) != count || len(got) != len(chunks) {
				t.Fatalf("listed %d chunks and wrote %d; go-mc finds %d and %d", stored, len(chunks), len(want), len(got))
			}
			for pos, tags := range got {
				if tree := savetest.Tree(t, tags); !bytes.Equal(want[pos], tags) {
					t.Fatalf("%v differs:\n%s", pos, cmp.Diff(savetest.Tree(t, want[pos]), tree))
				}
			}
		})
	}
}

func TestComputedHeightMapsAreVanillas(t *testing.T) {
	savetest.SkipUnderRace(t)
	from, to := open(t, savetest.Unpack(t, savetest.Survival189)), newWorld(t)
	chunks, _ := from.readSample()
	for _, c := range chunks {
		c.Rest = anvil.Rest{}
	}
	to.write(chunks...)
	heights := func(tags []byte) []int32 {
		return savetest.Tree(t, tags)["Level"].(map[string]any)["HeightMap"].([]int32)
	}
	want, got := savetest.Chunks(t, from.dir), savetest.Chunks(t, to.dir)
	for _, c := range chunks {
		if !slices.Equal(heights(want[c.Pos]), heights(got[c.Pos])) {
			t.Errorf("%v differs", c.Pos)
		}
	}
}

func TestANewLevelIsWhatVanillaWrites(t *testing.T) {
	vanilla, ours := open(t, savetest.Unpack(t, savetest.Survival189)), newWorld(t)
	level := anvil.NewLevel("world", 20151209)
	level.Spawn, level.Difficulty = geom.BlockPos{X: 8, Y: 64, Z: 88}, 1
	level.Time, level.DayTime, level.LastPlayed = 625, 30507, 1798188997203
	level.Weather = anvil.Weather{RainTime: 76848, ThunderTime: 52154}
	level.Rules.Set("keepInventory", "true")
	ours.writeLevel(level)
	if diff := cmp.Diff(savetest.Tree(t, vanilla.levelTags()), savetest.Tree(t, ours.levelTags())); diff != "" {
		t.Error(diff)
	}
}

type expectations struct {
	Seed          int64 `json:",string"`
	Spawn         [3]int
	Time, DayTime int64
	BlockCounts   map[block.ID]int
	EntityCounts  map[string]int
	Blocks        []sample
	BlockEntities []geom.BlockPos
	TileTicks     []geom.BlockPos
}

type sample struct {
	geom.BlockPos
	ID                          block.ID
	Meta                        int
	SkyLight, BlockLight, Biome uint8
}

func TestTheSurvivalWorldMatchesItsExpectations(t *testing.T) {
	savetest.SkipUnderRace(t)
	var want expectations
	expect.NoError(t, json.Unmarshal(savetest.Expectations(t), &want))
	w := open(t, savetest.Unpack(t, savetest.Survival189))
	level := w.level()
	got := expectations{
		Seed: level.Seed, Spawn: [3]int{level.Spawn.X, level.Spawn.Y, level.Spawn.Z}, Time: level.Time, DayTime: level.DayTime,
		BlockCounts: map[block.ID]int{}, EntityCounts: map[string]int{},
	}
	for _, c := range w.readAll() {
		got.count(c)
	}
	for _, s := range want.Blocks {
		got.Blocks = append(got.Blocks, sampleAt(w.read(s.Chunk()).Column, s.BlockPos))
	}
	anyOrder := cmp.Comparer(func(a, b []geom.BlockPos) bool { return maps.Equal(tally(a), tally(b)) })
	if diff := cmp.Diff(want, got, anyOrder); diff != "" || len(want.Blocks) != 200 {
		t.Error(diff)
	}

	players, err := filepath.Glob(filepath.Join(w.dir, "playerdata", "*.dat"))
	expect.NoError(t, err)
	player, err := anvil.ReadDat(w.disk, players[0])
	expect.NoError(t, err)
	if !bytes.Equal(savetest.Dat(t, players[0]), encoded(t, player)) {
		t.Error("the player changed")
	}
}

func (e *expectations) count(c *anvil.Chunk) {
	var counts [1 << 12]int
	for y := range chunk.Sections {
		if section := c.Column.Section(y); section != nil {
			for _, state := range section.Blocks() {
				counts[state.ID()]++
			}
		}
	}
	for id, n := range counts {
		if id != 0 && n > 0 {
			e.BlockCounts[block.ID(id)] += n
		}
	}
	for _, entity := range c.Entities {
		for ; entity != nil; entity, _ = nbt.Get[nbt.Compound](entity, "Riding") {
			id, _ := nbt.Get[nbt.String](entity, "id")
			e.EntityCounts[string(id)]++
		}
	}
	e.BlockEntities = append(e.BlockEntities, places(c.BlockEntities)...)
	e.TileTicks = append(e.TileTicks, places(c.Ticks)...)
}

func places(tags []nbt.Compound) (all []geom.BlockPos) {
	for _, tag := range tags {
		x, _ := nbt.Number[int](tag, "x")
		y, _ := nbt.Number[int](tag, "y")
		z, _ := nbt.Number[int](tag, "z")
		all = append(all, geom.BlockPos{X: x, Y: y, Z: z})
	}
	return all
}

func tally(all []geom.BlockPos) map[geom.BlockPos]int {
	counts := map[geom.BlockPos]int{}
	for _, p := range all {
		counts[p]++
	}
	return counts
}

func sampleAt(column *chunk.Column, p geom.BlockPos) sample {
	state, cell := column.Block(p.X, p.Y, p.Z), chunk.Index(p.X, p.Y, p.Z)
	s := sample{BlockPos: p, ID: state.ID(), Meta: state.Meta(), SkyLight: chunk.MaxLight, Biome: column.Biomes()[cell&255]}
	if section := column.Section(p.Y >> 4); section != nil {
		s.SkyLight, s.BlockLight = section.SkyLight.At(cell), section.BlockLight.At(cell)
	}
	return s
}

func BenchmarkReadChunk(b *testing.B) {
	w := open(b, savetest.Unpack(b, savetest.Survival187))
	all, err := w.Chunks()
	expect.NoError(b, err)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		w.read(all[i%len(all)])
	}
}

// The test disk skips syncs, so this is the processor's time for each chunk.
func BenchmarkWriteChunks(b *testing.B) {
	chunks := open(b, savetest.Unpack(b, savetest.Survival187)).readAll()
	for _, name := range []string{"stored heights", "computed heights"} {
		b.Run(name, func(b *testing.B) {
			w := newWorld(b)
			for b.Loop() {
				w.write(chunks...)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(chunks)), "µs/chunk")
		})
		for _, c := range chunks {
			c.Rest = anvil.Rest{}
		}
	}
}
