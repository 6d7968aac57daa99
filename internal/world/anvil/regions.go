// Package anvil has the file formats of a Minecraft 1.8 world: regions of chunks,
// level.dat, and other files that hold one tree.
//
// Tags that it does not know are saved again unchanged, and neither a failed
// write nor a crash harms what was saved before. Calls block, and are safe for
// concurrent use. They neither change nor keep their arguments.
package anvil

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"go.uber.org/zap"

	"mc47/internal/durable"
	"mc47/internal/geom"
)

// RegionDir is the folder of a dimension's regions, within its own.
const RegionDir = "region"

// Access says whether regions may be written.
type Access int

// The kinds of access.
const (
	ReadOnly  = Access(os.O_RDONLY)
	ReadWrite = Access(os.O_RDWR)
)

// Regions is the stored chunks of one dimension.
type Regions struct {
	dir   string
	disk  durable.Disk
	files *regionCache

	unreadable sync.Map // the error of each geom.ChunkPos whose last read found bad bytes
	overflow   sync.Map // the []nbt.Long that name the overflow files of a geom.ChunkPos

	life   sync.RWMutex // each call holds it for reading, so Close waits for them
	closed bool
}

// OpenRegions returns those of a dimension's folder, which need not exist yet.
// The log is told of files that are replaced, and of headers that are mended.
func OpenRegions(disk durable.Disk, dir string, access Access, log *zap.Logger) *Regions {
	return &Regions{dir: dir, disk: disk, files: newRegionCache(disk, dir, int(access), log)}
}

// Close waits for calls in progress, and closes the files.
func (s *Regions) Close() error {
	s.life.Lock()
	defer s.life.Unlock()
	s.closed = true
	return s.files.close()
}

// whileOpen runs a call unless the regions are closed.
func (s *Regions) whileOpen(call func() error) error {
	s.life.RLock()
	defer s.life.RUnlock()
	if s.closed {
		return fmt.Errorf("the world %s: %w", s.dir, fs.ErrClosed)
	}
	return call()
}

// Chunks lists the saved chunks, damaged ones too, region by region. The error
// joins one for each region that cannot be opened or has a zeroed header; all
// that can be found is still listed.
func (s *Regions) Chunks() (all []geom.ChunkPos, err error) {
	err = s.whileOpen(func() error {
		entries, failures := os.ReadDir(filepath.Join(s.dir, RegionDir))
		if errors.Is(failures, fs.ErrNotExist) {
			return nil
		}
		for _, entry := range entries {
			pos, ok := parseRegionName(entry.Name())
			if !ok {
				continue
			}
			err := s.files.use(pos, false, func(r *region) error {
				slots, damage := r.slots()
				for _, slot := range slots {
					all = append(all, pos.chunk(slot))
				}
				return damage
			})
			if err != nil {
				failures = errors.Join(failures, fmt.Errorf("%s: %w", s.files.path(pos), err))
			}
		}
		return failures
	})
	return all, err
}

func (s *Regions) chunkError(pos geom.ChunkPos, offset int64, err error) *ChunkError {
	return &ChunkError{Path: s.files.path(regionOf(pos)), Pos: pos, Offset: offset, Err: err}
}
