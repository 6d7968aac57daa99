package durable

import (
	"os"

	"golang.org/x/sys/unix"
)

// writeOut writes all that the file's file system holds in memory, in a few large writes.
// That promises nothing, but it leaves little for each Sync to do.
func writeOut(file File) {
	opened, ok := file.(*os.File)
	if ok {
		_ = unix.Syncfs(int(opened.Fd())) // Sync reports the errors that are ours
	}
}
