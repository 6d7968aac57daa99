package backup

import (
	"archive/zip"
	"bufio"
	"context"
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

	"github.com/klauspost/compress/flate"

	"mc47/internal/durable"
	"mc47/internal/save"
)

const (
	partialPattern = ".mc47-backup-*.partial"
	// abandonedAfter is how long a partial archive lies untouched before it counts as left by a crash.
	abandonedAfter = time.Hour
	writeBuffer    = 256 << 10
)

// NewManifest describes a backup of a world that begins now.
func NewManifest(world string, seed int64) (Manifest, error) {
	origin, err := originOf(world, seed)
	return Manifest{Format: manifestFormat, Origin: origin, Made: time.Now().UTC()}, err
}

func originOf(world string, seed int64) (Origin, error) {
	folder, err := filepath.Abs(world)
	return Origin{Folder: folder, Seed: seed}, err
}

// Path returns a free name for the archive in a folder, such as world-2015-12-09T153000Z.zip.
func (m Manifest) Path(folder string) string {
	path := filepath.Join(folder, m.stem()+m.suffix())
	for n := 2; exists(path); n++ {
		path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", m.stem(), n, m.suffix()))
	}
	return path
}

func (m Manifest) stem() string {
	return filepath.Base(m.Folder) + m.Made.Format("-2006-01-02T150405Z")
}

func (m Manifest) suffix() string {
	if m.Scheduled {
		return scheduledSuffix
	}
	return ".zip"
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Write packs the manifest's world, which nothing may change meanwhile, into a new
// file. That takes its name only once it is whole and on the disk.
func Write(ctx context.Context, m Manifest, path string) error {
	if exists(path) {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	sources, err := listWorld(m.Folder)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(sources, func(s source) bool { return isLevel(s.path) }) {
		return fmt.Errorf("%s holds no %s", m.Folder, levelFile)
	}
	if slices.ContainsFunc(sources, func(s source) bool { return s.path == save.JournalFile }) {
		return fmt.Errorf("%s is in the middle of a save: it is %w", m.Folder, save.ErrLocked)
	}
	folder := filepath.Dir(path)
	err = os.MkdirAll(folder, durable.DirMode)
	if err != nil {
		return err
	}
	removeAbandoned(folder)
	partial, err := os.CreateTemp(folder, partialPattern)
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	err = errors.Join(pack(ctx, partial, m, sources), partial.Sync(), partial.Close())
	if err != nil {
		return err
	}
	err = checkUnchanged(sources)
	if err != nil {
		return err
	}
	err = durable.OS{}.Rename(partial.Name(), path)
	if err != nil {
		return err
	}
	return durable.OS{}.SyncDir(folder)
}

// removeAbandoned only saves room, so its failures do not matter.
func removeAbandoned(folder string) {
	names, _ := fs.Glob(os.DirFS(folder), partialPattern)
	for _, name := range names {
		path := filepath.Join(folder, name)
		info, err := os.Lstat(path)
		if err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(path)
		}
	}
}

func pack(ctx context.Context, to io.Writer, m Manifest, sources []source) error {
	buffered := bufio.NewWriterSize(interruptible{ctx, to}, writeBuffer)
	archive := zip.NewWriter(buffered)
	// Chunks are compressed already, so only their padding is worth any effort.
	deflater, err := flate.NewWriter(nil, flate.BestSpeed)
	if err != nil {
		return err
	}
	archive.RegisterCompressor(zip.Deflate, func(entry io.Writer) (io.WriteCloser, error) {
		deflater.Reset(entry)
		return deflater, nil
	})
	for _, s := range sources {
		file, err := packFile(archive, s)
		if err != nil {
			return err
		}
		m.Files = append(m.Files, file)
	}
	err = packManifest(archive, m)
	if err != nil {
		return err
	}
	err = archive.Close()
	if err != nil {
		return err
	}
	return buffered.Flush()
}

func packFile(archive *zip.Writer, s source) (File, error) {
	from, err := os.Open(s.onDisk)
	if err != nil {
		return File{}, err
	}
	defer from.Close()
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: s.path, Method: zip.Deflate, Modified: s.modified})
	if err != nil {
		return File{}, err
	}
	return copyHashed(entry, io.LimitReader(from, s.size), s.path)
}

func packManifest(archive *zip.Writer, m Manifest) error {
	text, err := json.MarshalIndent(m, "", " ")
	if err != nil {
		return err
	}
	if len(text) > maxManifestBytes {
		return fmt.Errorf("the world has %d files, more than a manifest of %d MiB can list", len(m.Files), maxManifestBytes>>20)
	}
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: manifestFile, Method: zip.Deflate, Modified: m.Made})
	if err != nil {
		return err
	}
	_, err = entry.Write(text)
	return err
}

// checkUnchanged catches a game that takes no lock, as vanilla does not. Other
// files than the game's, such as a log, may grow.
func checkUnchanged(sources []source) error {
	for _, s := range sources {
		if !strings.HasSuffix(s.path, ".mca") && !strings.HasSuffix(s.path, ".dat") {
			continue
		}
		now, err := os.Stat(s.onDisk)
		if err != nil {
			return err
		}
		if now.Size() != s.size || !now.ModTime().Equal(s.modified) {
			return fmt.Errorf("%s changed while it was being copied: the world is %w", s.path, save.ErrLocked)
		}
	}
	return nil
}

// interruptible fails once its context has ended.
type interruptible struct {
	ctx context.Context
	to  io.Writer
}

func (w interruptible) Write(data []byte) (int, error) {
	if w.ctx.Err() != nil {
		return 0, context.Cause(w.ctx)
	}
	return w.to.Write(data)
}
