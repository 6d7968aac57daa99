// Package savetest gives tests real saves to open, a disk that fails on demand,
// and a second opinion on what a save holds.
package savetest

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"mc47/internal/expect"
)

// Archive is a packed world's path within the shared folder.
type Archive string

// The worlds that vanilla saved.
const (
	Survival189 Archive = "vanilla/worlds/survival.tar.gz"
	Survival187 Archive = "worlds/survival-1.8.7.tar.gz"
	Survival164 Archive = "worlds/survival-1.6.4.tar.gz"
	Debug187    Archive = "worlds/debug-1.8.7.tar.gz"
)

// Archives lists every packed world.
func Archives() []Archive { return []Archive{Survival189, Survival187, Survival164, Debug187} }

// Expectations returns survival.expect.json, which describes Survival189.
func Expectations(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile(shared(t, "vanilla/worlds/survival.expect.json"))
	expect.NoError(t, err)
	return data
}

// Unpack returns a fresh copy of a world: the folder that holds its level.dat.
// It skips the test if the archive is absent.
func Unpack(t testing.TB, archive Archive) (dir string) {
	t.Helper()
	file, err := os.Open(shared(t, string(archive)))
	expect.NoError(t, err)
	defer func() { expect.NoError(t, file.Close()) }()
	inflated, err := gzip.NewReader(file)
	expect.NoError(t, err)

	root, entries := t.TempDir(), tar.NewReader(inflated)
	for {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		expect.NoError(t, err)
		if entry.Typeflag != tar.TypeReg || !filepath.IsLocal(entry.Name) {
			continue
		}
		path := filepath.Join(root, entry.Name)
		data, err := io.ReadAll(entries)
		expect.NoError(t, err)
		expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
		expect.NoError(t, os.WriteFile(path, data, 0o600))
		if filepath.Base(path) == "level.dat" {
			dir = filepath.Dir(path)
		}
	}
	if dir == "" {
		t.Fatalf("%s holds no level.dat", archive)
	}
	return dir
}

// shared finds a file in the folder "shared" beside the checkout, or skips.
func shared(t testing.TB, name string) string {
	t.Helper()
	dir, err := os.Getwd()
	expect.NoError(t, err)
	for !exists(filepath.Join(dir, "go.mod")) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	path := filepath.Join(dir, "..", "shared", name)
	if !exists(path) {
		t.Skipf("skipped: %s is absent; vanilla's saves are not part of the repository", path)
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
