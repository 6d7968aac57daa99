package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"go.uber.org/zap"

	"mc47/internal/durable"
	"mc47/internal/nbt"
	"mc47/internal/world/anvil"
)

// Overworld is the folder of that dimension within a save.
const Overworld = "."

// Folder is what a save has on the disk. Its methods block, change nothing, and
// are safe for concurrent use. Names within it are written with slashes.
type Folder struct {
	dir          string
	layout       Layout
	disk         durable.Disk
	access       anvil.Access
	log          *zap.Logger
	opened       storedLevel
	openedBefore bool
	ownLevels    map[string]anvil.Level // by the dimension's folder

	// files guards all but the regions. Windows cannot replace a file that is being read.
	files sync.RWMutex

	mu      sync.Mutex
	regions map[string]*anvil.Regions // by the dimension's folder
}

// OpenReadOnly opens an existing save without changing or creating anything.
// It takes no lock, so chunks that a running server moves may read as damaged.
func OpenReadOnly(dir string) (*Folder, error) {
	f := newFolder(durable.OS{}, dir, anvil.ReadOnly, zap.NewNop())
	err := errors.Join(f.loadLevel(), f.loadOwnLevels())
	if err == nil && !f.opened.found {
		err = fmt.Errorf("%s: %w", f.path(levelFile), fs.ErrNotExist)
	}
	if err != nil {
		return nil, fmt.Errorf("opening the world %s: %w", dir, err)
	}
	return f, nil
}

func newFolder(disk durable.Disk, dir string, access anvil.Access, log *zap.Logger) *Folder {
	return &Folder{dir: dir, layout: LayoutOf(dir), disk: disk, access: access, log: log, regions: map[string]*anvil.Regions{}}
}

// Dir is the path that the save was opened by.
func (f *Folder) Dir() string { return f.dir }

// Layout says where its files lie.
func (f *Folder) Layout() Layout { return f.layout }

// Regions returns the stored chunks of the dimension in a subfolder.
func (f *Folder) Regions(dimension string) *anvil.Regions {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.regions[dimension] == nil {
		f.regions[dimension] = anvil.OpenRegions(f.disk, f.path(dimension), f.access, f.log)
	}
	return f.regions[dimension]
}

// ReadDat returns the tree in a file. The error is anvil.ErrAbsent if there is no
// such file, and anvil.ErrDamaged for one that makes no sense.
func (f *Folder) ReadDat(name string) (nbt.Compound, error) {
	f.files.RLock()
	defer f.files.RUnlock()
	return anvil.ReadDat(f.disk, f.path(name))
}

// Close waits for calls in progress, and closes the files.
func (f *Folder) Close() (err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, regions := range f.regions {
		err = errors.Join(err, regions.Close())
	}
	return err
}

func (f *Folder) path(name string) string { return f.layout.Path(name) }

// list returns the sorted names in a subfolder, which need not exist.
func (f *Folder) list(subfolder string) (names []string, err error) {
	entries, err := os.ReadDir(f.path(subfolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, err
}
