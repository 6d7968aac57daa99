package save_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"
	"go.uber.org/goleak"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	errDisk = errors.New("no space left on the test's disk")
	apple   = uuid.MustParse("5862580e-aa1b-3ba2-82db-40e501c08259")
)

func wantError(t testing.TB, err, cause error, mentions ...string) {
	t.Helper()
	if !errors.Is(err, cause) {
		t.Fatalf("got the error %v, want %v", err, cause)
	}
	for _, mention := range mentions {
		if !strings.Contains(err.Error(), mention) {
			t.Errorf("%q does not mention %q", err, mention)
		}
	}
}

// opened is a save on a test disk.
type opened struct {
	*save.Save
	t      testing.TB
	disk   *savetest.Disk
	logs   *observer.ObservedLogs
	closed bool
}

func open(t testing.TB, dir string) *opened {
	t.Helper()
	core, logs := observer.New(zap.InfoLevel)
	o := &opened{t: t, disk: new(savetest.Disk), logs: logs}
	var err error
	o.Save, err = save.Open(o.disk, dir, zap.New(core))
	expect.NoError(t, err)
	t.Cleanup(func() { _ = o.close() })
	return o
}

// newSave has its first edition on the disk.
func newSave(t testing.TB) *opened {
	t.Helper()
	o := open(t, t.TempDir())
	o.putEdition(1)
	expect.NoError(t, o.commit())
	return o
}

func (o *opened) close() error {
	if o.closed {
		return nil
	}
	o.closed = true
	return o.Close()
}

func (o *opened) reopen() *opened {
	o.t.Helper()
	expect.NoError(o.t, o.close())
	return open(o.t, o.Dir())
}

func (o *opened) commit() error {
	o.Commit()
	return o.Flush()
}

// places are in two regions of one dimension, and in another.
var places = []struct {
	dimension string
	pos       geom.ChunkPos
}{{save.Overworld, geom.ChunkPos{}}, {save.Overworld, geom.ChunkPos{X: -1}}, {"DIM-1", geom.ChunkPos{}}}

// putEdition puts one number into level.dat, a player and some chunks.
func (o *opened) putEdition(edition int) {
	o.PutLevel(anvil.NewLevel("test", int64(edition)))
	o.PutPlayer(apple, numbered(edition))
	for _, place := range places {
		o.Dimension(place.dimension).Put(marked(place.pos, edition, 0), false)
	}
}

// edition fails unless level.dat as it was on opening, the player and the chunks have the same.
func (o *opened) edition() int {
	o.t.Helper()
	level, _ := o.Level()
	player, err := o.ReadDat(save.PlayerFile(apple))
	expect.NoError(o.t, err)
	parts := []nbt.Compound{player}
	for _, place := range places {
		c, err := o.Dimension(place.dimension).Chunk(place.pos)
		expect.NoError(o.t, err)
		parts = append(parts, c.Entities[0])
	}
	for i, part := range parts {
		got, _ := nbt.Number[int64](part, "edition")
		if got != level.Seed {
			o.t.Fatalf("level.dat has edition %d, and part %d has %d", level.Seed, i, got)
		}
	}
	return int(level.Seed)
}

func numbered(edition int) nbt.Compound {
	return nbt.Compound{{Name: "edition", Tag: nbt.Int(edition)}}
}

// marked is a chunk with an edition, and some bytes that do not compress.
func marked(pos geom.ChunkPos, edition, ballast int) *anvil.Chunk {
	noise := make(nbt.Bytes, ballast)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	entity := numbered(edition)
	entity.Set("ballast", noise)
	return &anvil.Chunk{Pos: pos, Column: new(chunk.Column), Entities: []nbt.Compound{entity}}
}

func put(t testing.TB, dir, name string, data []byte) {
	t.Helper()
	path := filepath.Join(dir, name)
	expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	expect.NoError(t, os.WriteFile(path, data, 0o600))
}

func (o *opened) file(name string) string {
	o.t.Helper()
	data, err := os.ReadFile(filepath.Join(o.Dir(), name))
	expect.NoError(o.t, err)
	return string(data)
}

func datFile(t testing.TB, text string) []byte {
	t.Helper()
	tree, err := nbt.Parse(text)
	expect.NoError(t, err)
	data, err := anvil.PackDat(tree)
	expect.NoError(t, err)
	return data
}

// copyOf is the folder as a kill at this moment would leave it.
func copyOf(t testing.TB, dir string) string {
	t.Helper()
	copied := t.TempDir()
	expect.NoError(t, os.CopyFS(copied, os.DirFS(dir)))
	return copied
}

const foreignStamp = "\x00\x00\x01\x51\x87\x00\x00\x00"
