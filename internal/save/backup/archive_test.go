package backup

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"mc47/internal/expect"
	"mc47/internal/save"
	"mc47/internal/savetest"
)

var sample = map[string]string{
	"level.dat": "level", "region/r.0.0.mca": strings.Repeat("chunks", 100), "playerdata/a.dat": "player", "data/é b.txt": "",
}

func refused(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error with %q", err, cause)
	}
}

func fill(t testing.TB, dir string, files map[string]string) string {
	for name, data := range files {
		expect.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o750))
		expect.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(data), 0o600))
	}
	return dir
}

// holds requires just these files in a folder, besides the lock.
func holds(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	got := savetest.Files(t, dir)
	maps.DeleteFunc(got, func(name, _ string) bool { return strings.HasSuffix(name, "/") || name == save.LockFile })
	difference := cmp.Diff(want, got)
	if difference != "" {
		t.Errorf("%s (-want +got):\n%s", dir, difference)
	}
}

func describe(t testing.TB, world string) Manifest {
	m, err := NewManifest(world, 7)
	expect.NoError(t, err)
	return m
}

func backUp(t testing.TB, world, folder string) (path string) {
	m := describe(t, world)
	path = m.Path(folder)
	expect.NoError(t, Write(t.Context(), m, path))
	return path
}

func TestABackupHoldsTheWorldAndNothingElse(t *testing.T) {
	world := fill(t, t.TempDir(), sample)
	fill(t, world, map[string]string{save.LockFile: "", save.SessionFile: "stamp", "mc47-replaced-1/level.dat": "old"})
	inside := filepath.Join(world, "backups")
	first, second := backUp(t, world, inside), backUp(t, world, inside)
	if first == second {
		t.Fatal("two backups have one name")
	}
	restored := filepath.Join(t.TempDir(), "new")
	kept, err := Restore(t.Context(), second, restored)
	expect.NoError(t, err)
	holds(t, restored, sample)
	if kept != "" {
		t.Errorf("kept %s of nothing", kept)
	}
}

func TestLinksAreFollowedAndRestoredAsFiles(t *testing.T) {
	world, elsewhere := fill(t, t.TempDir(), map[string]string{"level.dat": "level"}), fill(t, t.TempDir(), map[string]string{"r.0.0.mca": "chunks"})
	err := os.Symlink(elsewhere, filepath.Join(world, "region"))
	if err != nil {
		t.Skip("no links here:", err)
	}
	expect.NoError(t, os.Symlink(world, filepath.Join(elsewhere, "loop")))
	restored := t.TempDir()
	_, err = Restore(t.Context(), backUp(t, world, t.TempDir()), restored)
	expect.NoError(t, err)
	holds(t, restored, map[string]string{"level.dat": "level", "region/r.0.0.mca": "chunks"})

	expect.NoError(t, os.RemoveAll(elsewhere))
	refused(t, Write(t.Context(), describe(t, world), filepath.Join(t.TempDir(), "a.zip")), "region")
}

// changer is a context that has a file grow each time that the archive is written to.
type changer struct {
	context.Context
	path string
}

func (c changer) Err() error { return os.Truncate(c.path, 5000) }

func TestAFailedBackupLeavesNothing(t *testing.T) {
	world, folder := fill(t, t.TempDir(), sample), fill(t, t.TempDir(), map[string]string{"mine.zip": "mine"})
	m, path := describe(t, world), filepath.Join(folder, "a.zip")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	refused(t, Write(cancelled, m, path), "canceled")
	refused(t, Write(t.Context(), m, filepath.Join(folder, "mine.zip")), "exists")
	refused(t, Write(changer{t.Context(), filepath.Join(world, "region", "r.0.0.mca")}, m, path), "r.0.0.mca changed")
	refused(t, Write(t.Context(), describe(t, t.TempDir()), path), "no level.dat")
	fill(t, world, map[string]string{save.JournalFile: "half"})
	refused(t, Write(t.Context(), m, path), "middle of a save")
	holds(t, folder, map[string]string{"mine.zip": "mine"})
}

func TestWhatACrashLeftIsRemoved(t *testing.T) {
	folder := fill(t, t.TempDir(), map[string]string{".mc47-backup-1.partial": "", ".mc47-backup-2.partial": "another server's"})
	old := filepath.Join(folder, ".mc47-backup-1.partial")
	expect.NoError(t, os.Chtimes(old, time.Time{}, time.Now().Add(-2*abandonedAfter)))
	expect.NoError(t, os.Remove(backUp(t, fill(t, t.TempDir(), sample), folder)))
	holds(t, folder, map[string]string{".mc47-backup-2.partial": "another server's"})
}

func TestEveryTruncationIsCaught(t *testing.T) {
	path := backUp(t, fill(t, t.TempDir(), sample), t.TempDir())
	info, err := os.Stat(path)
	expect.NoError(t, err)
	for size := info.Size() - 1; size >= 0; size-- {
		expect.NoError(t, os.Truncate(path, size))
		_, err := Open(path)
		refused(t, err, path)
	}
}

type entry struct {
	name, data string
	mode       fs.FileMode
}

// repack writes a sound zip file with the manifest of a backup of the sample, after a change.
func repack(t *testing.T, change func(m *Manifest, entries map[string]entry)) (path string) {
	a, err := Open(backUp(t, fill(t, t.TempDir(), sample), t.TempDir()))
	expect.NoError(t, err)
	expect.NoError(t, a.Close())
	entries := map[string]entry{}
	for name, data := range sample {
		entries[name] = entry{name: name, data: data}
	}
	change(&a.Manifest, entries)
	manifest, err := json.Marshal(a.Manifest)
	expect.NoError(t, err)
	entries[manifestFile] = entry{name: manifestFile, data: string(manifest)}

	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name, Method: zip.Deflate}
		header.SetMode(e.mode | 0o600)
		to, err := archive.CreateHeader(header)
		expect.NoError(t, err)
		_, err = io.WriteString(to, e.data)
		expect.NoError(t, err)
	}
	expect.NoError(t, archive.Close())
	return filepath.Join(fill(t, t.TempDir(), map[string]string{"a.zip": packed.String()}), "a.zip")
}

func TestADamagedArchiveRestoresNothing(t *testing.T) {
	const region = "region/r.0.0.mca"
	type entries = map[string]entry
	for _, c := range []struct {
		cause  string
		change func(*Manifest, entries)
	}{
		{"is missing", func(_ *Manifest, e entries) { delete(e, region) }},
		{"differs", func(_ *Manifest, e entries) { e[region] = entry{name: region} }},
		{"differs", func(_ *Manifest, e entries) { e[region] = entry{name: region, data: strings.ToUpper(sample[region])} }},
		{"differs", func(_ *Manifest, e entries) { e[region] = entry{name: region, data: sample[region] + "more"} }},
		{"does not list", func(_ *Manifest, e entries) { e["x"] = entry{name: "../x"} }},
		{"does not list", func(_ *Manifest, e entries) { e["again"] = e[region] }},
		{"no file of a world", func(m *Manifest, _ entries) { m.Files[0].Path = "../x" }},
		{"no file of a world", func(m *Manifest, _ entries) { m.Files[0].Path = "/x" }},
		{"no file of a world", func(m *Manifest, _ entries) { m.Files[0].Path = save.LockFile }},
		{"twice", func(m *Manifest, _ entries) { m.Files = append(m.Files, m.Files[0]) }},
		{"a size of -1", func(m *Manifest, _ entries) { m.Files[0].Size = -1 }},
		{"lists no level.dat", func(m *Manifest, _ entries) { m.Files = nil }},
		{"format 2", func(m *Manifest, _ entries) { m.Format = 2 }},
	} {
		parent := fill(t, t.TempDir(), map[string]string{"world/level.dat": "present", "world/" + save.LockFile: ""})
		_, err := Restore(t.Context(), repack(t, c.change), filepath.Join(parent, "world"))
		refused(t, err, c.cause)
		holds(t, parent, map[string]string{"world/level.dat": "present", "world/" + save.LockFile: ""})
	}
}

func TestUnpackingMakesNoLinksAndStopsAtTheListedSize(t *testing.T) {
	a, err := Open(repack(t, func(_ *Manifest, e map[string]entry) {
		e["level.dat"] = entry{name: "level.dat", data: "level", mode: fs.ModeSymlink}
		e["playerdata/a.dat"] = entry{name: "playerdata/a.dat", data: strings.Repeat("x", 1<<20)}
	}))
	expect.NoError(t, err)
	defer a.Close()
	dir := t.TempDir()
	faults, err := a.Unpack(t.Context(), dir)
	expect.NoError(t, err)
	refused(t, errors.Join(faults...), "a.dat")
	files := savetest.Files(t, dir)
	if files["level.dat"] != "level" || len(files["playerdata/a.dat"]) > len("player")+1 {
		t.Errorf("unpacked %q and %d bytes", files["level.dat"], len(files["playerdata/a.dat"]))
	}
}

func TestRestoreKeepsWhatWasThere(t *testing.T) {
	path := backUp(t, fill(t, t.TempDir(), sample), t.TempDir())
	present := map[string]string{"level.dat": "newer", "region/r.5.5.mca": "far", save.JournalFile: "half", save.SessionFile: "stamp"}
	world := fill(t, t.TempDir(), present)
	fill(t, world, map[string]string{stagingPrefix + "/level.dat": "of a restore that was killed"})
	first, err := Restore(t.Context(), path, world)
	expect.NoError(t, err)
	second, err := Restore(t.Context(), path, world)
	expect.NoError(t, err)
	holds(t, first, present)
	holds(t, second, sample)
	expect.NoError(t, errors.Join(os.RemoveAll(first), os.RemoveAll(second)))
	holds(t, world, sample)
}

func TestNoServerOpensAnInterruptedRestore(t *testing.T) {
	path, world := backUp(t, fill(t, t.TempDir(), sample), t.TempDir()), fill(t, t.TempDir(), sample)
	fill(t, filepath.Join(world, stagingPrefix), sample)
	kept, err := setWorldAside(world)
	expect.NoError(t, err)
	refused(t, save.CheckFolder(world), "is no save")
	_, err = Restore(t.Context(), path, world)
	expect.NoError(t, err)
	holds(t, kept, sample)
	expect.NoError(t, os.RemoveAll(kept))
	holds(t, world, sample)
}

func TestRestoreLeavesBackupsWithinTheWorldWhereTheyAre(t *testing.T) {
	world := fill(t, t.TempDir(), sample)
	path := backUp(t, world, filepath.Join(world, "backups"))
	kept, err := Restore(t.Context(), path, world)
	expect.NoError(t, err)
	holds(t, kept, sample)
	if !exists(path) {
		t.Error("the archive has moved")
	}
}

func TestRestoreRefusesAnOpenWorldAndOtherFolders(t *testing.T) {
	path := backUp(t, fill(t, t.TempDir(), sample), t.TempDir())
	world := fill(t, t.TempDir(), map[string]string{"level.dat": "open"})
	reservation, err := save.Reserve(world)
	expect.NoError(t, err)
	_, err = Restore(t.Context(), path, world)
	refused(t, err, "in use")
	expect.NoError(t, reservation.Close())
	holds(t, world, map[string]string{"level.dat": "open"})

	home := fill(t, t.TempDir(), map[string]string{"letter.txt": "Dear"})
	_, err = Restore(t.Context(), path, home)
	refused(t, err, "is no save")
	holds(t, home, map[string]string{"letter.txt": "Dear"})
}

func FuzzManifest(f *testing.F) {
	f.Add(`{"format":1,"seed":"7","files":[{"path":"level.dat","size":5,"sha256":"00"},{"path":"region/r.0.0.mca"}]}`)
	f.Add(`{"format":1,"files":[{"path":"level.dat"},{"path":"a/../../b"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		m, _ := readManifest(strings.NewReader(text))
		for _, file := range m.Files {
			if !filepath.IsLocal(file.Path) || filepath.Clean(file.Path) == save.LockFile || file.Size < 0 {
				t.Errorf("accepted %+v", file)
			}
		}
	})
}
