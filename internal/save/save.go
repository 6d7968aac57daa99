// Package save keeps a world's folder: its lock, level.dat, players' files and
// the chunks of each dimension.
//
// The game puts changes in, and commits them when they describe one moment. A
// commit reaches the disk whole or not at all: it goes into a journal first,
// which the next start completes after a crash. Until then it stays in memory,
// and is what reads return, so a failed write loses nothing and is tried again.
package save

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"

	"go.uber.org/zap"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/anvil"
)

// The size of unloaded chunks, compressed, that should not wait for an autosave. A commit costs
// the tick a look at all that is loaded, so a larger game waits for more, and commits no more often.
const (
	leastDue     = 4 << 20
	duePerLoaded = 4 << 10 // a sixth of what that chunk takes itself
	mostDue      = 32 << 20
)

// maxUnpacked is how many chunks may wait to be compressed before loading has to help.
const maxUnpacked = 128

// Save is a folder that is open for writing. Any goroutine may read it. Only
// one, the game's, puts and commits, and that never waits for the disk.
type Save struct {
	*Folder
	lock *lock
	log  *zap.Logger

	// Only the goroutine that puts uses these.
	level anvil.Level // as last put
	owner owner

	mu         sync.Mutex
	staged     changes // since the last commit
	committed  changes
	unpacked   []*chunk // of the staged ones
	stagedSize atomic.Int64

	backlog backlog

	writer
	toPack  chan struct{}
	closing chan struct{}
	running sync.WaitGroup
}

func start(folder *Folder, lock *lock, owner owner, log *zap.Logger) *Save {
	s := &Save{
		Folder:    folder,
		lock:      lock,
		log:       log,
		level:     folder.opened.level,
		owner:     owner,
		staged:    noChanges(),
		committed: noChanges(),
		writer:    writer{toWrite: make(chan struct{}, 1), halts: make(chan error, 1)},
		backlog:   backlog{limit: maxBacklog, changed: make(chan struct{}, 1)},
		toPack:    make(chan struct{}, 1),
		closing:   make(chan struct{}),
	}
	s.running.Go(s.packWaiting)
	s.running.Go(s.writeCommits)
	return s
}

// PutDat has the next commit replace a file with a tree, which nothing may change
// afterwards. A damaged file that it replaces is kept as NAME.damaged-N.
func (s *Save) PutDat(name string, tree nbt.Compound) {
	s.putFile(name, &file{isTree: true, tree: tree})
}

// PutFile is PutDat for any bytes.
func (s *Save) PutFile(name string, data []byte) { s.putFile(name, &file{data: data}) }

// Remove has the next commit remove a file.
func (s *Save) Remove(name string) { s.putFile(name, &file{removed: true}) }

func (s *Save) putFile(name string, f *file) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.staged.files[name] = f
}

// ReadDat is Folder.ReadDat with all that has been put.
func (s *Save) ReadDat(name string) (nbt.Compound, error) {
	latest := s.unwrittenFile(name)
	if latest == nil {
		return s.Folder.ReadDat(name)
	}
	return latest.read(name)
}

// unwrittenFile is nil if the disk has the latest.
func (s *Save) unwrittenFile(name string) *file {
	s.mu.Lock()
	defer s.mu.Unlock()
	return cmp.Or(s.staged.files[name], s.committed.files[name])
}

// Dimension is the chunks of one dimension, with all that has been put.
type Dimension struct {
	save   *Save
	folder string
}

// Dimension returns the one whose regions are in a subfolder.
func (s *Save) Dimension(folder string) Dimension { return Dimension{save: s, folder: folder} }

// Chunk loads a chunk, which the caller may change. Its errors are ErrBacklog and those of anvil.Regions.
func (d Dimension) Chunk(pos geom.ChunkPos) (*anvil.Chunk, error) {
	s, key := d.save, chunkKey{dimension: d.folder, pos: pos}
	// Many workers make chunks faster than one goroutine packs those that unload.
	s.packBeyond(maxUnpacked)
	s.mu.Lock()
	latest := s.staged.chunks[key]
	if latest == nil {
		latest = s.committed.chunks[key]
	}
	s.mu.Unlock()
	switch {
	case latest != nil:
		return latest.read()
	case s.backlog.full.Load():
		return nil, ErrBacklog
	}
	return s.Regions(d.folder).ReadChunk(pos)
}

// Put has the next commit store a chunk, which nothing may change afterwards.
// One that is regenerable is as the generator gives it, and may be left out if
// memory runs short.
func (d Dimension) Put(snapshot *anvil.Chunk, regenerable bool) {
	s, c := d.save, &chunk{snapshot: snapshot, regenerable: regenerable}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.staged.chunks[chunkKey{dimension: d.folder, pos: snapshot.Pos}] = c
	s.unpacked = append(s.unpacked, c)
	wake(s.toPack)
}

// Commit declares that all that has been put is one moment, and has it written in the background.
func (s *Save) Commit() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.committed.add(s.staged)
	s.staged = noChanges()
	s.unpacked = nil // weighBacklog packs the rest
	s.stagedSize.Store(0)
	wake(s.toWrite)
	wake(s.backlog.changed)
}

// CommitDue reports whether so much waits for a commit that it should come early.
func (s *Save) CommitDue(loadedChunks int) bool {
	return s.stagedSize.Load() >= min(max(leastDue, int64(loadedChunks)*duePerLoaded), mostDue)
}

// packWaiting compresses chunks while they wait for their commit, or for the disk.
func (s *Save) packWaiting() {
	for {
		select {
		case <-s.closing:
			return
		case <-s.backlog.changed:
			s.weighBacklog()
		case <-s.toPack:
			s.packBeyond(0)
		}
	}
}

// packBeyond compresses one staged chunk if more than a number wait.
func (s *Save) packBeyond(waiting int) {
	c := s.nextUnpacked(waiting)
	if c != nil {
		s.stagedSize.Add(int64(c.pack()))
	}
}

func (s *Save) nextUnpacked(beyond int) *chunk {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.unpacked) <= beyond {
		return nil
	}
	c := s.unpacked[0]
	s.unpacked[0] = nil
	s.unpacked = s.unpacked[1:]
	wake(s.toPack) // for the next one
	return c
}

// Close tries once more to write what has been committed, and frees the folder.
// What has only been put is dropped.
func (s *Save) Close() error {
	close(s.closing)
	s.running.Wait()
	err := s.Flush()
	if errors.Is(err, ErrLocked) {
		err = errors.Join(err, s.keepUnwritten())
	}
	return errors.Join(err, s.Folder.Close(), s.lock.release())
}

func wake(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default: // it has yet to see the last one
	}
}
