// Package durable replaces files so that a crash or a failure leaves the old
// bytes or the new ones.
package durable

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"syscall"
	"time"
)

// New files and folders leave their permissions to the umask, as vanilla's do.
const (
	FileMode = 0o666
	DirMode  = 0o777
)

// Disk is the part of the file system whose failures a save must survive.
// Tests put a faulty one in place of OS.
type Disk interface {
	OpenFile(path string, flag int) (File, error)
	Rename(from, to string) error
	Remove(path string) error
	// SyncDir makes the names in a folder durable.
	SyncDir(path string) error
}

// File is an open file of a Disk.
type File interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Stat() (fs.FileInfo, error)
	Chmod(mode fs.FileMode) error
	Truncate(size int64) error
	Sync() error
}

// OS is the real Disk.
type OS struct{}

// OpenFile is os.OpenFile.
func (OS) OpenFile(path string, flag int) (File, error) {
	file, err := os.OpenFile(path, flag, FileMode)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Rename is os.Rename, which on Windows waits briefly for a virus scanner or an
// indexer to close either file.
func (OS) Rename(from, to string) error {
	return whileHeld(runtime.GOOS, time.Sleep, func() error { return os.Rename(from, to) })
}

// Remove is os.Remove, and waits as Rename does.
func (OS) Remove(path string) error {
	return whileHeld(runtime.GOOS, time.Sleep, func() error { return os.Remove(path) })
}

// SyncDir does nothing where folders cannot be synced: on Windows and on some
// network file systems.
func (OS) SyncDir(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	err = dir.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil
	}
	return errors.Join(err, dir.Close())
}

// What Windows answers while another program has a file open.
const (
	accessDenied     syscall.Errno = 5
	sharingViolation syscall.Errno = 32
	lockViolation    syscall.Errno = 33
)

// longestPause makes the pauses add up to a second, of the five that a closing
// console allows.
const longestPause = 512 * time.Millisecond

// whileHeld repeats a call that fails because another program has a file open.
func whileHeld(system string, sleep func(time.Duration), call func() error) error {
	for pause := time.Millisecond; ; pause *= 2 {
		err := call()
		held := errors.Is(err, accessDenied) || errors.Is(err, sharingViolation) || errors.Is(err, lockViolation)
		if system != "windows" || !held || pause > longestPause {
			return err
		}
		sleep(pause)
	}
}
