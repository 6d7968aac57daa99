package anvil_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/goleak"
	"go.uber.org/zap"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
)

const (
	sector      = 4096
	firstRegion = "region/r.0.0.mca"
)

var errDisk = errors.New("no space left on the test's disk")

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// wantError checks an error's cause and what it mentions.
func wantError(t testing.TB, err, cause error, mentions ...string) {
	t.Helper()
	if !errors.Is(err, cause) {
		t.Fatalf("got error %v, want %v", err, cause)
	}
	for _, mention := range mentions {
		if !strings.Contains(err.Error(), mention) {
			t.Errorf("%q does not mention %q", err, mention)
		}
	}
}

func at(x, z int) geom.ChunkPos { return geom.ChunkPos{X: int32(x), Z: int32(z)} }

// world is a folder's regions on a test disk.
type world struct {
	*anvil.Regions
	t    testing.TB
	dir  string
	disk *savetest.Disk
}

func open(t testing.TB, dir string) *world {
	t.Helper()
	disk := new(savetest.Disk)
	regions := anvil.OpenRegions(disk, dir, anvil.ReadWrite, zap.NewNop())
	t.Cleanup(func() { expect.NoError(t, regions.Close()) })
	return &world{regions, t, dir, disk}
}

func newWorld(t testing.TB) *world {
	t.Helper()
	dir := t.TempDir()
	expect.NoError(t, os.Mkdir(filepath.Join(dir, anvil.RegionDir), 0o750))
	return open(t, dir)
}

// WriteChunks packs and writes a batch.
func (w *world) WriteChunks(batch []*anvil.Chunk) (failed []*anvil.ChunkError) {
	var ready []*anvil.Packed
	for _, c := range batch {
		packed, err := anvil.Pack(c)
		if err != nil {
			failed = append(failed, &anvil.ChunkError{Pos: c.Pos, Err: err})
		} else {
			ready = append(ready, packed)
		}
	}
	return append(failed, w.Write(ready)...)
}

func worldWithRegion(t testing.TB, region []byte) *world {
	t.Helper()
	w := newWorld(t)
	put(t, w.dir, firstRegion, region)
	return w
}

func (w *world) reopen() *world {
	w.t.Helper()
	expect.NoError(w.t, w.Close())
	return open(w.t, w.dir)
}

func (w *world) write(batch ...*anvil.Chunk) {
	w.t.Helper()
	for _, err := range w.WriteChunks(batch) {
		w.t.Fatal(err)
	}
}

func (w *world) read(pos geom.ChunkPos) *anvil.Chunk {
	w.t.Helper()
	c, err := w.ReadChunk(pos)
	expect.NoError(w.t, err)
	return c
}

func (w *world) file(name string) []byte {
	w.t.Helper()
	data, err := os.ReadFile(filepath.Join(w.dir, name))
	expect.NoError(w.t, err)
	return data
}

func put(t testing.TB, dir, name string, data []byte) {
	t.Helper()
	path := filepath.Join(dir, name)
	expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	expect.NoError(t, os.WriteFile(path, data, 0o600))
}

func noise(size int) nbt.Bytes {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

// marked makes a chunk that carries an edition number and fills some sectors.
func marked(pos geom.ChunkPos, edition, sectors int) *anvil.Chunk {
	entity := nbt.Compound{{Name: "edition", Tag: nbt.Int(edition)}, {Name: "ballast", Tag: noise((sectors - 1) * sector)}}
	return &anvil.Chunk{Pos: pos, Column: new(chunk.Column), Entities: []nbt.Compound{entity}}
}

// edition is that of a marked chunk, or 0 if it is absent.
func (w *world) edition(pos geom.ChunkPos) int {
	w.t.Helper()
	c, err := w.ReadChunk(pos)
	if errors.Is(err, anvil.ErrAbsent) {
		return 0
	}
	expect.NoError(w.t, err)
	edition, _ := nbt.Number[int](c.Entities[0], "edition")
	return edition
}

func parse(t testing.TB, text string) nbt.Compound {
	t.Helper()
	c, err := nbt.Parse(text)
	expect.NoError(t, err)
	return c
}

func encoded(t testing.TB, root nbt.Compound) []byte {
	t.Helper()
	data, err := nbt.Append(nil, root)
	expect.NoError(t, err)
	return data
}

func gzipped(t testing.TB, plain []byte) []byte {
	t.Helper()
	var packed bytes.Buffer
	writeAll(t, gzip.NewWriter(&packed), plain)
	return packed.Bytes()
}

func deflated(t testing.TB, plain []byte, level int) []byte {
	t.Helper()
	var packed bytes.Buffer
	stream, err := zlib.NewWriterLevel(&packed, level)
	expect.NoError(t, err)
	writeAll(t, stream, plain)
	return packed.Bytes()
}

func writeAll(t testing.TB, stream io.WriteCloser, data []byte) {
	t.Helper()
	_, err := stream.Write(data)
	expect.NoError(t, errors.Join(err, stream.Close()))
}

func datFile(t testing.TB, text string) []byte {
	t.Helper()
	return gzipped(t, encoded(t, parse(t, text)))
}

// regionOf lays out an unpadded region whose only chunk is 0, 0.
func regionOf(scheme byte, stream []byte) []byte {
	file := make([]byte, 2*sector)
	file = binary.BigEndian.AppendUint32(file, uint32(len(stream)+1))
	file = append(append(file, scheme), stream...)
	point(file, 0, 2, (len(file)-1)/sector-1)
	return file
}

func regionOfTags(t testing.TB, tags []byte) []byte {
	t.Helper()
	return regionOf(2, deflated(t, tags, zlib.BestSpeed))
}

func point(region []byte, slot, start, count int) {
	binary.BigEndian.PutUint32(region[4*slot:], uint32(start<<8|count))
}

// oldChunk is chunk 0, 0 as an old version with mods might save it: noise for
// blocks and light, sections out of order, and unknown tags at every level.
// Each edit changes its Level tag.
func oldChunk(t testing.TB, edits ...func(level *nbt.Compound)) []byte {
	t.Helper()
	random := noise(4 * sector)
	section := func(text string, arrays ...string) nbt.Compound {
		tags := parse(t, text)
		for i, name := range arrays {
			tags.Set(name, random[(i+1)*2048:][:2048])
		}
		tags.Set("Blocks", random[:4096])
		return tags
	}
	level := parse(t, `{zPos:0,Mod:{a:[1,2]},xPos:0,TerrainPopulated:1b,InhabitedTime:77l,TileTicks:[{i:8,t:5}]}`)
	level.Set("HeightMap", make(nbt.Ints, 256))
	level.Set("Sections", nbt.ListOf(
		section(`{Y:3b,Mod:x}`, "SkyLight", "Add", "Data", "BlockLight"),
		section(`{Y:0b}`, "Data", "BlockLight", "SkyLight"),
	))
	level.Set("Entities", nbt.ListOf(parse(t, `{id:Wolf,Owner:Alex}`)))
	level.Set("TileEntities", nbt.List{Of: nbt.TypeByte})
	for _, edit := range edits {
		edit(&level)
	}
	return encoded(t, nbt.Compound{{Name: "Level", Tag: level}, {Name: "Forge", Tag: nbt.Int(1)}})
}
