package anvil_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
)

func TestChunksAreListedAndAbsentOnesCreateNothing(t *testing.T) {
	w := newWorld(t)
	want := []geom.ChunkPos{at(-1, -33), at(31, 0), at(0, 31), at(1_874_999, 32)}
	for i, pos := range want {
		w.write(marked(pos, 9, 1), marked(pos, i+1, 1))
	}
	for _, stray := range []string{"r.0.0.mca.bak", "r.00.0.mca", "r.0.0.mcr", "r.2000000000.0.mca"} {
		put(t, w.dir, "region/"+stray, w.file(firstRegion))
	}
	w = w.reopen()
	before := len(savetest.Files(t, w.dir))
	if got, err := w.Chunks(); err != nil || !slices.Equal(got, want) {
		t.Errorf("listed %v, %v", got, err)
	}
	for i, pos := range want {
		if got := w.edition(pos); got != i+1 {
			t.Errorf("%v has edition %d", pos, got)
		}
	}
	if w.edition(at(1, 1)) != 0 || w.edition(at(500, 500)) != 0 || len(savetest.Files(t, w.dir)) != before {
		t.Error("an absent chunk was found, or made a file")
	}
}

func TestAnEmptyRegionFileHasNoChunks(t *testing.T) {
	w := worldWithRegion(t, nil)
	if w.edition(at(0, 0)) != 0 {
		t.Error("found a chunk")
	}
	w.write(marked(at(0, 0), 1, 1))
	if w.reopen().edition(at(0, 0)) != 1 {
		t.Error("lost a chunk")
	}
}

// Other tools leave files unpadded, and forget the five bytes before the stream
// when they count sectors.
func TestAChunkAtTheEdgeOfItsSectorSurvivesANeighbour(t *testing.T) {
	stream := func(ballast int) []byte {
		root := parse(t, `{Level:{xPos:0,zPos:0,Sections:[],Entities:[{edition:1}]}}`)
		root.Set("ballast", noise(ballast))
		return deflated(t, encoded(t, root), zlib.NoCompression)
	}
	for size := 4090; size <= 4097; size++ {
		region := regionOf(2, stream(size-len(stream(0))))
		point(region, 0, 2, 1)
		w := worldWithRegion(t, region)
		w.write(marked(at(1, 0), 2, 1))
		w = w.reopen()
		if w.edition(at(0, 0)) != 1 || w.edition(at(1, 0)) != 2 || len(w.file(firstRegion))%sector != 0 {
			t.Errorf("a stream of %d bytes: a chunk is lost, or the file unpadded", size)
		}
	}
}

func TestChunksOfEverySizeNearASectorGetEnough(t *testing.T) {
	var batch []*anvil.Chunk
	for i := range 400 {
		c := marked(at(i%32, i/32), 1, 1)
		c.Entities[0].Set("ballast", noise(3650+i))
		batch = append(batch, c)
	}
	w := newWorld(t)
	w.write(batch...)
	if got := len(savetest.Chunks(t, w.dir)); got != len(batch) {
		t.Errorf("go-mc finds %d chunks", got)
	}
	file, atEdge := w.file(firstRegion), false
	for slot := range batch {
		entry := int(binary.BigEndian.Uint32(file[4*slot:]))
		size := 4 + int(binary.BigEndian.Uint32(file[entry>>8*sector:]))
		if want := (size + sector - 1) / sector; entry&255 != want {
			t.Errorf("%d bytes have %d sectors", size, entry&255)
		}
		atEdge = atEdge || size > sector && size <= sector+5
	}
	if !atEdge {
		t.Error("no chunk came near the edge")
	}
}

func TestFreedSectorsAreReused(t *testing.T) {
	w := newWorld(t)
	for edition := 1; edition <= 30; edition++ {
		w.write(marked(at(0, 0), edition, 2), marked(at(1, 0), edition, 1))
	}
	if got := len(w.file(firstRegion)) / sector; got != 2+2*3 {
		t.Errorf("the file has %d sectors", got)
	}
}

func TestDamageIsReportedWithItsPlaceAndKept(t *testing.T) {
	good := regionOfTags(t, oldChunk(t))
	edited := func(edit func(region []byte)) []byte {
		region := slices.Clone(good)
		edit(region)
		return region
	}
	for want, region := range map[string][]byte{
		"8192: damaged: decompressing":       edited(func(r []byte) { r[len(r)-1]++ }),
		"unknown compression 7":              edited(func(r []byte) { r[2*sector+4] = 7 }),
		"a length of 0":                      edited(func(r []byte) { clear(r[2*sector:][:4]) }),
		"a length of 4294967295":             edited(func(r []byte) { copy(r[2*sector:], "\xff\xff\xff\xff") }),
		"points at itself":                   edited(func(r []byte) { point(r, 0, 1, 40) }),
		"68719472640: damaged: the file end": edited(func(r []byte) { point(r, 0, 1<<24-1, 255) })[:2*sector],
		"8192: damaged: the file ends":       good[:len(good)-9],
		"NBT at byte":                        regionOfTags(t, oldChunk(t)[:999]),
		"more than 16 MiB":                   regionOfTags(t, make([]byte, 17<<20)),
	} {
		w := worldWithRegion(t, region)
		_, err := w.ReadChunk(at(0, 0))
		wantError(t, err, anvil.ErrDamaged, "chunk 0, 0", "r.0.0.mca at byte", want)

		failed := w.WriteChunks([]*anvil.Chunk{marked(at(0, 0), 1, 1), marked(at(1, 0), 1, 2)})
		if len(failed) != 1 || failed[0].Pos != at(0, 0) || w.edition(at(1, 0)) != 1 {
			t.Fatalf("%s: not saved: %v", want, failed)
		}
		after := w.file(firstRegion)
		if !bytes.HasPrefix(after, region[:4]) || !bytes.HasPrefix(after[2*sector:], region[2*sector:]) {
			t.Errorf("%s: the damaged bytes were not kept", want)
		}
	}
}

func TestSectorsOfOverlappingEntriesAreNotReused(t *testing.T) {
	region := regionOfTags(t, oldChunk(t))
	point(region, 1, 2, 1)
	w := worldWithRegion(t, region)
	_, err := w.ReadChunk(at(1, 0))
	wantError(t, err, anvil.ErrDamaged, "points at chunk 0, 0")
	for edition := range 3 {
		w.write(marked(at(0, 0), edition, 1), marked(at(2, 0), edition, 1))
	}
	if !bytes.HasPrefix(w.file(firstRegion)[2*sector:], region[2*sector:]) {
		t.Error("they were overwritten")
	}
}

func TestATruncatedHeaderIsNotReset(t *testing.T) {
	region := regionOfTags(t, oldChunk(t))[:5000]
	w := worldWithRegion(t, region)
	_, err := w.ReadChunk(at(0, 0))
	wantError(t, err, anvil.ErrDamaged, "r.0.0.mca", "after 5000 bytes")
	failed := w.WriteChunks([]*anvil.Chunk{marked(at(5, 5), 1, 1), marked(at(32, 0), 1, 1)})
	if len(failed) != 1 || !bytes.Equal(w.file(firstRegion), region) {
		t.Errorf("the file changed; not saved: %v", failed)
	}
	listed, err := w.Chunks()
	wantError(t, err, anvil.ErrDamaged, "r.0.0.mca")
	if !slices.Equal(listed, []geom.ChunkPos{at(32, 0)}) {
		t.Errorf("listed %v", listed)
	}
}

func TestAChunkThatCannotBeStoredKeepsTheOldOne(t *testing.T) {
	deep := nbt.Compound{}
	for range 510 {
		deep = nbt.Compound{{Name: "tag", Tag: deep}}
	}
	w := newWorld(t)
	w.write(marked(at(0, 0), 1, 255))
	for want, ballast := range map[string]nbt.Tag{
		"16 MiB":        make(nbt.Bytes, 16<<20),
		"nested deeper": deep,
		"65535 fit":     nbt.String(strings.Repeat("x", 70000)),
	} {
		c := marked(at(0, 0), 2, 1)
		c.Entities[0].Set("ballast", ballast)
		failed := w.WriteChunks([]*anvil.Chunk{c, marked(at(1, 0), 2, 1)})
		if len(failed) != 1 || w.edition(at(0, 0)) != 1 || w.edition(at(1, 0)) != 2 {
			t.Fatalf("%s: not saved: %v", want, failed)
		}
		wantError(t, failed[0], anvil.ErrUnstorable, "chunk 0, 0", want)
	}
}

func TestAFailedReadIsNeitherDamageNorAbsence(t *testing.T) {
	w := newWorld(t)
	w.write(marked(at(0, 0), 1, 1))
	w.disk.Intercept(func(savetest.Op) error { return errDisk })
	_, err := w.ReadChunk(at(0, 0))
	wantError(t, err, errDisk, "at byte 8192: no space")
	w.disk.Intercept(nil)
	w.write(w.read(at(0, 0)))
}

func TestManyRegionsAtOnceKeepFewFilesOpen(t *testing.T) {
	const regions, limit = 100, 64
	w := newWorld(t)
	w.disk.Intercept(func(savetest.Op) error {
		if n := w.disk.OpenFiles(); n > limit {
			return fmt.Errorf("%d files are open", n)
		}
		return nil
	})
	var workers sync.WaitGroup
	for i := range 2 * regions {
		workers.Go(func() {
			pos := at(i/2*32+i%2, 0)
			for edition := 1; edition <= 2; edition++ {
				if failed := w.WriteChunks([]*anvil.Chunk{marked(pos, edition, edition)}); failed != nil {
					t.Error(failed)
				} else if c, err := w.ReadChunk(pos); err != nil || c.Entities[0][0].Tag != nbt.Int(edition) {
					t.Errorf("%v is not edition %d: %v", pos, edition, err)
				}
			}
		})
	}
	workers.Wait()
	expect.NoError(t, w.Close())
	if got := len(savetest.Chunks(t, w.dir)); got != 2*regions || w.disk.OpenFiles() != 0 {
		t.Errorf("%d chunks, %d open files", got, w.disk.OpenFiles())
	}
}

func TestReadsDoNotWaitForASave(t *testing.T) {
	w := newWorld(t)
	w.write(marked(at(0, 0), 1, 1))
	var seen []int
	w.disk.Intercept(func(op savetest.Op) error {
		if op.Action == savetest.Sync {
			seen = append(seen, w.edition(at(0, 0)))
		}
		return nil
	})
	w.write(marked(at(0, 0), 2, 1))
	if !slices.Equal(seen, []int{1, 1}) {
		t.Errorf("editions read during the syncs: %v", seen)
	}
}
