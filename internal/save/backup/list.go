package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"time"
	"unicode/utf8"

	"mc47/internal/save"
)

// archiveName matches what Path and Write call their files, which may lie anywhere in a world.
var archiveName = regexp.MustCompile(`-\d{4}-\d\d-\d\dT\d{6}Z(-\d+)?(-scheduled)?\.zip$|^\.mc47-backup-.*\.partial$`)

// source is a file to back up, as it was when it was listed.
type source struct {
	path     string // in the archive
	onDisk   string
	size     int64
	modified time.Time
}

// listing gathers a world's files. It follows links, since the server does.
type listing struct {
	layout  save.Layout
	sources []source
}

func listWorld(world string) ([]source, error) {
	root, err := os.Stat(world)
	if err != nil {
		return nil, err
	}
	l := listing{layout: save.LayoutOf(world)}
	err = l.addFolder(".", []fs.FileInfo{root})
	for _, name := range slices.Concat(l.layout.Beside(), l.layout.Levels()) { // an archive has vanilla's layout
		err = errors.Join(err, l.add(name, nil))
	}
	return l.sources, err
}

// addFolder takes the folders that lead to it too, so that a link back to one of them ends the descent.
func (l *listing) addFolder(folder string, above []fs.FileInfo) error {
	entries, err := os.ReadDir(l.layout.Path(folder))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if folder == "." && leftOut(name) || archiveName.MatchString(entry.Name()) || slices.Contains(l.layout.Beside(), name) {
			continue
		}
		err := l.add(name, above)
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *listing) add(name string, above []fs.FileInfo) error {
	if !utf8.ValidString(name) {
		return fmt.Errorf("the name %q is not UTF-8, so no archive can hold it; rename it", name)
	}
	info, err := os.Stat(l.layout.Path(name))
	if err != nil {
		return err
	}
	loops := slices.ContainsFunc(above, func(folder fs.FileInfo) bool { return os.SameFile(folder, info) })
	switch {
	case info.Mode().IsRegular():
		l.sources = append(l.sources, source{path: name, onDisk: l.layout.Path(name), size: info.Size(), modified: info.ModTime()})
	case info.IsDir() && !loops:
		return l.addFolder(name, append(above, info))
	}
	return nil // a socket or a pipe holds nothing to keep
}
