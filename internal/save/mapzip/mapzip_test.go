package mapzip

import (
	"archive/zip"
	"bytes"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mc47/internal/expect"
)

// packed has a file for each name, which holds the name's last letter.
func packed(t testing.TB, spoil func(*zip.FileHeader), names ...string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range names {
		entry, err := archive.Create(name)
		expect.NoError(t, err)
		_, _ = entry.Write([]byte(name[len(name)-1:])) // a folder takes none
	}
	if spoil != nil {
		header := &zip.FileHeader{Name: "odd"}
		spoil(header)
		_, err := archive.CreateRaw(header)
		expect.NoError(t, err)
	}
	expect.NoError(t, archive.Close())
	return data.Bytes()
}

// unpacked lists every file that is beside the archive afterwards, with its contents.
func unpacked(ctx context.Context, t *testing.T, data []byte) (string, error) {
	dir := t.TempDir()
	archive := filepath.Join(dir, "map.zip")
	expect.NoError(t, os.WriteFile(archive, data, 0o600))
	failure := Unpack(ctx, archive, filepath.Join(dir, "map"))
	var files []string
	expect.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != "map.zip" {
			held, _ := os.ReadFile(filepath.Join(dir, name))
			files = append(files, name+"="+string(held))
		}
		return err
	}))
	return strings.Join(files, " "), failure
}

func TestMapsAsPeoplePackThem(t *testing.T) {
	for form, names := range map[string][]string{
		"bare":        {"level.dat", "region/r.mca"},
		"in a folder": {"Read me.txt", "Map/", "Map/level.dat", "Map/region/r.mca", "Map 2/notes"},
		"deep":        {"./a/b/level.dat", "./a/b/region/r.mca", "a/old/copy/level.dat"},
		"by macOS":    {"__MACOSX/level.dat", "Map/level.dat", "Map/region/r.mca"},
		"by Windows":  {"Caf\x82\\", "Caf\x82\\level.dat", "Caf\x82\\region\\r.mca"},
	} {
		files, err := unpacked(t.Context(), t, packed(t, nil, names...))
		expect.NoError(t, err)
		expect.Equal(t, form, files, "map/level.dat=t map/region/r.mca=a")
	}
}

func TestABadArchiveLeavesNothing(t *testing.T) {
	with := func(spoil func(*zip.FileHeader)) []byte { return packed(t, spoil, "level.dat") }
	for _, c := range []struct {
		cause string
		data  []byte
	}{
		{"outside", packed(t, nil, "level.dat", "../../x")},
		{"outside", packed(t, nil, "level.dat", `a\..\..\x`)},
		{"outside", packed(t, nil, "/level.dat")},
		{"deep", packed(t, nil, "level.dat", strings.Repeat("a/", maxDepth)+"x")},
		{"several saves", packed(t, nil, "a/level.dat", "b/level.dat")},
		{"no level.dat", packed(t, nil, "inner.zip")},
		{"exists", packed(t, nil, "level.dat", "x", "x")},
		{"cut short", packed(t, nil, "level.dat")[:40]},
		{"a link", with(func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) })},
		{"password", with(func(h *zip.FileHeader) { h.Flags = encryptedFlag })},
		{"unpack to over", with(func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 30 })},
		{"checksum", with(func(h *zip.FileHeader) { h.CRC32 = 1 })},
	} {
		files, err := unpacked(t.Context(), t, c.data)
		if err == nil || !strings.Contains(err.Error(), c.cause) || files != "" {
			t.Errorf("got %v and the files %q, want %q and none", err, files, c.cause)
		}
	}
}

func TestAnInterruptLeavesNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	files, err := unpacked(ctx, t, packed(t, nil, "level.dat"))
	if err == nil || files != "" {
		t.Errorf("got %v and the files %q", err, files)
	}
}

func FuzzFilesOfSave(f *testing.F) {
	f.Add(packed(f, nil, "a/level.dat", `a\b/../c`))
	f.Fuzz(func(t *testing.T, data []byte) {
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		files, _ := filesOfSave(archive.File, int64(len(data)))
		for _, f := range files {
			if !filepath.IsLocal(f.path) {
				t.Errorf("%q would be written", f.path)
			}
		}
	})
}
