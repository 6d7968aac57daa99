package save

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"

	"mc47/internal/durable"
	"mc47/internal/nbt"
	"mc47/internal/world/anvil"
)

// NestedDir holds a folder for each further save.
const NestedDir = "worlds"

// Store is the part of a save that its dimensions use: a Save's own, or a Nested's.
type Store interface {
	Dimension(folder string) Dimension
	TerrainOf(dimension string, shared anvil.Level) anvil.Level
	ReadDat(name string) (nbt.Compound, error)
	PutDat(name string, tree nbt.Compound)
	PutLevel(level anvil.Level)
}

// Nested is a further save. It lies inside the main one, and so shares its lock, its commits and its backups.
type Nested struct {
	save  *Save
	dir   string
	level storedLevel
}

// OpenNested reads a further save's level.dat, if it has one. It blocks, and is for once a run.
func (s *Save) OpenNested(name string) (*Nested, error) {
	dir := path.Join(NestedDir, name)
	folder := newFolder(s.disk, s.path(dir), anvil.ReadOnly, s.log)
	err := folder.loadLevel()
	if err != nil {
		return nil, fmt.Errorf("opening the world %s: %w", s.path(dir), err)
	}
	return &Nested{save: s, dir: dir, level: folder.opened}, nil
}

// Level returns level.dat as it was on opening.
func (n *Nested) Level() (level anvil.Level, found bool) { return n.level.level.Clone(), n.level.found }

// Dimension is Save.Dimension.
func (n *Nested) Dimension(folder string) Dimension {
	return n.save.Dimension(path.Join(n.dir, folder))
}

// TerrainOf is the shared level, since a further save has no folders of Bukkit's.
func (*Nested) TerrainOf(_ string, shared anvil.Level) anvil.Level { return shared }

// ReadDat is Save.ReadDat.
func (n *Nested) ReadDat(name string) (nbt.Compound, error) {
	return n.save.ReadDat(path.Join(n.dir, name))
}

// PutDat is Save.PutDat.
func (n *Nested) PutDat(name string, tree nbt.Compound) { n.save.PutDat(path.Join(n.dir, name), tree) }

// PutLevel has the next commit replace its level.dat.
func (n *Nested) PutLevel(level anvil.Level) { n.PutDat(levelFile, level.Encode()) }

// ReadFile returns what the disk has of a file, or nil if it is missing.
func (f *Folder) ReadFile(name string) ([]byte, error) {
	f.files.RLock()
	defer f.files.RUnlock()
	data, err := durable.ReadFile(f.disk, f.path(name), math.MaxInt32)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// PutLazily is PutFile for bytes that are costly to make. They are made off the game's goroutine.
func (s *Save) PutLazily(name string, encode func() ([]byte, error)) {
	s.putFile(name, &file{encode: encode})
}
