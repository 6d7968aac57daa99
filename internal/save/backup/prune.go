package backup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const scheduledSuffix = "-scheduled.zip"

type scheduledArchive struct {
	path string
	made time.Time
}

// scheduledOf lists what the schedule of one world has put in a folder, oldest
// first. An archive that was renamed, or that does not open, is not among them.
func scheduledOf(origin Origin, folder string) (all []scheduledArchive, err error) {
	names, err := namesIn(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, name := range names {
		if !strings.HasSuffix(name, scheduledSuffix) || !archiveName.MatchString(name) {
			continue
		}
		path := filepath.Join(folder, name)
		a, err := Open(path)
		if err != nil {
			continue
		}
		_ = a.Close() // it was only read
		if a.Scheduled && a.Origin == origin && strings.HasPrefix(name, a.stem()) {
			all = append(all, scheduledArchive{path: path, made: a.Made})
		}
	}
	slices.SortFunc(all, func(a, b scheduledArchive) int { return a.made.Compare(b.made) })
	return all, err
}

// prune removes the oldest scheduled archives of a world until keep are left. The
// one at the path latest stays whatever the clock said.
func prune(origin Origin, latest string, keep int) error {
	others, err := scheduledOf(origin, filepath.Dir(latest))
	others = slices.DeleteFunc(others, func(a scheduledArchive) bool { return a.path == latest })
	for ; len(others) >= max(keep, 1); others = others[1:] {
		err = errors.Join(err, os.Remove(others[0].path))
	}
	return err
}
