package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mc47/internal/durable"
	"mc47/internal/save"
)

// A restore works within the world's folder, which may be a volume or a link
// that cannot be renamed, and on Windows cannot be while it is locked.
const (
	stagingPrefix  = "mc47-restoring"
	replacedPrefix = "mc47-replaced-"
)

// Restore makes a folder the world of the archive at a path. What the folder held is moved to
// its subfolder kept, which is "" if there was nothing. No file is touched before
// the whole archive has been unpacked and verified.
func Restore(ctx context.Context, path, world string) (kept string, err error) {
	a, err := Open(path)
	if err != nil {
		return "", err
	}
	defer a.Close()
	err = prepare(world)
	if err != nil {
		return "", err
	}
	reservation, err := save.Reserve(world)
	if err != nil {
		return "", fmt.Errorf("the world %s: %w", world, err)
	}
	defer reservation.Close()

	staging := filepath.Join(world, stagingPrefix)
	defer os.RemoveAll(staging)
	err = a.stage(ctx, staging)
	if err != nil {
		return "", fmt.Errorf("nothing was restored: %w", err)
	}
	_ = a.Close() // it may lie within the world, and Windows moves no folder with an open file
	replaced := save.LayoutOf(world)
	kept, err = setWorldAside(world)
	if err == nil {
		err = moveWorldIn(staging, world)
	}
	if err == nil {
		err = returnToBukkit(replaced, world)
	}
	if err != nil {
		return kept, fmt.Errorf("the restore is unfinished, and nothing is lost; run it again: %w", err)
	}
	if kept == "" {
		return "", nil
	}
	err = returnArchives(kept, world)
	if err != nil {
		return kept, fmt.Errorf("the world is restored, but backups that lay in it are now in %s: %w", kept, err)
	}
	return kept, nil
}

// returnArchives puts back the backups that lay within the world, or they would be deleted along with its old files.
func returnArchives(kept, world string) error {
	return fs.WalkDir(os.DirFS(kept), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !archiveName.MatchString(entry.Name()) {
			return err
		}
		folder := filepath.Dir(name)
		err = os.MkdirAll(filepath.Join(world, folder), durable.DirMode)
		if err != nil {
			return err
		}
		return moveInTurn(filepath.Join(kept, folder), filepath.Join(world, folder), []string{entry.Name()})
	})
}

// prepare makes the folder if it is missing, and refuses one with other things than a world.
func prepare(world string) error {
	names, err := namesIn(world)
	if errors.Is(err, fs.ErrNotExist) {
		return os.Mkdir(world, durable.DirMode)
	}
	if err != nil {
		return err
	}
	// A world that no longer opens, or whose restore was interrupted, is no save to CheckFolder.
	wasWorld := slices.ContainsFunc(names, func(name string) bool { return name == "region" || leftOut(name) })
	if wasWorld {
		return nil
	}
	return save.CheckFolder(world)
}

// lostAndFound belongs to the file system, at the top of a volume.
const lostAndFound = "lost+found"

func isLevel(name string) bool { return name == levelFile || name == oldLevelFile }

func namesIn(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, err
}

// stage leaves the verified files on the disk in a folder of their own.
func (a *Archive) stage(ctx context.Context, staging string) error {
	err := os.RemoveAll(staging) // of a restore that was killed
	if err != nil {
		return err
	}
	faults, err := a.Unpack(ctx, staging)
	if err != nil {
		return err
	}
	if len(faults) > 0 {
		return fmt.Errorf("the archive is damaged (faults: %d): %w", len(faults), faults[0])
	}
	return filepath.WalkDir(staging, syncEntry)
}

func syncEntry(path string, entry fs.DirEntry, err error) error {
	if err != nil {
		return err
	}
	if entry.IsDir() {
		return durable.OS{}.SyncDir(path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// setWorldAside moves level.dat first, and moveWorldIn moves it last, so that no
// server opens what a crash leaves in between.
func setWorldAside(world string) (kept string, err error) {
	names, err := namesIn(world)
	if err != nil {
		return "", err
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		return name == save.LockFile || name == lostAndFound || name == stagingPrefix || strings.HasPrefix(name, replacedPrefix)
	})
	if len(names) == 0 {
		return "", nil
	}
	kept = freeKeptFolder(world)
	err = os.Mkdir(kept, durable.DirMode)
	if err != nil {
		return "", err
	}
	level, rest := splitLevel(names)
	return kept, moveInTurn(world, kept, level, rest)
}

func freeKeptFolder(world string) (kept string) {
	for n := 1; kept == "" || exists(kept); n++ {
		kept = filepath.Join(world, fmt.Sprint(replacedPrefix, n))
	}
	return kept
}

func moveWorldIn(staging, world string) error {
	names, err := namesIn(staging)
	if err != nil {
		return err
	}
	level, rest := splitLevel(names)
	return moveInTurn(staging, world, rest, level)
}

func splitLevel(names []string) (level, rest []string) {
	for _, name := range names {
		if isLevel(name) {
			level = append(level, name)
		} else {
			rest = append(rest, name)
		}
	}
	return level, rest
}

// moveInTurn has each group of names on the disk in its new folder before the next moves.
func moveInTurn(from, to string, groups ...[]string) error {
	disk := durable.OS{}
	for _, names := range groups {
		for _, name := range names {
			target := filepath.Join(to, name)
			if exists(target) {
				return fmt.Errorf("%s: %w", target, fs.ErrExist)
			}
			err := disk.Rename(filepath.Join(from, name), target)
			if err != nil {
				return err
			}
		}
		err := errors.Join(disk.SyncDir(to), disk.SyncDir(from))
		if err != nil {
			return err
		}
	}
	return nil
}
