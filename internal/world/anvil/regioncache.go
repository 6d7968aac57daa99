package anvil

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"go.uber.org/zap"

	"mc47/internal/durable"
)

// maxOpenRegions stays well below the 256 files that macOS allows by default.
const maxOpenRegions = 64

var errReplaced = errors.New("another program replaced the file while it was written")

// regionCache keeps the most recently used region files open.
type regionCache struct {
	disk durable.Disk
	dir  string
	flag int
	log  *zap.Logger

	mu   sync.Mutex
	idle sync.Cond       // signals that a region has lost its last user
	open []*cachedRegion // least recently used first
	// doubts are those of closed regions, which opening the file again would not reveal.
	doubts map[regionPos][]span
}

type cachedRegion struct {
	region
	pos      regionPos
	identity fs.FileInfo
	users    int
	replaced bool // it has left the cache, and its last user closes it
}

func newRegionCache(disk durable.Disk, world string, flag int, log *zap.Logger) *regionCache {
	c := &regionCache{disk: disk, dir: filepath.Join(world, RegionDir), flag: flag, log: log, doubts: map[regionPos][]span{}}
	c.idle.L = &c.mu
	return c
}

func (c *regionCache) path(pos regionPos) string { return filepath.Join(c.dir, pos.name()) }

// use keeps the file that now has a region's name open during a call. Unless the
// call writes, a region that has no file is ErrAbsent.
func (c *regionCache) use(pos regionPos, writes bool, call func(*region) error) error {
	r, err := c.acquire(pos, writes)
	if err != nil {
		return err
	}
	defer c.release(r)
	err = call(&r.region)
	if err != nil || !writes {
		return err
	}
	return r.checkIdentity()
}

// checkIdentity returns errReplaced if the file has lost its name.
func (r *cachedRegion) checkIdentity() error {
	named, err := os.Stat(r.path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(named, r.identity) {
		return errReplaced
	}
	return err
}

func (c *regionCache) acquire(pos regionPos, create bool) (*cachedRegion, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r, err := c.take(pos)
	for r == nil && err == nil {
		if c.makeRoom() {
			r, err = c.load(pos, create)
		} else {
			c.idle.Wait()
			r, err = c.take(pos)
		}
	}
	if err != nil {
		return nil, err
	}
	r.users++
	c.open = append(c.open, r)
	return r, nil
}

// take removes a region from the list. It returns nil unless that is open and current.
func (c *regionCache) take(pos regionPos) (*cachedRegion, error) {
	i := slices.IndexFunc(c.open, func(r *cachedRegion) bool { return r.pos == pos })
	if i < 0 {
		return nil, nil
	}
	r := c.open[i]
	err := r.checkIdentity()
	if err != nil && !errors.Is(err, errReplaced) {
		return nil, err
	}
	c.open = slices.Delete(c.open, i, i+1)
	if err == nil {
		return r, nil
	}
	c.log.Warn("another program has replaced or removed a region; what is there now is read and written", zap.String("file", r.path))
	r.replaced = true
	c.noteIfIdle(r)
	return nil, nil
}

func (c *regionCache) release(r *cachedRegion) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r.users--
	c.noteIfIdle(r)
}

func (c *regionCache) noteIfIdle(r *cachedRegion) {
	if r.users > 0 {
		return
	}
	if r.replaced {
		_ = r.file.Close() // nothing in it counts any more
	}
	c.idle.Broadcast()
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
		c.doubts[r.pos] = r.doubts()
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
	r := &cachedRegion{pos: pos, region: region{path: c.path(pos), file: file, log: c.log, doubtful: c.doubts[pos]}}
	err = r.load()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	delete(c.doubts, pos)
	return r, nil
}

func (r *cachedRegion) load() (err error) {
	r.identity, err = r.file.Stat()
	if err != nil {
		return err
	}
	stored, err := r.readHeader()
	if err != nil {
		return err
	}
	return r.adopt(stored)
}

// close needs all users to be gone.
func (c *regionCache) close() (err error) {
	for _, r := range c.open {
		err = errors.Join(err, r.file.Close())
	}
	c.open = nil
	return err
}
