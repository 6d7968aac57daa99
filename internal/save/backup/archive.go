package backup

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"mc47/internal/durable"
)

// Archive is an open backup.
type Archive struct {
	Manifest
	zip *zip.ReadCloser
}

// Open reads an archive's manifest. It fails for one that is cut short, since a
// zip file's index is at its end.
func Open(path string) (*Archive, error) {
	packed, err := zip.OpenReader(path)
	if errors.Is(err, zip.ErrFormat) {
		return nil, fmt.Errorf("%s is cut short, or is no zip archive", path)
	}
	if err != nil {
		return nil, fmt.Errorf("opening the archive %s: %w", path, err)
	}
	m, err := manifestOf(packed)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s is not a whole mc47 backup: %w", path, err), packed.Close())
	}
	return &Archive{Manifest: m, zip: packed}, nil
}

func manifestOf(files fs.FS) (Manifest, error) {
	stored, err := files.Open(manifestFile)
	if err != nil {
		return Manifest{}, err
	}
	defer stored.Close()
	return readManifest(stored)
}

// Close closes the file.
func (a *Archive) Close() error { return a.zip.Close() }

// Unpack writes the files that the manifest lists into an empty folder, as plain
// files, and returns each way in which the archive differs from the manifest.
// Its error is a failure to write.
func (a *Archive) Unpack(ctx context.Context, dir string) (faults []error, err error) {
	faults = a.unlisted()
	for _, file := range a.Files {
		fault, err := a.unpackFile(ctx, dir, file)
		if err != nil {
			return nil, err
		}
		if fault != nil {
			faults = append(faults, file.fault(fault))
		}
	}
	return faults, nil
}

func (a *Archive) unlisted() (faults []error) {
	expected := map[string]bool{manifestFile: true}
	for _, file := range a.Files {
		expected[file.Path] = true
	}
	for _, entry := range a.zip.File {
		if !expected[entry.Name] && !entry.Mode().IsDir() {
			faults = append(faults, fmt.Errorf("%.200q: the manifest does not list it", entry.Name))
		}
		delete(expected, entry.Name) // a second of that name is not listed either
	}
	return faults
}

func (a *Archive) unpackFile(ctx context.Context, dir string, file File) (fault, err error) {
	path := filepath.Join(dir, file.Path)
	err = os.MkdirAll(filepath.Dir(path), durable.DirMode)
	if err != nil {
		return nil, err
	}
	to, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, durable.FileMode)
	if err != nil {
		return nil, err
	}
	out := watchedWriter{to: interruptible{ctx, to}}
	fault = file.copyFrom(a.zip, &out)
	return fault, errors.Join(out.err, to.Close())
}

// watchedWriter remembers its error, which tells a full disk from a bad archive.
type watchedWriter struct {
	to  interruptible
	err error
}

func (w *watchedWriter) Write(data []byte) (n int, err error) {
	n, w.err = w.to.Write(data)
	return n, w.err
}
