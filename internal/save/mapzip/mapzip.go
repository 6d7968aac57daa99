// Package mapzip unpacks the zip archive of a map, which may come from anyone.
package mapzip

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"mc47/internal/durable"
)

// Unpack makes a new folder of the one save in an archive. If it fails, there is no such folder.
func Unpack(ctx context.Context, archive, world string) error {
	err := unpack(ctx, archive, world)
	if errors.Is(err, zip.ErrFormat) {
		return fmt.Errorf("the map %s is cut short, or is no zip archive", archive)
	}
	if err != nil {
		return fmt.Errorf("the map %s: %w", archive, err)
	}
	return nil
}

func unpack(ctx context.Context, archive, world string) error {
	info, err := os.Stat(archive)
	if err != nil {
		return err
	}
	packed, err := zip.OpenReader(archive)
	if err != nil {
		return err
	}
	defer packed.Close()
	files, err := filesOfSave(packed.File, info.Size())
	if err != nil {
		return err
	}
	parent := filepath.Dir(world)
	err = os.MkdirAll(parent, durable.DirMode)
	if err != nil {
		return err
	}
	staging, err := os.MkdirTemp(parent, ".mc47-unpacking-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	staged := filepath.Join(staging, "world") // which, unlike a temporary folder, gets the usual mode
	for _, f := range files {
		err := f.write(ctx, staged)
		if err != nil {
			return fmt.Errorf("%.200q: %w", f.Name, err)
		}
	}
	return os.Rename(staged, world)
}

// write makes only folders and plain files, so no link can lead out of the world.
func (f file) write(ctx context.Context, world string) error {
	from, err := f.Open() // it fails on more bytes than the archive states
	if err != nil {
		return err
	}
	defer from.Close()
	path := filepath.Join(world, f.path)
	err = os.MkdirAll(filepath.Dir(path), durable.DirMode)
	if err != nil {
		return err
	}
	to, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, durable.FileMode)
	if err != nil {
		return err
	}
	stopWatching := context.AfterFunc(ctx, func() { _ = to.Close() })
	defer stopWatching()
	_, err = io.Copy(to, from)
	err = errors.Join(err, to.Sync(), to.Close())
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
