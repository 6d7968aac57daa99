package save

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mc47/internal/world/anvil"
)

// The folders of the other dimensions within a save.
const (
	Nether = "DIM-1"
	End    = "DIM1"
)

// ownLevelFile names, within a dimension, the level.dat of its world of Bukkit's. A backup puts a copy there.
const ownLevelFile = "bukkit-level.dat"

// bukkitWorlds are those that Bukkit keeps beside a save, under its name and a suffix.
var bukkitWorlds = [...]struct {
	suffix, dimension string
	files             []string
}{
	{"_nether", Nether, []string{"data/Fortress.dat", "data/villages_nether.dat"}},
	{"_the_end", End, []string{"data/villages_end.dat"}},
}

// Layout says where the files of a save lie. They are always named as in vanilla's.
type Layout struct {
	dir    string
	beside map[string]string // the world of Bukkit's that has a file or folder
	levels map[string]string // the path of each ownLevelFile that is still Bukkit's level.dat

	// Unused lists Bukkit's worlds whose dimension the save has too.
	Unused []string
}

// LayoutOf takes a dimension from Bukkit's folder if only that has regions of it.
func LayoutOf(dir string) Layout {
	l := Layout{dir: dir, beside: map[string]string{}, levels: map[string]string{}}
	whole, err := filepath.Abs(dir)
	if err != nil { // and neither can the save be opened
		return l
	}
	for _, bukkit := range bukkitWorlds {
		world := whole + bukkit.suffix
		switch {
		case !hasRegions(filepath.Join(world, bukkit.dimension)):
		case hasRegions(world): // it has an overworld, so it is a save of its own
		case hasRegions(filepath.Join(dir, bukkit.dimension)):
			l.Unused = append(l.Unused, world)
		default:
			l.adopt(world, bukkit.dimension, bukkit.files)
		}
	}
	return l
}

func (l *Layout) adopt(world, dimension string, files []string) {
	l.beside[dimension] = world
	for _, name := range files {
		if exists(filepath.Join(world, name)) {
			l.beside[name] = world
		}
	}
	own, bukkits := path.Join(dimension, ownLevelFile), filepath.Join(world, levelFile)
	if !exists(l.Path(own)) && exists(bukkits) {
		l.levels[own] = bukkits
	}
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}

func hasRegions(dimension string) bool {
	regions, _ := os.ReadDir(filepath.Join(dimension, anvil.RegionDir))
	return slices.ContainsFunc(regions, func(region fs.DirEntry) bool {
		return strings.HasSuffix(region.Name(), ".mca") || strings.HasSuffix(region.Name(), ".mcr")
	})
}

// Beside lists, in order, the files and folders that lie in Bukkit's worlds.
func (l Layout) Beside() []string { return slices.Sorted(maps.Keys(l.beside)) }

// Levels lists, in order, the names under which the level.dat of each of those worlds belongs to the save. They are only read.
func (l Layout) Levels() []string { return slices.Sorted(maps.Keys(l.levels)) }

// World is the folder from which a name counts: the save's own, or one of Bukkit's.
func (l Layout) World(name string) string {
	top, _, _ := strings.Cut(name, "/")
	for _, key := range [...]string{name, top} {
		world, found := l.beside[key]
		if found {
			return world
		}
	}
	return l.dir
}

// Path is where a file or folder of the save lies.
func (l Layout) Path(name string) string {
	return cmp.Or(l.levels[name], filepath.Join(l.World(name), filepath.FromSlash(name)))
}

// loadOwnLevels refuses one that is damaged, since ground from another seed could never be taken back.
func (f *Folder) loadOwnLevels() error {
	f.ownLevels = map[string]anvil.Level{}
	for _, bukkit := range bukkitWorlds {
		level, err := anvil.ReadLevel(f.disk, f.path(path.Join(bukkit.dimension, ownLevelFile)))
		switch {
		case err == nil:
			f.ownLevels[bukkit.dimension] = level
		case !errors.Is(err, anvil.ErrAbsent):
			return fmt.Errorf("the seed of %s: %w; restore that file, or remove it to use the overworld's", f.path(bukkit.dimension), err)
		}
	}
	return nil
}

// TerrainOf is the level that a dimension's new ground goes by: the save's, unless Bukkit has given it its own.
func (f *Folder) TerrainOf(dimension string, shared anvil.Level) anvil.Level {
	own, found := f.ownLevels[dimension]
	if found {
		return own
	}
	return shared
}
