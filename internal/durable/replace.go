package durable

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// maxLinks is how many symbolic links Linux follows.
const maxLinks = 40

// ReadFile returns no more than the first limit bytes.
func ReadFile(disk Disk, path string, limit int64) ([]byte, error) {
	file, err := disk.OpenFile(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.NewSectionReader(file, 0, limit))
	return data, errors.Join(err, file.Close())
}

// Replace puts data at path, by way of PATH.tmp. After a failure or a crash the
// file is wholly old or wholly new. It keeps its permissions, and a symbolic
// link stays one. Calls for one path must not overlap.
//
// A file that no other can take the place of, because it is mounted on its own
// or its folder is unwritable, is overwritten instead. That survives a full
// disk, but a crash in the middle may tear it.
func Replace(disk Disk, path string, data []byte) error {
	return ReplaceBy(disk, path, writing(data))
}

// Contents writes all of a file. It may be called again.
type Contents func(io.Writer) error

func writing(data []byte) Contents {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// ReplaceBy is Replace for what is not in memory as a whole.
func ReplaceBy(disk Disk, path string, contents Contents) error {
	path, err := followLinks(path)
	if err != nil {
		return err
	}
	return replace(disk, path, path, contents)
}

// replace gives the file the permissions of the original, if that exists.
func replace(disk Disk, path, original string, contents Contents) error {
	r, err := prepare(disk, path, original, contents)
	if err != nil {
		return err
	}
	defer r.discard()
	err = r.sync()
	if err != nil {
		return err
	}
	renamed, err := r.install()
	if renamed {
		return disk.SyncDir(filepath.Dir(path))
	}
	return err
}

// SetAside gives a file the first free name of the form PATH.why-N, so that
// Replace cannot destroy its bytes. A link, or a file that is mounted on its own,
// is copied there and stays.
func SetAside(disk Disk, path, why string) (aside string, err error) {
	aside, err = freeName(path, why)
	if err != nil {
		return "", err
	}
	target, err := followLinks(path)
	if err != nil {
		return "", err
	}
	if target == path {
		err = disk.Rename(path, aside)
		if !isMounted(err) {
			return aside, err
		}
	}
	return CopyAside(disk, path, why)
}

// CopyAside is SetAside for a file that has to stay where it is.
func CopyAside(disk Disk, path, why string) (aside string, err error) {
	aside, err = freeName(path, why)
	if err != nil {
		return "", err
	}
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	data, err := ReadFile(disk, path, info.Size())
	if err != nil {
		return "", err
	}
	return aside, replace(disk, aside, path, writing(data))
}

func freeName(path, why string) (string, error) {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.%s-%d", path, why, n)
		_, err := os.Lstat(name)
		if errors.Is(err, fs.ErrNotExist) {
			return name, nil
		}
		if err != nil {
			return "", err
		}
	}
}

// isMounted tells from a failed rename that the file is a mount point.
func isMounted(err error) bool {
	return errors.Is(err, syscall.EBUSY) || errors.Is(err, syscall.EXDEV)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// followLinks returns the file that path stands for, which need not exist yet.
func followLinks(path string) (string, error) {
	for range maxLinks {
		info, err := os.Lstat(path)
		if err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil // using the path reports any error
		}
		target, err := os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(target) {
			// A target's ".." starts from the real folder.
			dir, err := filepath.EvalSymlinks(filepath.Dir(path))
			if err != nil {
				return "", err
			}
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return "", &fs.PathError{Op: "open", Path: path, Err: syscall.ELOOP}
}
