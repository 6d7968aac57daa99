//go:build unix

package limit

import (
	"math"

	"golang.org/x/sys/unix"
)

// descriptors is the process's limit on open files, which a host may change while it runs.
func descriptors() int {
	var files unix.Rlimit
	err := unix.Getrlimit(unix.RLIMIT_NOFILE, &files)
	if err != nil {
		return math.MaxInt32
	}
	return int(min(files.Cur, math.MaxInt32))
}
