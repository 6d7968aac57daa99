package anvil_test

import (
	"errors"
	"path/filepath"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/nbt"
	"mc47/internal/world/anvil"
)

const smallChunk = `{Level:{xPos:0,zPos:0,Sections:[],Entities:[{id:Pig}],TileTicks:[{i:8}]}}`

// readOrDamaged returns nil for a chunk that is refused with a proper cause.
func (w *world) readOrDamaged(x, z int) *anvil.Chunk {
	w.t.Helper()
	c, err := w.ReadChunk(at(x, z))
	if err != nil && !errors.Is(err, anvil.ErrDamaged) && !errors.Is(err, anvil.ErrAbsent) && !errors.Is(err, anvil.ErrUnsupported) {
		w.t.Fatal(err)
	}
	return c
}

func sameChunk(a, b *anvil.Chunk) bool {
	lists := func(c *anvil.Chunk) nbt.List {
		return nbt.ListOf(nbt.ListOf(c.Entities...), nbt.ListOf(c.BlockEntities...), nbt.ListOf(c.Ticks...))
	}
	return a.Lit == b.Lit && a.Populated == b.Populated && nbt.Equal(lists(a), lists(b)) && a.Column.Biomes() == b.Column.Biomes() &&
		string(a.Column.AppendSections(nil, 0xFFFF)) == string(b.Column.AppendSections(nil, 0xFFFF))
}

// Whatever a region holds, saving a chunk to it harms no other. The input is the
// start of the header and what follows it, so that mutations hit what matters.
func FuzzRegion(f *testing.F) {
	tags := encoded(f, parse(f, smallChunk))
	for _, region := range [][]byte{regionOfTags(f, tags), regionOf(1, gzipped(f, tags))} {
		f.Add(region[:16], region[2*sector:], false)
		f.Add([]byte{0, 0, 2, 0, 0, 0, 2, 9, 0, 0, 1, 1, 255, 255, 255, 255}, region[2*sector:], false)
		f.Add(region[:16], []byte{}, true)
	}
	f.Fuzz(func(t *testing.T, header, body []byte, truncated bool) {
		if !truncated {
			header = append(header[:len(header):len(header)], make([]byte, 2*sector)...)[:2*sector]
		}
		w := worldWithRegion(t, append(header[:len(header):len(header)], body...))
		all, err := w.Chunks()
		if err != nil {
			wantError(t, err, anvil.ErrDamaged)
			return
		}
		var readable []*anvil.Chunk
		for _, pos := range all {
			if pos != at(31, 31) {
				readable = append(readable, w.readOrDamaged(int(pos.X), int(pos.Z)))
			}
		}
		w.write(marked(at(31, 31), 1, 1))
		w = w.reopen()
		if w.edition(at(31, 31)) != 1 {
			t.Error("the new chunk is lost")
		}
		for _, c := range readable {
			if c != nil && !sameChunk(c, w.read(c.Pos)) {
				t.Errorf("%v changed", c.Pos)
			}
		}
	})
}

// Whatever tags read as a chunk can be saved, and read the same again.
func FuzzChunk(f *testing.F) {
	f.Add(oldChunk(f))
	f.Add(encoded(f, parse(f, smallChunk)))
	f.Fuzz(func(t *testing.T, tags []byte) {
		w := worldWithRegion(t, regionOfTags(t, tags))
		if c := w.readOrDamaged(0, 0); c != nil {
			w.write(c)
			if !sameChunk(c, w.read(c.Pos)) {
				t.Error("it changed")
			}
		}
	})
}

// Whatever level.dat opens is saved again unchanged.
func FuzzLevel(f *testing.F) {
	f.Add(encoded(f, parse(f, oldLevel)))
	f.Fuzz(func(t *testing.T, tags []byte) {
		dir := t.TempDir()
		put(t, dir, "level.dat", gzipped(t, tags))
		w := open(t, dir)
		level, err := anvil.ReadLevel(w.disk, filepath.Join(dir, "level.dat"))
		if err != nil {
			return
		}
		before, err := anvil.ReadDat(w.disk, filepath.Join(dir, "level.dat"))
		expect.NoError(t, err)
		w.writeLevel(level)
		if string(w.levelTags()) != string(encoded(t, before)) {
			t.Error("it changed")
		}
	})
}
