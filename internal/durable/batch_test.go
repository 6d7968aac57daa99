package durable_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"

	"mc47/internal/durable"
	"mc47/internal/expect"
	"mc47/internal/savetest"
)

// replaceMany gives the text to files beside a path, and returns what the folder should then hold.
func replaceMany(disk durable.Disk, path string, count int, text string) (map[string]string, error) {
	batch := durable.NewBatch(disk, new(sync.Mutex))
	defer batch.Discard()
	files := map[string]string{"list": "old text"}
	for i := range count {
		name := fmt.Sprint("player", i)
		files[name] = text
		err := batch.Add(filepath.Join(filepath.Dir(path), name), []byte(text))
		if err != nil {
			return nil, err
		}
	}
	return files, batch.Finish()
}

func TestABatchRenamesOnlyWhatIsSynced(t *testing.T) {
	path, disk := oldFile(t), new(savetest.Disk)
	synced, mostOpen, last := map[string]bool{}, 0, savetest.Op{}
	disk.Intercept(func(op savetest.Op) error {
		synced[op.Path] = synced[op.Path] || op.Action == savetest.Sync
		if op.Action == savetest.Rename && !synced[op.Path] {
			t.Errorf("%s is renamed before it is synced", op.Path)
		}
		mostOpen, last = max(mostOpen, disk.OpenFiles()), op
		return nil
	})
	want, err := replaceMany(disk, path, 300, "new")
	expect.NoError(t, err)
	wantFiles(t, path, want)
	expect.Equal(t, "the most open files", mostOpen, 128)
	expect.Equal(t, "the last call", last.Action, savetest.SyncDir)
}

func TestABatchThatFailsLeavesWholeFilesAndNoOthers(t *testing.T) {
	for _, action := range []savetest.Action{savetest.Open, savetest.Write, savetest.Sync, savetest.Rename} {
		path, disk := oldFile(t), new(savetest.Disk)
		old, err := replaceMany(durable.OS{}, path, 20, "old text")
		expect.NoError(t, err)
		disk.Intercept(func(op savetest.Op) error {
			if op.Action == action && filepath.Base(op.Path) == "player9.tmp" {
				return syscall.EIO
			}
			return nil
		})
		_, err = replaceMany(disk, path, 20, "new")
		if !errors.Is(err, syscall.EIO) {
			t.Errorf("a failure to %s gives %v", action, err)
		}
		for i := 0; i < 9 && action != savetest.Sync; i++ {
			old[fmt.Sprint("player", i)] = "new"
		}
		wantFiles(t, path, old)
		expect.Equal(t, "open files", disk.OpenFiles(), 0)
	}
}

func TestABatchNeedsRoomForOnlyOneMoreFile(t *testing.T) {
	path, disk, temporaries := oldFile(t), new(savetest.Disk), 0
	disk.Intercept(func(op savetest.Op) error {
		switch {
		case op.Action == savetest.Open && temporaries > 0:
			return syscall.ENOSPC
		case op.Action == savetest.Open && strings.HasSuffix(op.Path, ".tmp"):
			temporaries++
		case op.Action == savetest.Rename:
			temporaries--
		}
		return nil
	})
	want, err := replaceMany(disk, path, 5, "new")
	expect.NoError(t, err)
	wantFiles(t, path, want)
}

func TestABatchWritesAFileThatItAlsoReachesByALink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("skipped: links need a privilege on Windows")
	}
	path, link := oldFile(t), filepath.Join(t.TempDir(), "link")
	expect.NoError(t, os.Symlink(path, link))
	batch := durable.NewBatch(durable.OS{}, new(sync.Mutex))
	expect.NoError(t, batch.Add(path, []byte("first")))
	expect.NoError(t, batch.Add(link, []byte("second")))
	expect.NoError(t, batch.Finish())
	wantFiles(t, path, map[string]string{"list": "second"})
}

func TestABatchWritesAFileThatItAlsoReachesByALinkedFolder(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("skipped: links need a privilege on Windows")
	}
	path, link := oldFile(t), filepath.Join(t.TempDir(), "link")
	expect.NoError(t, os.Symlink(filepath.Dir(path), link))
	batch := durable.NewBatch(durable.OS{}, new(sync.Mutex))
	expect.NoError(t, batch.Add(path, []byte("first")))
	expect.NoError(t, batch.Add(filepath.Join(link, "list"), []byte("second")))
	expect.NoError(t, batch.Finish())
	wantFiles(t, path, map[string]string{"list": "second"})
}
