package anvil

import (
	"errors"
	"fmt"

	"mc47/internal/geom"
)

// The causes that callers tell apart with errors.Is. Any other comes from the
// disk, and may pass.
var (
	// ErrAbsent means that a chunk or player has never been saved.
	ErrAbsent = errors.New("not in the save")
	// ErrDamaged means that stored bytes make no sense. They are kept.
	ErrDamaged = errors.New("damaged")
	// ErrUnstorable means that the format cannot hold something, so a retry is futile.
	ErrUnstorable = errors.New("cannot be stored")
	// ErrUnsupported means that another version of the game saved the world.
	ErrUnsupported = errors.New("not a format that 1.8 reads")
)

// Passing reports whether a read that failed may succeed later, with the same bytes.
func Passing(err error) bool {
	return err != nil && !errors.Is(err, ErrAbsent) && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrUnsupported)
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %w", ErrDamaged, fmt.Errorf(format, args...))
}

// ChunkError says which chunk could not be read or saved, and why.
type ChunkError struct {
	Path   string
	Pos    geom.ChunkPos
	Offset int64 // of the chunk's stored bytes; 0 if the fault is not in them
	Err    error
}

func (e *ChunkError) Error() string {
	place := e.Path
	if e.Offset != 0 {
		place = fmt.Sprintf("%s at byte %d", e.Path, e.Offset)
	}
	return fmt.Sprintf("chunk %d, %d in %s: %v", e.Pos.X, e.Pos.Z, place, e.Err)
}

func (e *ChunkError) Unwrap() error { return e.Err }
