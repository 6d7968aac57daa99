// Package goldentest gives tests the values measured on vanilla 1.8.9's generator.
package goldentest

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
)

//go:embed testdata
var samples embed.FS

// Load reads a file of measurements: the whole, if the folder "shared" is beside
// the checkout and the tests are not short, or else the project's sample of it.
func Load[T any](t *testing.T, name string) (values T) {
	t.Helper()
	_, self, _, _ := runtime.Caller(0)
	data, err := os.ReadFile(filepath.Join(self, "../../../../../../shared/vanilla/terrain", name))
	if err != nil || testing.Short() {
		name = strings.TrimSuffix(name, ".gz") + ".gz"
		data, err = samples.ReadFile("testdata/" + name)
	}
	var text io.Reader = bytes.NewReader(data)
	if err == nil && strings.HasSuffix(name, ".gz") {
		text, err = gzip.NewReader(text)
	}
	if err == nil {
		err = json.NewDecoder(text).Decode(&values)
	}
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return values
}

// Case names a chunk of a world.
type Case struct {
	Seed          int64  `json:",string"`
	Type, Options string // a level type, or nether or end
	CX, CZ        int32
}

// Pos is the case's chunk.
func (c Case) Pos() geom.ChunkPos { return geom.ChunkPos{X: c.CX, Z: c.CZ} }

// IsOverworld reports whether the type is a level type.
func (c Case) IsOverworld() bool { return c.Type != "nether" && c.Type != "end" }

// Name is for a failure's message.
func (c Case) Name() string { return fmt.Sprintf("%s %d at %d,%d", c.Type, c.Seed, c.CX, c.CZ) }

// Chunk has the hashes of a bare chunk after each stage.
type Chunk struct {
	Case
	State                                  uint64 // of the surface's stream
	Biomes, Stone, Surface, Caves, Ravines string
}

// Density has a chunk's noises, by x, z and y.
type Density struct {
	Case
	Low, High, Choice, Swell, Density, SurfaceNoise, Soul, Grit, Thickness []float64
}

// Same fails a test unless two values are equal.
func Same[T comparable](t *testing.T, what string, got, want T) bool {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, vanilla has %v", what, got, want)
	}
	return got == want
}

// SameList is Same for lists, and names the first difference.
func SameList[T comparable](t *testing.T, what string, got, want []T) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if !Same(t, fmt.Sprintf("%s, item %d", what, i), got[i], want[i]) {
			return
		}
	}
	Same(t, what+", length", len(got), len(want))
}

// Hash is the SHA-256 of some little-endian numbers.
func Hash[N ~uint8 | ~uint16 | ~int32 | ~float32](numbers []N) string {
	var data []byte
	width := binary.Size(*new(N))
	isFloat := N(1)/2 != 0
	for _, n := range numbers {
		bits := uint32(n)
		if isFloat {
			bits = math.Float32bits(float32(n))
		}
		data = binary.LittleEndian.AppendUint32(data, bits)
		data = data[:len(data)-4+width]
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// HashColumn is the hash of a column's blocks.
func HashColumn(column *chunk.Column) string {
	blocks := make([]block.State, chunk.Sections*chunk.SectionCells)
	for i := range chunk.Sections {
		if column.Section(i) != nil {
			cells := column.Section(i).Blocks()
			copy(blocks[i*chunk.SectionCells:], cells[:])
		}
	}
	return Hash(blocks)
}

// NewArea shapes the four chunks of an area.
func NewArea(pos geom.ChunkPos, shape func(geom.ChunkPos) *chunk.Column) (*gen.Area, [2][2]*chunk.Column) {
	var bare [2][2]*chunk.Column
	for offset := range geom.Chunks(geom.ChunkPos{}, geom.ChunkPos{X: 1, Z: 1}) {
		bare[offset.X][offset.Z] = shape(geom.ChunkPos{X: pos.X + offset.X, Z: pos.Z + offset.Z})
	}
	return gen.NewArea(pos, bare, shape), bare
}
