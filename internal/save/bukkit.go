package save

import (
	"io/fs"
	"maps"
	"os"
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

	// Unused lists Bukkit's worlds whose dimension the save has too.
	Unused []string
}

// LayoutOf takes a dimension from Bukkit's folder if only that has regions of it.
func LayoutOf(dir string) Layout {
	l := Layout{dir: dir, beside: map[string]string{}}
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
		_, err := os.Stat(filepath.Join(world, name))
		if err == nil {
			l.beside[name] = world
		}
	}
}

func hasRegions(dimension string) bool {
	regions, _ := os.ReadDir(filepath.Join(dimension, anvil.RegionDir))
	return slices.ContainsFunc(regions, func(region fs.DirEntry) bool {
		return strings.HasSuffix(region.Name(), ".mca") || strings.HasSuffix(region.Name(), ".mcr")
	})
}

// Beside lists, in order, the files and folders that lie in Bukkit's worlds.
func (l Layout) Beside() []string { return slices.Sorted(maps.Keys(l.beside)) }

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
	return filepath.Join(l.World(name), filepath.FromSlash(name))
}
