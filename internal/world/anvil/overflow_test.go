package anvil_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/nbt"
	"mc47/internal/world/anvil"
)

// hoard is a chunk with some block entities of 300 KB that does not compress.
func hoard(edition, chests int) *anvil.Chunk {
	c := marked(at(0, 0), edition, 1)
	for part := range slices.Chunk(noise(chests*300_000), 300_000) {
		c.BlockEntities = append(c.BlockEntities, nbt.Compound{{Name: "books", Tag: part}, {Name: "edition", Tag: nbt.Int(edition)}})
	}
	return c
}

func (w *world) overflowFiles() []string {
	files, err := filepath.Glob(filepath.Join(w.dir, "overflow", "*"))
	expect.NoError(w.t, err)
	return files
}

func TestAChunkTooLargeForItsRegionLosesNothing(t *testing.T) {
	w := newWorld(t)
	for edition, c := range []struct{ chests, files int }{{5, 4}, {4, 3}, {3, 0}} {
		want := hoard(edition, c.chests)
		w.write(hoard(99, 4), want)
		w = w.reopen()
		got := w.read(at(0, 0))
		if !nbt.Equal(nbt.ListOf(got.BlockEntities...), nbt.ListOf(want.BlockEntities...)) || w.edition(at(0, 0)) != edition {
			t.Errorf("%d chests came back as %d others", c.chests, len(got.BlockEntities))
		}
		w.write(got)
		if files := w.overflowFiles(); len(files) != c.files {
			t.Errorf("%d chests leave %v, want %d files", c.chests, files, c.files)
		}
	}
}

func TestAMissingOverflowFileIsDamage(t *testing.T) {
	w := newWorld(t)
	w.write(hoard(1, 4))
	lost := w.overflowFiles()[0]
	expect.NoError(t, os.Remove(lost))
	_, err := w.ReadChunk(at(0, 0))
	wantError(t, err, anvil.ErrDamaged, lost)
	if errors.Is(err, anvil.ErrAbsent) {
		t.Error("the chunk would be generated anew")
	}
}
