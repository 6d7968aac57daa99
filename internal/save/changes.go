package save

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"mc47/internal/geom"
	"mc47/internal/jobs"
	"mc47/internal/nbt"
	"mc47/internal/world/anvil"
)

// changes holds the latest contents of each file and chunk that the disk lacks.
type changes struct {
	files  map[string]*file
	chunks map[chunkKey]*chunk
}

type chunkKey struct {
	dimension string
	pos       geom.ChunkPos
}

func noChanges() changes { return changes{files: map[string]*file{}, chunks: map[chunkKey]*chunk{}} }

func (c changes) empty() bool { return len(c.files) == 0 && len(c.chunks) == 0 }

func (c changes) clone() changes {
	return changes{files: maps.Clone(c.files), chunks: maps.Clone(c.chunks)}
}

// add lays later changes over these. Two moments in a row make one: the second.
func (c changes) add(later changes) {
	maps.Copy(c.files, later.files)
	maps.Copy(c.chunks, later.chunks)
}

// forget drops some changes, but not what has taken their place meanwhile.
func (c changes) forget(some changes) {
	maps.DeleteFunc(c.files, func(name string, f *file) bool { return some.files[name] == f })
	maps.DeleteFunc(c.chunks, func(key chunkKey, latest *chunk) bool { return some.chunks[key] == latest })
}

// pack compresses the changes into a journal. What the formats cannot hold would
// keep all the rest from ever being saved, so it is taken out of c, and reported.
func (c changes) pack(stamp []byte) (j *journal, unstorable error) {
	j = &journal{stamp: stamp, chunks: map[string][]*anvil.Packed{}}
	for _, name := range slices.Sorted(maps.Keys(c.files)) {
		f := c.files[name]
		f.pack()
		if f.err != nil {
			unstorable = fmt.Errorf("%s: %w", name, f.err)
			delete(c.files, name)
			continue
		}
		j.files = append(j.files, journalFile{name: name, data: f.data, removed: f.removed})
	}
	for key, latest := range c.chunks {
		latest.pack()
		if latest.err != nil {
			unstorable = fmt.Errorf("chunk %d, %d: %w", key.pos.X, key.pos.Z, latest.err)
			delete(c.chunks, key)
			continue
		}
		j.chunks[key.dimension] = append(j.chunks[key.dimension], latest.packed)
	}
	return j, unstorable
}

// file is the contents of a file. A tree is compressed when first needed, which
// is never on the game's goroutine.
type file struct {
	removed bool
	isTree  bool
	encode  func() ([]byte, error) // makes the data, if it is set

	packing sync.Once
	tree    nbt.Compound // kept only if it cannot be stored
	data    []byte
	err     error
}

func (f *file) pack() {
	f.packing.Do(func() {
		defer contain(&f.err)
		if f.isTree {
			f.data, f.err = anvil.PackDat(f.tree)
		}
		if f.encode != nil {
			f.data, f.err = f.encode()
		}
		if f.err == nil {
			f.tree, f.encode = nil, nil
		}
	})
}

func (f *file) read(name string) (nbt.Compound, error) {
	f.pack()
	switch {
	case f.removed:
		return nil, fmt.Errorf("%s: %w", name, anvil.ErrAbsent)
	case f.err != nil:
		return f.tree.Clone(), nil
	}
	return anvil.UnpackDat(f.data)
}

// chunk is like file.
type chunk struct {
	regenerable bool

	packing  sync.Once
	snapshot *anvil.Chunk
	packed   *anvil.Packed
	err      error
}

// pack returns the bytes that the chunk takes from then on.
func (c *chunk) pack() (size int) {
	c.packing.Do(func() {
		defer contain(&c.err)
		jobs.InBackground(func() { c.packed, c.err = anvil.Pack(c.snapshot) })
		if c.err == nil {
			c.snapshot = nil
		}
	})
	if c.err != nil {
		return anvil.MaxDatSize
	}
	return c.packed.Size()
}

func (c *chunk) read() (*anvil.Chunk, error) {
	c.pack()
	if c.err != nil {
		return c.snapshot.Clone(), nil
	}
	return c.packed.Unpack()
}

// contain makes a panic cost one file or chunk, so that the others are still saved.
func contain(err *error) {
	cause := recover()
	if cause != nil {
		*err = fmt.Errorf("%w: packing it failed: %v", anvil.ErrUnstorable, cause)
	}
}
