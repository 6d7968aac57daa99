package save

import "io"

// Reserve keeps every other mc47 out of a folder, until it is closed. It stamps
// nothing, and so neither stops a vanilla game from saving nor voids a journal.
func Reserve(dir string) (io.Closer, error) {
	l, err := takeLock(dir)
	if err != nil {
		return nil, err
	}
	return l.file, nil
}
