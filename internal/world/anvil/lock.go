package anvil

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"mc47/internal/durable"
)

const (
	lockFile    = "mc47.lock"
	sessionFile = "session.lock"
)

// lock keeps two programs from writing to one world.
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
		file:    flock.New(filepath.Join(dir, lockFile), flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(durable.FileMode)),
		session: filepath.Join(dir, sessionFile),
		stamp:   binary.BigEndian.AppendUint64(nil, uint64(time.Now().UnixMilli())),
	}
	taken, err := l.file.TryLock()
	if err != nil {
		return nil, err
	}
	if !taken {
		return nil, fmt.Errorf("%w; stop that one first", ErrLocked)
	}
	if err := os.WriteFile(l.session, l.stamp, durable.FileMode); err != nil {
		return nil, errors.Join(err, l.release())
	}
	return l, nil
}

// check fails only on proof: a stamp that cannot be read is no reason to stop saving.
func (l *lock) check() error {
	stamp, err := durable.ReadFile(durable.OS{}, l.session, int64(len(l.stamp)))
	if err == nil && len(stamp) == len(l.stamp) && !bytes.Equal(stamp, l.stamp) {
		return fmt.Errorf("%s has changed: the world is %w", l.session, ErrLocked)
	}
	return nil
}

func (l *lock) release() error { return l.file.Unlock() }
