package savetest

import (
	"sync/atomic"

	"mc47/internal/durable"
)

// Action is a kind of call to a disk.
type Action string

// The actions that a Disk reports.
const (
	Open     Action = "open"
	Read     Action = "read"
	Write    Action = "write"
	Truncate Action = "truncate"
	Sync     Action = "sync"
	Rename   Action = "rename"
	Remove   Action = "remove"
	SyncDir  Action = "sync folder"
)

// Op is a call that is about to reach the disk.
type Op struct {
	Action Action
	Path   string
	To     string // a Rename's new path
	Offset int64  // where a Read or Write starts, or a Truncate's size
	Data   []byte // what a Write writes; valid only during the hook
}

// Disk is a durable.Disk of real files whose calls a test can watch, hold up or
// fail. It skips real syncs, which are slow and which no test could observe.
// The zero value works, and it is safe for concurrent use.
type Disk struct {
	hook atomic.Pointer[func(Op) error]
	open atomic.Int64
}

// Intercept calls hook, which may be nil, before each later operation, on the
// goroutine that asks for it. An error from it fails the operation. A Write
// that fails is short: it still writes a third of its bytes.
func (d *Disk) Intercept(hook func(Op) error) { d.hook.Store(&hook) }

// FailWrites fails every later Write with err. With nil, it mends the disk.
func (d *Disk) FailWrites(err error) {
	d.Intercept(func(op Op) error {
		if op.Action == Write {
			return err
		}
		return nil
	})
}

// OpenFiles counts the files that are open.
func (d *Disk) OpenFiles() int { return int(d.open.Load()) }

func (d *Disk) ask(op Op) error {
	if hook := d.hook.Load(); hook != nil && *hook != nil {
		return (*hook)(op)
	}
	return nil
}

// OpenFile is part of durable.Disk.
func (d *Disk) OpenFile(path string, flag int) (durable.File, error) {
	if err := d.ask(Op{Action: Open, Path: path}); err != nil {
		return nil, err
	}
	opened, err := durable.OS{}.OpenFile(path, flag)
	if err != nil {
		return nil, err
	}
	d.open.Add(1)
	return &file{File: opened, disk: d, path: path}, nil
}

// Rename is part of durable.Disk.
func (d *Disk) Rename(from, to string) error {
	if err := d.ask(Op{Action: Rename, Path: from, To: to}); err != nil {
		return err
	}
	return durable.OS{}.Rename(from, to)
}

// Remove is part of durable.Disk.
func (d *Disk) Remove(path string) error {
	err := d.ask(Op{Action: Remove, Path: path})
	if err != nil {
		return err
	}
	return durable.OS{}.Remove(path)
}

// SyncDir is part of durable.Disk.
func (d *Disk) SyncDir(path string) error { return d.ask(Op{Action: SyncDir, Path: path}) }

type file struct {
	durable.File
	disk *Disk
	path string
}

func (f *file) ReadAt(data []byte, offset int64) (int, error) {
	if err := f.disk.ask(Op{Action: Read, Path: f.path, Offset: offset}); err != nil {
		return 0, err
	}
	return f.File.ReadAt(data, offset)
}

func (f *file) WriteAt(data []byte, offset int64) (int, error) {
	if err := f.disk.ask(Op{Action: Write, Path: f.path, Offset: offset, Data: data}); err != nil {
		n, _ := f.File.WriteAt(data[:len(data)/3], offset)
		return n, err
	}
	return f.File.WriteAt(data, offset)
}

func (f *file) Truncate(size int64) error {
	if err := f.disk.ask(Op{Action: Truncate, Path: f.path, Offset: size}); err != nil {
		return err
	}
	return f.File.Truncate(size)
}

func (f *file) Sync() error { return f.disk.ask(Op{Action: Sync, Path: f.path}) }

func (f *file) Close() error {
	f.disk.open.Add(-1)
	return f.File.Close()
}
