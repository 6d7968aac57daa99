package mapzip

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const (
	maxEntries = 100_000
	maxDepth   = 32

	// A map may unpack to baseSize, and maxGrowth times its archive. Regions are compressed
	// already, and only those of a flat world, which are mostly padding, come near that.
	baseSize  = 256 << 20
	maxGrowth = 100

	encryptedFlag = 1
	macLitter     = "__MACOSX"
)

// file is an entry of an archive, and the path that it gets.
type file struct {
	*zip.File
	path string
}

// filesOfSave checks a whole archive before anything is written, and returns the save's files.
func filesOfSave(entries []*zip.File, packedSize int64) ([]file, error) {
	all, err := plainFiles(entries)
	if err != nil {
		return nil, err
	}
	folder, err := saveFolder(all)
	if err != nil {
		return nil, err
	}
	var files []file
	limit := baseSize + maxGrowth*uint64(packedSize)
	room := limit
	for _, f := range all {
		within, isOfSave := strings.CutPrefix(f.path, folder)
		if !isOfSave {
			continue
		}
		if f.UncompressedSize64 > room {
			return nil, fmt.Errorf("it would unpack to over %d MiB, far more than a map of its size; if you trust it, unpack it yourself", limit>>20)
		}
		room -= f.UncompressedSize64
		files = append(files, file{f.File, within})
	}
	return files, nil
}

func plainFiles(entries []*zip.File) (files []file, err error) {
	if len(entries) > maxEntries {
		return nil, fmt.Errorf("it has over %d files; if you trust it, unpack it yourself", maxEntries)
	}
	for _, entry := range entries {
		// Some of Windows' packers write backslashes, and names in its own code page.
		name := strings.ToValidUTF8(strings.ReplaceAll(entry.Name, `\`, "/"), "_")
		clean := path.Clean(name)
		parts := strings.Split(clean, "/")
		switch {
		case entry.Mode().IsDir(), strings.HasSuffix(name, "/"), slices.Contains(parts, macLitter):
		case !filepath.IsLocal(clean):
			return nil, fmt.Errorf("%.200q would lie outside the map's folder", entry.Name)
		case len(parts) > maxDepth:
			return nil, fmt.Errorf("%.200q lies over %d folders deep", entry.Name, maxDepth)
		case entry.Mode()&fs.ModeType != 0:
			return nil, fmt.Errorf("%.200q is a link or a device, and a map has only files", entry.Name)
		case entry.Flags&encryptedFlag != 0:
			return nil, errors.New("it has a password: unpack it yourself, and open its folder")
		default:
			files = append(files, file{entry, clean})
		}
	}
	return files, nil
}

// saveFolder is that of the topmost level.dat, with a final slash unless it is "".
func saveFolder(files []file) (string, error) {
	var folders []string
	for _, f := range files {
		folder, name := path.Split(f.path)
		if name == "level.dat" {
			folders = append(folders, folder)
		}
	}
	depth := func(folder string) int { return strings.Count(folder, "/") }
	slices.SortStableFunc(folders, func(a, b string) int { return depth(a) - depth(b) })
	switch {
	case len(folders) == 0:
		return "", errors.New("it holds no level.dat, so it is no save; if it holds another archive, unpack that first")
	case len(folders) > 1 && depth(folders[0]) == depth(folders[1]):
		return "", fmt.Errorf("it holds several saves, such as %.200q and %.200q: unpack it yourself, and open one", folders[0], folders[1])
	}
	return folders[0], nil
}
