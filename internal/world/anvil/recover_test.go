package anvil_test

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
)

// Two rows of three chunks, whose entries lie in different blocks of 512 bytes.
var rows = []geom.ChunkPos{at(0, 0), at(1, 0), at(2, 0), at(0, 9), at(1, 9), at(2, 9)}

// wellUsedRegion has edition 3 of each chunk of rows, with edition 2 after it.
func wellUsedRegion(t testing.TB) []byte {
	t.Helper()
	w := newWorld(t)
	for edition := 1; edition <= 3; edition++ {
		var batch []*anvil.Chunk
		for i, pos := range rows {
			batch = append(batch, marked(pos, edition, 1+i%2))
		}
		w.write(batch...)
	}
	return w.file(firstRegion)
}

func (w *world) wantEditions(want ...int) {
	w.t.Helper()
	var got []int
	for _, pos := range rows {
		got = append(got, w.edition(pos))
	}
	if !slices.Equal(got, want) {
		w.t.Errorf("the editions are %v, want %v", got, want)
	}
}

func TestAZeroedHeaderIsReportedKeptAndMended(t *testing.T) {
	sound := wellUsedRegion(t)
	for _, c := range []struct{ from, to, recovered int }{{0, 4096, 6}, {0, 8192, 6}, {0, 512, 3}, {0, 1160, 5}, {1024, 6000, 3}} {
		t.Run(fmt.Sprint(c.from, "-", c.to), func(t *testing.T) {
			zeroed := slices.Clone(sound)
			clear(zeroed[c.from:c.to])
			w := worldWithRegion(t, zeroed)
			listed, err := w.Chunks()
			wantError(t, err, anvil.ErrDamaged, "r.0.0.mca", "zeroed", fmt.Sprintf("recovers %d chunks", c.recovered))
			w.wantEditions(3, 3, 3, 3, 3, 3)
			if !slices.Equal(listed, rows) || !bytes.Equal(w.file(firstRegion), zeroed) {
				t.Errorf("reading listed %v, or changed the file", listed)
			}

			w.write(marked(rows[0], 4, 1))
			w.write(marked(rows[0], 5, 1))
			w = w.reopen()
			_, err = w.Chunks()
			expect.NoError(t, err)
			w.wantEditions(5, 3, 3, 3, 3, 3)
			if !bytes.Equal(w.file(firstRegion+".damaged-1"), zeroed) || len(savetest.Chunks(t, w.dir)) != len(rows) {
				t.Error("the damaged bytes are not kept, or go-mc misses a chunk")
			}
		})
	}
}

func TestAZeroedRegionIsNotWrittenWithoutItsCopy(t *testing.T) {
	zeroed := wellUsedRegion(t)
	clear(zeroed[:sector])
	w := worldWithRegion(t, zeroed)
	w.disk.Intercept(func(op savetest.Op) error {
		if op.Action == savetest.Rename {
			return errDisk
		}
		return nil
	})
	failed := w.WriteChunks([]*anvil.Chunk{marked(rows[0], 4, 1)})
	if len(failed) != 1 || !bytes.Equal(w.file(firstRegion), zeroed) {
		t.Errorf("the file changed; not saved: %v", failed)
	}
}

func TestAChunkThatNoScanFindsIsNotNewGround(t *testing.T) {
	w := newWorld(t)
	w.write(marked(at(0, 0), 1, 1), marked(at(1, 0), 1, 1))
	zeroed := w.file(firstRegion)
	clear(zeroed[:sector])
	clear(zeroed[2*sector : 3*sector])
	w = worldWithRegion(t, zeroed)
	_, err := w.Chunks()
	wantError(t, err, anvil.ErrDamaged, "recovers 1 chunks, and misses 1")
	w.write(w.read(at(1, 0)))
	_, err = w.reopen().ReadChunk(at(0, 0))
	wantError(t, err, anvil.ErrDamaged, "no whole copy")
}

func TestVanillasLatestCopyIsRecovered(t *testing.T) {
	region := make([]byte, 2*sector)
	for _, age := range []int{5, 9, 7} {
		tags := parse(t, fmt.Sprintf(`{Level:{xPos:0,zPos:0,LastUpdate:%dl,Sections:[],Entities:[{edition:%d}]}}`, age, age))
		one := regionOf(2, deflated(t, encoded(t, tags), zlib.BestSpeed))[2*sector:]
		region = slices.Concat(region, one, make([]byte, sector-len(one)))
	}
	worldWithRegion(t, region).wantEditions(9, 0, 0, 0, 0, 0)
}

func TestARegionOfVanillasIsRecoveredWhole(t *testing.T) {
	savetest.SkipUnderRace(t)
	dir := savetest.Unpack(t, savetest.Survival189)
	want := savetest.Chunks(t, dir)
	w := open(t, dir)
	zeroed := w.file(firstRegion)
	clear(zeroed[:2*sector])
	put(t, dir, firstRegion, zeroed)
	w.write(marked(at(31, 31), 1, 1))
	got := savetest.Chunks(t, dir)
	for pos, tags := range want {
		if pos != at(31, 31) && !bytes.Equal(got[pos], tags) {
			t.Errorf("%v is not as it was", pos)
		}
	}
	if !bytes.Equal(w.file(firstRegion+".damaged-1"), zeroed) {
		t.Error("the damaged bytes are not kept")
	}
}

func TestChunksThatAnEditorDeletedStayDeleted(t *testing.T) {
	const secondRow = 9 * 32 * 4
	sound := wellUsedRegion(t)
	for name, c := range map[string]struct {
		cleared [][2]int
		want    []int
	}{
		"entries only":        {[][2]int{{0, 8}}, []int{0, 0, 3, 3, 3, 3}},
		"a block, with times": {[][2]int{{secondRow, secondRow + 12}, {sector + secondRow, sector + secondRow + 12}}, []int{3, 3, 3, 0, 0, 0}},
		"the last of a block": {[][2]int{{secondRow, secondRow + 12}, {sector + secondRow, sector + secondRow + 8}}, []int{3, 3, 3, 0, 0, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			edited := slices.Clone(sound)
			for _, run := range c.cleared {
				clear(edited[run[0]:run[1]])
			}
			w := worldWithRegion(t, edited)
			_, err := w.Chunks()
			expect.NoError(t, err)
			w.wantEditions(c.want...)
		})
	}
}

func TestARegionWithoutChunksIsNoDamage(t *testing.T) {
	interrupted := newWorld(t)
	interrupted.disk.Intercept(func(op savetest.Op) error {
		if op.Action == savetest.Sync {
			return errDisk
		}
		return nil
	})
	if interrupted.WriteChunks([]*anvil.Chunk{marked(rows[0], 1, 1), marked(rows[1], 1, 1)}) == nil {
		t.Fatal("the first save did not fail")
	}
	for _, region := range [][]byte{nil, make([]byte, 2*sector), interrupted.file(firstRegion)} {
		listed, err := worldWithRegion(t, region).Chunks()
		if len(listed) > 0 || err != nil {
			t.Errorf("a file of %d bytes has %v, %v", len(region), listed, err)
		}
	}
}

// Whatever lies behind a zeroed header, mending it keeps the bytes and every chunk
// that it found.
func FuzzZeroedHeader(f *testing.F) {
	tags := encoded(f, parse(f, smallChunk))
	f.Add([]byte{0, 0, 0, 1}, regionOfTags(f, tags)[2*sector:], regionOf(1, gzipped(f, tags))[2*sector:])
	f.Add([]byte{}, []byte{0, 0, 32, 0, 2}, regionOfTags(f, tags)[2*sector:])
	f.Fuzz(func(t *testing.T, times, first, second []byte) {
		region := make([]byte, 3*sector)
		copy(region[sector:2*sector], times)
		copy(region[2*sector:], first)
		region = append(region, second...)
		w := worldWithRegion(t, region)
		listed, damage := w.Chunks()
		var found []*anvil.Chunk
		for _, pos := range slices.DeleteFunc(listed, func(pos geom.ChunkPos) bool { return pos == at(31, 31) }) {
			found = append(found, w.readOrDamaged(int(pos.X), int(pos.Z)))
		}
		w.write(marked(at(31, 31), 1, 1))
		w = w.reopen()
		for _, c := range found {
			if c != nil && !sameChunk(c, w.read(c.Pos)) {
				t.Errorf("%v changed", c.Pos)
			}
		}
		kept, _ := os.ReadFile(filepath.Join(w.dir, firstRegion+".damaged-1"))
		if errors.Is(damage, anvil.ErrDamaged) != bytes.Equal(kept, region) {
			t.Errorf("after %v, %d bytes are kept", damage, len(kept))
		}
	})
}
