// Package backup packs a world's folder into one zip archive with a manifest of
// hashes, verifies and restores such archives, and makes them on a schedule.
package backup

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"mc47/internal/save"
)

const (
	manifestFile = "mc47-backup.json"
	levelFile    = "level.dat"
	oldLevelFile = "level.dat_old"

	manifestFormat = 1
	// maxManifestBytes has room for about 400,000 files.
	maxManifestBytes = 64 << 20
	maxFileBytes     = 1 << 40
)

// Origin tells a world from the others whose archives may share a folder.
type Origin struct {
	Folder string `json:"folder"` // absolute
	Seed   int64  `json:"seed,string"`
}

// Manifest says what an archive holds.
type Manifest struct {
	Format int `json:"format"`
	Origin
	Made      time.Time `json:"made"`
	Scheduled bool      `json:"scheduled"`
	Files     []File    `json:"files"`
}

// File is one file of a world.
type File struct {
	Path   string `json:"path"` // from the world's folder, with forward slashes
	Size   int64  `json:"size"`
	SHA256 string `json:"sha256"`
}

// readManifest refuses any that names a file outside a world's own.
func readManifest(from io.Reader) (Manifest, error) {
	var m Manifest
	err := json.NewDecoder(io.LimitReader(from, maxManifestBytes)).Decode(&m)
	if err != nil {
		return Manifest{}, fmt.Errorf("%s cannot be read: %w", manifestFile, err)
	}
	if m.Format != manifestFormat {
		return Manifest{}, fmt.Errorf("%s has format %d, and this mc47 reads format %d", manifestFile, m.Format, manifestFormat)
	}
	listed := map[string]bool{}
	for _, file := range m.Files {
		switch {
		case !isWorldFile(file.Path):
			return Manifest{}, fmt.Errorf("%s lists %.200q, which is no file of a world", manifestFile, file.Path)
		case listed[file.Path]:
			return Manifest{}, fmt.Errorf("%s lists %.200q twice", manifestFile, file.Path)
		case file.Size < 0 || file.Size > maxFileBytes:
			return Manifest{}, fmt.Errorf("%s gives %.200q a size of %d", manifestFile, file.Path, file.Size)
		}
		listed[file.Path] = true
	}
	if !listed[levelFile] && !listed[oldLevelFile] {
		return Manifest{}, fmt.Errorf("%s lists no %s", manifestFile, levelFile)
	}
	return m, nil
}

func isWorldFile(path string) bool {
	_, err := filepath.Localize(path)
	top, _, _ := strings.Cut(path, "/")
	return err == nil && path != "." && !leftOut(top) && !strings.EqualFold(top, save.JournalFile)
}

// leftOut reports whether a name in a world's folder is no part of its backups.
// On Windows a file that is locked cannot even be read.
func leftOut(name string) bool {
	name = strings.ToLower(name)
	return name == save.LockFile || name == save.SessionFile || name == manifestFile ||
		strings.HasPrefix(name, replacedPrefix) || strings.HasPrefix(name, stagingPrefix)
}

// copyHashed copies all of a file, and describes it.
func copyHashed(to io.Writer, from io.Reader, path string) (File, error) {
	hash := sha256.New()
	size, err := io.Copy(io.MultiWriter(to, hash), from)
	return File{Path: path, Size: size, SHA256: hex.EncodeToString(hash.Sum(nil))}, err
}

var (
	errMissing = errors.New("the manifest lists it, but it is missing")
	errChanged = errors.New("it differs from what was backed up")
)

// copyFrom copies the file out of a folder or an archive, and fails unless it is
// as it was backed up.
func (f File) copyFrom(files fs.FS, to io.Writer) error {
	from, err := files.Open(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return errMissing
	}
	if err != nil {
		return err
	}
	defer from.Close()
	found, err := copyHashed(to, io.LimitReader(from, f.Size+1), f.Path)
	if err == nil && found != f {
		return errChanged
	}
	return err
}

func (f File) fault(cause error) error { return fmt.Errorf("%.200q: %w", f.Path, cause) }

// CheckUnpacked compares a folder that another program has unpacked with the
// manifest in it. Once the world has been saved again, that says nothing about it.
func CheckUnpacked(dir string) (faults []error) {
	files := os.DirFS(dir)
	stored, err := files.Open(manifestFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return []error{err}
	}
	defer stored.Close()
	m, err := readManifest(stored)
	if err != nil {
		return []error{err}
	}
	savedSince := slices.ContainsFunc(m.Files, func(file File) bool {
		return file.Path == levelFile && errors.Is(file.copyFrom(files, io.Discard), errChanged)
	})
	if savedSince {
		return nil
	}
	for _, file := range m.Files {
		err := file.copyFrom(files, io.Discard)
		if err != nil {
			faults = append(faults, file.fault(err))
		}
	}
	return faults
}
