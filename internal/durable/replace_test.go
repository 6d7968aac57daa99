package durable_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"mc47/internal/durable"
	"mc47/internal/expect"
	"mc47/internal/savetest"
)

// oldFile returns the path of a list that holds "old text", alone in its folder.
func oldFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "list")
	expect.NoError(t, os.WriteFile(path, []byte("old text"), 0o600))
	return path
}

// wantFiles checks all that is in the folder of a path.
func wantFiles(t *testing.T, path string, want map[string]string) {
	t.Helper()
	got := savetest.Files(t, filepath.Dir(path))
	delete(got, "./")
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestAFailureAtAnyStepLeavesTheOldFileOrTheNew(t *testing.T) {
	for step, action := range []savetest.Action{savetest.Open, savetest.Write, savetest.Sync, savetest.Rename, savetest.SyncDir} {
		path, disk, calls := oldFile(t), new(savetest.Disk), 0
		disk.Intercept(func(op savetest.Op) error {
			calls++
			if calls == step+1 && op.Action == action {
				return syscall.EIO
			}
			return nil
		})
		err := durable.Replace(disk, path, []byte("new"))
		if !errors.Is(err, syscall.EIO) {
			t.Errorf("step %d is not %s: %v", step, action, err)
		}
		want := "old text"
		if action == savetest.SyncDir {
			want = "new"
		}
		wantFiles(t, path, map[string]string{"list": want})
	}
}

// mounted fails as a container does when the list is mounted on its own.
func mounted(folderErr, writeErr error) *savetest.Disk {
	disk := new(savetest.Disk)
	disk.Intercept(func(op savetest.Op) error {
		isList := filepath.Base(op.Path) == "list"
		switch {
		case op.Action == savetest.Rename && (isList || filepath.Base(op.To) == "list"):
			return syscall.EBUSY
		case op.Action == savetest.Open && !isList:
			return folderErr
		case op.Action == savetest.Write && isList:
			return writeErr
		}
		return nil
	})
	return disk
}

func TestAMountedFileGetsWhatIsWritten(t *testing.T) {
	for _, folderErr := range []error{nil, fs.ErrPermission, syscall.EROFS} {
		path := oldFile(t)
		for _, text := range []string{"a longer text than before", "short", ""} {
			expect.NoError(t, durable.Replace(mounted(folderErr, nil), path, []byte(text)))
			wantFiles(t, path, map[string]string{"list": text})
		}
	}
}

func TestAMountedFileSurvivesAFullDisk(t *testing.T) {
	path := oldFile(t)
	err := durable.Replace(mounted(nil, syscall.ENOSPC), path, []byte(strings.Repeat("long", 9)))
	if !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v", err)
	}
	wantFiles(t, path, map[string]string{"list": "old text"})
}

func TestSettingAsideKeepsEveryVersion(t *testing.T) {
	path := oldFile(t)
	_, err := durable.SetAside(mounted(nil, nil), path, "damaged")
	expect.NoError(t, err)
	expect.NoError(t, durable.Replace(durable.OS{}, path, []byte("new")))
	_, err = durable.SetAside(durable.OS{}, path, "damaged")
	expect.NoError(t, err)
	wantFiles(t, path, map[string]string{"list.damaged-1": "old text", "list.damaged-2": "new"})
}

func TestLinksAndPermissionsAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("skipped: Windows has no such permissions, and links need a privilege")
	}
	target, link := oldFile(t), filepath.Join(t.TempDir(), "link")
	expect.NoError(t, os.Chmod(target, 0o640))
	relative, err := filepath.Rel(filepath.Dir(link), target)
	expect.NoError(t, err)
	expect.NoError(t, os.Symlink(relative, link))

	aside, err := durable.SetAside(durable.OS{}, link, "damaged")
	expect.NoError(t, err)
	expect.NoError(t, durable.Replace(durable.OS{}, link, []byte("new")))
	wantFiles(t, target, map[string]string{"list": "new"})
	wantFiles(t, link, map[string]string{"link": "new", "link.damaged-1": "old text"})
	for _, path := range []string{target, aside} {
		info, err := os.Stat(path)
		expect.NoError(t, err)
		if info.Mode().Perm() != 0o640 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
	}

	expect.NoError(t, os.Remove(target))
	expect.NoError(t, durable.Replace(durable.OS{}, link, []byte("again")))
	wantFiles(t, target, map[string]string{"list": "again"})
}
