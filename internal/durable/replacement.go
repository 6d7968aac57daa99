package durable

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"
)

const temporarySuffix = ".tmp"

// replacement is a file's new contents on their way: prepared, synced and then installed.
type replacement struct {
	disk     Disk
	path     string
	contents Contents

	temporary string // empty if there is none, or no longer
	file      File   // the temporary, until it is synced
}

// prepare writes the temporary file with the permissions of the original. It makes none
// for a file that exists in an unwritable folder.
func prepare(disk Disk, path, original string, contents Contents) (*replacement, error) {
	r := &replacement{disk: disk, path: path, contents: contents, temporary: path + temporarySuffix}
	err := r.writeTemporary(original)
	if err == nil {
		return r, nil
	}
	r.discard()
	unwritable := errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)
	if unwritable && exists(path) {
		return r, nil
	}
	return nil, err
}

func (r *replacement) writeTemporary(original string) error {
	if exists(r.temporary) {
		_ = r.disk.Remove(r.temporary) // a leftover may be read-only; opening it reports the rest
	}
	file, err := r.disk.OpenFile(r.temporary, os.O_WRONLY|os.O_CREATE|os.O_TRUNC)
	if err != nil {
		return err
	}
	r.file = file
	info, err := os.Stat(original)
	if err == nil {
		_ = file.Chmod(info.Mode().Perm()) // FAT and some shares have none to keep
	}
	return r.contents(io.NewOffsetWriter(file, 0))
}

// sync makes the temporary file durable, and closes it.
func (r *replacement) sync() error {
	file := r.file
	if file == nil {
		return nil
	}
	r.file = nil
	return errors.Join(file.Sync(), file.Close())
}

// install puts the contents in place. If that was by a rename, the folder is still to be synced.
func (r *replacement) install() (renamed bool, err error) {
	if r.temporary != "" {
		err = r.disk.Rename(r.temporary, r.path)
		if err == nil {
			r.temporary = ""
			return true, nil
		}
		if !isMounted(err) || !exists(r.path) {
			return false, err
		}
	}
	return false, overwrite(r.disk, r.path, r.contents)
}

// discard removes what is left of the temporary file.
func (r *replacement) discard() {
	if r.file != nil {
		_ = r.file.Close()
	}
	if r.temporary != "" {
		_ = r.disk.Remove(r.temporary) // one that stays is replaced next time
	}
	r.file, r.temporary = nil, ""
}

func overwrite(disk Disk, path string, contents Contents) error {
	var data bytes.Buffer
	err := contents(&data)
	if err != nil {
		return err
	}
	file, err := disk.OpenFile(path, os.O_WRONLY)
	if err != nil {
		return err
	}
	return errors.Join(rewrite(file, data.Bytes()), file.Close())
}

// rewrite first writes what lies past the file's end, so that a full disk is
// met before any old byte has changed.
func rewrite(file File, data []byte) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	oldEnd := min(info.Size(), int64(len(data)))
	_, err = file.WriteAt(data[oldEnd:], oldEnd)
	if err != nil {
		return errors.Join(err, file.Truncate(info.Size()))
	}
	_, err = file.WriteAt(data[:oldEnd], 0)
	if err != nil {
		return err
	}
	err = file.Truncate(int64(len(data)))
	if err != nil {
		return err
	}
	return file.Sync()
}
