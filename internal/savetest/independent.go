package savetest

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	gomcnbt "github.com/Tnze/go-mc/nbt"
	"github.com/Tnze/go-mc/save/region"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
)

// Chunks returns the uncompressed tags of each chunk of a world. Like Dat and
// Tree, it reads with go-mc and the standard library, and no code of ours.
func Chunks(t testing.TB, dir string) map[geom.ChunkPos][]byte {
	t.Helper()
	entries, err := os.ReadDir(filepath.Join(dir, "region"))
	expect.NoError(t, err)
	chunks := map[geom.ChunkPos][]byte{}
	for _, entry := range entries {
		var corner geom.ChunkPos
		_, err := fmt.Sscanf(entry.Name(), "r.%d.%d.mca", &corner.X, &corner.Z)
		if err == nil && filepath.Ext(entry.Name()) == ".mca" {
			readRegion(t, filepath.Join(dir, "region", entry.Name()), corner, chunks)
		}
	}
	return chunks
}

func readRegion(t testing.TB, path string, at geom.ChunkPos, chunks map[geom.ChunkPos][]byte) {
	t.Helper()
	if info, err := os.Stat(path); err == nil && info.Size() == 0 {
		return // vanilla takes it for a region without chunks; go-mc does not
	}
	r, err := region.Open(path)
	expect.NoError(t, err)
	defer func() { expect.NoError(t, r.Close()) }()
	for p := range geom.Chunks(geom.ChunkPos{}, geom.ChunkPos{X: 31, Z: 31}) {
		if r.ExistSector(int(p.X), int(p.Z)) {
			data, err := r.ReadSector(int(p.X), int(p.Z))
			expect.NoError(t, err)
			chunks[geom.ChunkPos{X: at.X*32 + p.X, Z: at.Z*32 + p.Z}] = inflate(t, data[1:], data[0] == 1)
		}
	}
}

// Dat returns the uncompressed tags of a file such as level.dat.
func Dat(t testing.TB, path string) []byte {
	t.Helper()
	packed, err := os.ReadFile(path)
	expect.NoError(t, err)
	return inflate(t, packed, true)
}

func inflate(t testing.TB, packed []byte, gzipped bool) []byte {
	t.Helper()
	var stream io.Reader
	var err error
	if gzipped {
		stream, err = gzip.NewReader(bytes.NewReader(packed))
	} else {
		stream, err = zlib.NewReader(bytes.NewReader(packed))
	}
	expect.NoError(t, err)
	plain, err := io.ReadAll(stream)
	expect.NoError(t, err)
	return plain
}

// Tree decodes tags into maps, slices and numbers of each tag's own width.
func Tree(t testing.TB, tags []byte) (tree map[string]any) {
	t.Helper()
	expect.NoError(t, gomcnbt.Unmarshal(tags, &tree))
	return tree
}

// Files returns the contents of everything in a folder by its path from there,
// with forward slashes. The path of a folder ends in one.
func Files(t testing.TB, dir string) map[string]string {
	t.Helper()
	files, root := map[string]string{}, os.DirFS(dir)
	expect.NoError(t, fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			files[path+"/"] = ""
			return err
		}
		data, err := fs.ReadFile(root, path)
		files[path] = string(data)
		return err
	}))
	return files
}

// Layer returns the cells at one height in a chunk's tags, by z<<4 | x.
func Layer(t testing.TB, tags []byte, y int) (cells [256]block.State) {
	t.Helper()
	var saved struct {
		Level struct {
			Sections []struct {
				Y            int8
				Blocks, Data []byte
			}
		}
	}
	expect.NoError(t, gomcnbt.Unmarshal(tags, &saved))
	for _, section := range saved.Level.Sections {
		for i := 0; i < len(cells) && int(section.Y) == y>>4; i++ {
			cell := y&15<<8 | i
			cells[i] = block.ID(section.Blocks[cell]).With(int(section.Data[cell/2] >> (cell % 2 * 4) & 15))
		}
	}
	return cells
}

// Block returns a cell of the chunk whose tags are given, or air for none.
func Block(t testing.TB, tags []byte, pos geom.BlockPos) block.State {
	t.Helper()
	if tags == nil {
		return 0
	}
	return Layer(t, tags, pos.Y)[pos.Z&15<<4|pos.X&15]
}
