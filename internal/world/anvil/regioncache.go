package anvil

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"mc47/internal/durable"
)

// maxOpenRegions stays well below the 256 files that macOS allows by default.
const maxOpenRegions = 64

// regionCache keeps the most recently used region files open.
type regionCache struct {
	disk durable.Disk
	dir  string
	flag int

	mu   sync.Mutex
	idle sync.Cond       // signals that a region has lost its last user
	open []*cachedRegion // least recently used first
	// parked are closed regions that have doubtful sectors, which opening the
	// file again would not reveal.
	parked map[regionPos]*cachedRegion
}

type cachedRegion struct {
	region
	pos   regionPos
	users int
}

func newRegionCache(disk durable.Disk, world string, flag int) *regionCache {
	c := &regionCache{disk: disk, dir: filepath.Join(world, regionDir), flag: flag, parked: map[regionPos]*cachedRegion{}}
	c.idle.L = &c.mu
	return c
}

func (c *regionCache) path(pos regionPos) string { return filepath.Join(c.dir, pos.name()) }

// use keeps a region open during a call. Without create, one that has no file
// is ErrAbsent.
func (c *regionCache) use(pos regionPos, create bool, call func(*region) error) error {
	r, err := c.acquire(pos, create)
	if err != nil {
		return err
	}
	defer c.release(r)
	return call(&r.region)
}

func (c *regionCache) acquire(pos regionPos, create bool) (r *cachedRegion, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for r == nil {
		if i := slices.IndexFunc(c.open, func(r *cachedRegion) bool { return r.pos == pos }); i >= 0 {
			r = c.open[i]
			c.open = slices.Delete(c.open, i, i+1)
		} else if !c.makeRoom() {
			c.idle.Wait()
		} else if r, err = c.load(pos, create); err != nil {
			return nil, err
		}
	}
	r.users++
	c.open = append(c.open, r)
	return r, nil
}

func (c *regionCache) release(r *cachedRegion) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if r.users--; r.users == 0 {
		c.idle.Broadcast()
	}
}

// makeRoom reports whether another file may be opened.
func (c *regionCache) makeRoom() bool {
	if len(c.open) < maxOpenRegions {
		return true
	}
	i := slices.IndexFunc(c.open, func(r *cachedRegion) bool { return r.users == 0 })
	if i < 0 {
		return false
	}
	r := c.open[i]
	c.open = slices.Delete(c.open, i, i+1)
	_ = r.file.Close() // all that counts as saved has been synced
	if len(r.doubtful) > 0 {
		c.parked[r.pos] = r
	}
	return true
}

func (c *regionCache) load(pos regionPos, create bool) (*cachedRegion, error) {
	flag := c.flag
	if create {
		flag |= os.O_CREATE
	}
	file, err := c.disk.OpenFile(c.path(pos), flag)
	if !create && errors.Is(err, fs.ErrNotExist) {
		return nil, ErrAbsent
	}
	if err != nil {
		return nil, err
	}
	if r := c.parked[pos]; r != nil {
		delete(c.parked, pos)
		r.file = file
		return r, nil
	}
	r := &cachedRegion{pos: pos, region: region{path: c.path(pos), file: file}}
	if err := r.loadHeader(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return r, nil
}

// close needs all users to be gone.
func (c *regionCache) close() (err error) {
	for _, r := range c.open {
		err = errors.Join(err, r.file.Close())
	}
	c.open = nil
	return err
}
