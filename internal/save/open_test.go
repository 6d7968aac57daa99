package save_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/durable"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
)

func TestASaveIsMadeOnTheRealDiskAndHasOneWriter(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new world")
	made, err := save.Open(durable.OS{}, dir, zap.NewNop())
	expect.NoError(t, err)
	first := &opened{Save: made, t: t}
	_, found := first.Level()
	if found {
		t.Error("a new save has a level")
	}
	_, err = save.Open(durable.OS{}, dir, zap.NewNop())
	wantError(t, err, save.ErrLocked, dir)

	first.putEdition(1)
	first.Commit()
	first.putEdition(2)
	if first.reopen().edition() != 1 {
		t.Error("closing did not save exactly what was committed")
	}
}

func TestReadOnlyChangesNothing(t *testing.T) {
	_, err := save.OpenReadOnly(filepath.Join(t.TempDir(), "absent"))
	wantError(t, err, fs.ErrNotExist, "level.dat")
	dir := newSave(t).Dir()
	before := savetest.Files(t, dir)

	folder, err := save.OpenReadOnly(dir)
	expect.NoError(t, err)
	_, err = folder.Regions(save.Overworld).ReadChunk(geom.ChunkPos{})
	expect.NoError(t, err)
	expect.NoError(t, folder.Close())
	if !maps.Equal(before, savetest.Files(t, dir)) {
		t.Error("the folder changed")
	}
}

func TestOtherWorldsAreRefusedUntouched(t *testing.T) {
	type files = map[string][]byte
	good, later := datFile(t, `{Data:{version:19133}}`), datFile(t, `{Data:{version:19133,Version:{Name:"1.12.2"}}}`)
	for _, c := range []struct {
		files   files
		cause   error
		mention string
	}{
		{files{"level.dat": later, "level.dat_old": good}, anvil.ErrUnsupported, "1.12.2"},
		{files{"level.dat_old": later}, anvil.ErrUnsupported, "1.12.2"},
		{files{"level.dat": datFile(t, `{Data:{version:19133,DataVersion:100}}`)}, anvil.ErrUnsupported, "1.9 or later"},
		{files{"level.dat": datFile(t, `{Data:{version:19132}}`)}, anvil.ErrUnsupported, "McRegion"},
		{files{"region/r.0.0.mcr": nil}, anvil.ErrUnsupported, "McRegion"},
		{files{"level.dat": datFile(t, `{Data:{}}`)}, anvil.ErrUnsupported, "save format is 0"},
		{files{"region/r.0.0.mca": nil}, anvil.ErrDamaged, "neither level.dat nor level.dat_old"},
		{files{"level.dat": nil}, anvil.ErrDamaged, "level.dat: damaged"},
		{files{"level.dat": good[:20], "level.dat_old": datFile(t, `{}`)}, anvil.ErrDamaged, "level.dat_old: damaged: no Data"},
	} {
		dir := t.TempDir()
		for name, data := range c.files {
			put(t, dir, name, data)
		}
		before := savetest.Files(t, dir)
		_, err := save.Open(durable.OS{}, dir, zap.NewNop())
		wantError(t, err, c.cause, c.mention)
		_, err = save.OpenReadOnly(dir)
		wantError(t, err, c.cause, c.mention)
		if !maps.Equal(before, savetest.Files(t, dir)) {
			t.Errorf("%s: the folder changed", c.mention)
		}
	}
}

func TestASaveThatCannotBeWrittenIsRefusedWithTheFilesName(t *testing.T) {
	o := newSave(t)
	expect.NoError(t, o.close())
	for _, name := range []string{"r.-1.0.mca", "playerdata", "session.lock"} {
		disk := new(savetest.Disk)
		disk.Intercept(func(op savetest.Op) error {
			if strings.Contains(op.Path, name) {
				return &fs.PathError{Op: "open", Path: op.Path, Err: fs.ErrPermission}
			}
			return nil
		})
		_, err := save.Open(disk, o.Dir(), zap.NewNop())
		wantError(t, err, fs.ErrPermission, name)
	}
	open(t, o.Dir()).edition()
}

func TestLevelFallsBackAndKeepsTheDamagedFile(t *testing.T) {
	o := newSave(t)
	wantSeed := func(want int64) {
		t.Helper()
		level, _ := o.Level()
		if level.Seed != want {
			t.Errorf("opened edition %d, want %d", level.Seed, want)
		}
	}
	o.putEdition(2)
	expect.NoError(t, o.commit())
	expect.NoError(t, os.Remove(filepath.Join(o.Dir(), "level.dat")))
	o = o.reopen()
	wantError(t, o.Fallback(), anvil.ErrAbsent, "level.dat")

	put(t, o.Dir(), "level.dat", []byte("not gzip"))
	o = o.reopen()
	wantError(t, o.Fallback(), anvil.ErrDamaged, "level.dat")
	wantSeed(1)

	good := o.file("level.dat_old")
	o.putEdition(3)
	expect.NoError(t, o.commit())
	if o.file("level.dat.damaged-1") != "not gzip" || o.file("level.dat_old") != good {
		t.Error("the damaged or the good file is lost")
	}
	o = o.reopen()
	expect.NoError(t, o.Fallback())
	wantSeed(3)
}

func TestPlayersAreAbsentDamagedOrRead(t *testing.T) {
	o, name := open(t, t.TempDir()), save.PlayerFile(apple)
	_, err := o.ReadDat(name)
	wantError(t, err, anvil.ErrAbsent)

	for _, aside := range []string{".damaged-1", ".damaged-2"} {
		put(t, o.Dir(), name, []byte(aside))
		_, err = o.ReadDat(name)
		wantError(t, err, anvil.ErrDamaged, apple.String()+".dat")
		o.PutPlayer(apple, numbered(7))
		expect.NoError(t, o.commit())
		if o.file(name+aside) != aside {
			t.Error("the damaged file was not kept")
		}
	}
	got, err := o.ReadDat(name)
	if err != nil || !nbt.Equal(got, numbered(7)) {
		t.Errorf("read %v, %v", got, err)
	}
	ids, err := o.Players()
	if err != nil || !slices.Equal(ids, []uuid.UUID{apple}) {
		t.Errorf("listed %v, %v", ids, err)
	}

	o.Remove(name)
	_, err = o.ReadDat(name)
	wantError(t, err, anvil.ErrAbsent)
	expect.NoError(t, o.commit())
	_, err = o.Folder.ReadDat(name)
	wantError(t, err, anvil.ErrAbsent)
}

func TestALegacyNameStaysInItsFolder(t *testing.T) {
	file, ok := save.LegacyPlayerFile("Apple")
	if !ok || file != "players/Apple.dat" {
		t.Errorf("Apple has the file %q", file)
	}
	for _, name := range []string{"../level", `..\level`, "sub/../Apple", "Apple\x00", "/level", "C:level"} {
		file, ok = save.LegacyPlayerFile(name)
		if ok {
			t.Errorf("%q has the file %q", name, file)
		}
	}
}
