package save

import (
	"errors"
	"sync/atomic"
)

// maxBacklog is the size of committed chunks, compressed, at which loading waits for the
// disk. It lies beyond the limits of a save that fails or is off, so that those act first.
const maxBacklog = maxUnwritten + maxRegenerable

// ErrBacklog refuses a chunk while the disk is slow or a backup holds the save, since
// each one that loads makes another unload. It passes.
var ErrBacklog = errors.New("too many chunks are waiting to be saved")

// backlog is what has been committed and is not on the disk yet.
type backlog struct {
	limit   int
	changed chan struct{}
	full    atomic.Bool
}

// weighBacklog also compresses it, which a writer that waits cannot do.
func (s *Save) weighBacklog() {
	size := 0
	for _, c := range s.unwritten().chunks {
		c.pack()
		if c.err == nil { // no wait would take away one that cannot be stored
			size += c.packed.Size()
		}
	}
	s.backlog.full.Store(size > s.backlog.limit)
}
