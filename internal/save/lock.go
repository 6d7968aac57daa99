package save

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"

	"mc47/internal/durable"
)

// The files that keep two programs from writing to one save.
const (
	LockFile    = "mc47.lock"
	SessionFile = "session.lock"
)

const stampSize = 8

// ErrLocked means that another program has the save open.
var ErrLocked = errors.New("in use by another server or game")

// lock keeps two programs from writing to one save.
//
// A file lock, which ends with its process, refuses a second mc47. Vanilla 1.8
// takes none: whoever opens a world stamps session.lock, and stops saving once
// the stamp is another's. We do that too.
type lock struct {
	file    *flock.Flock
	session string
	stamp   []byte
}

func takeLock(dir string) (*lock, error) {
	l := &lock{
		file:    flock.New(filepath.Join(dir, LockFile), flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(durable.FileMode)),
		session: filepath.Join(dir, SessionFile),
		stamp:   binary.BigEndian.AppendUint64(nil, uint64(time.Now().UnixMilli())),
	}
	taken, err := l.file.TryLock()
	if taken && runtime.GOOS == "windows" {
		taken, err = l.share()
	}
	if err != nil {
		return nil, err
	}
	if !taken {
		return nil, fmt.Errorf("%w; stop that one first", ErrLocked)
	}
	return l, nil
}

// share trades the lock for a shared one, which still refuses a second server.
// On Windows an exclusive lock would fail every program that copies the folder.
func (l *lock) share() (taken bool, err error) {
	err = l.file.Unlock()
	if err != nil {
		return false, err
	}
	return l.file.TryRLock()
}

// stampSession is durable, since a journal counts only beside its own stamp.
func (l *lock) stampSession(disk durable.Disk) error {
	return durable.Replace(disk, l.session, l.stamp)
}

// check fails if another program has stamped the save since the given stamp. It
// wants proof: a stamp that cannot be read is no reason to stop saving.
func (l *lock) check(stamp []byte) error {
	present, err := durable.ReadFile(durable.OS{}, l.session, stampSize)
	if err == nil && len(present) == stampSize && !bytes.Equal(present, stamp) {
		return fmt.Errorf("%s has changed: the world is %w", l.session, ErrLocked)
	}
	return nil
}

func (l *lock) release() error { return l.file.Unlock() }
