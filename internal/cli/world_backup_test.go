package cli

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"mc47/internal/config"
	"mc47/internal/durable"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
)

func onlyArchive(t *testing.T, folder string) string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*"))
	expect.NoError(t, err)
	if len(paths) != 1 {
		t.Fatalf("want one archive, got %q", paths)
	}
	return paths[0]
}

func TestWorldBackupCheckAndRestore(t *testing.T) {
	dir := unpackRelease(t)
	world := filepath.Join(dir, "world")
	checkUntouched(t, world, func() { runWorld(t, []string{"backup", "--dir", dir}, exitOK, "Backed up the world to") })
	archive := onlyArchive(t, filepath.Join(dir, "backups"))
	runWorld(t, []string{"check", archive}, exitOK, "Backup 10 files", "Chunks 81", "Damage none")
	runWorld(t, []string{"backup", "--dir", dir, "-o", archive}, exitFailed, "exists")

	want := savetest.Files(t, world)
	delete(want, "session.lock")
	expect.NoError(t, os.RemoveAll(filepath.Join(world, "region")))
	runWorld(t, []string{"restore", "--dir", dir, archive}, exitOK, "kept in "+filepath.Join(world, "mc47-replaced-1"), "Restored")
	expect.NoError(t, os.Rename(filepath.Join(world, "mc47-replaced-1"), filepath.Join(dir, "kept")))
	same(t, "the restored world", savetest.Files(t, world), want)
}

func TestWorldBackupAndRestoreRefuseBadInput(t *testing.T) {
	dir := t.TempDir()
	text := filepath.Join(dir, "notes.zip")
	expect.NoError(t, os.WriteFile(text, []byte("notes"), 0o600))
	for cause, line := range map[string][]string{
		"level.dat": {"backup"}, "name one archive": {"restore"}, "gone.zip": {"restore", "gone.zip"},
		"lost.zip": {"check", "lost.zip"}, "no zip archive": {"restore", text},
	} {
		checkUntouched(t, dir, func() { runWorld(t, append(line, "--dir", dir), exitFailed, cause) })
	}
}

func TestWorldBackupAndRestoreRefuseAnOpenWorld(t *testing.T) {
	env := servertest.Start(t)
	env.Command("backup")
	archive := onlyArchive(t, env.Config.BackupFolder())
	checkUntouched(t, env.Config.Dir, func() {
		runWorld(t, []string{"backup", "--dir", env.Config.Dir}, exitFailed, "in use", "the command backup")
		runWorld(t, []string{"restore", "--dir", env.Config.Dir, archive}, exitFailed, "in use")
	})
}

func TestAnOperatorIsToldOfItsBackup(t *testing.T) {
	env := servertest.Start(t)
	ann := env.Connect("Ann")
	ann.Send(&packet.Say{Message: "/backup"})
	env.Tick()
	same(t, "the reply to a player", ann.Messages(), []string{"commands.generic.permission()"})
	env.Command("op Ann")
	env.Command("setblock 1 4 1 chest")
	ann.Send(&packet.Say{Message: "/backup"})
	for told := false; !told; {
		env.Tick()
		told = strings.Contains(fmt.Sprint(ann.Messages()), "Backed up the world to")
	}
	runWorld(t, []string{"check", onlyArchive(t, env.Config.BackupFolder())}, exitOK, "1 Chest", "Players 1")

	env.Restart(func(c *config.Config) { c.BackupDir = filepath.Join(c.WorldDir(), "level.dat") })
	same(t, "a failure is reported", strings.HasPrefix(env.Command("backup"), "The backup failed: "), true)
}

func TestAServerFollowsItsBackupSchedule(t *testing.T) {
	env := servertest.Start(t, func(c *config.Config) { c.BackupEvery = time.Hour })
	isResult := func(entry observer.LoggedEntry) bool {
		return entry.Message == "backed up the world" || entry.Message == "the scheduled backup has failed"
	}
	for env.Logs.Filter(isResult).Len() == 0 {
		env.Tick()
	}
	runWorld(t, []string{"check", onlyArchive(t, env.Config.BackupFolder())}, exitOK, "Damage none")
}

func TestWorldCheckFindsLostRegions(t *testing.T) {
	region := func(dir, name string) string { return filepath.Join(dir, "world", "region", "r."+name+".mca") }
	check := func(dir string, status int, mention string) {
		t.Helper()
		runWorld(t, []string{"check", "--dir", dir}, status, mention)
	}
	for name, sign := range map[string]string{"0.0": "the spawn is there", "-1.0": "the terrain beside it"} {
		dir := unpackRelease(t)
		expect.NoError(t, os.Truncate(region(dir, name), 0))
		check(dir, exitFailed, name+".mca is empty")
		expect.NoError(t, os.Truncate(region(dir, name), 8192))
		check(dir, exitFailed, name+".mca has no chunks, although "+sign)
		expect.NoError(t, os.Remove(region(dir, name)))
		check(dir, exitFailed, name+".mca is missing, although "+sign)
	}

	env := servertest.Start(t, func(c *config.Config) { c.Generator, c.Seed, c.ViewDistance = "default", 3, 3 })
	env.Join("Ann", geom.Vec{X: 1300.5, Y: 200, Z: 1300.5})
	env.Stop()
	check(env.Config.Dir, exitOK, "Damage none")
	expect.NoError(t, os.Remove(region(env.Config.Dir, "2.2")))
	check(env.Config.Dir, exitFailed, "2.2.mca is missing, although a player was saved there")

	env = servertest.Start(t)
	env.Join("Ann", geom.Vec{X: 1300.5, Y: 4, Z: 1300.5}) // on flat ground, which is not saved
	for _, place := range []string{"511 4 700", "1024 4 700", "700 4 511", "700 4 700"} {
		env.Command("setblock %s stone", place)
	}
	env.Stop()
	check(env.Config.Dir, exitOK, "Not checked")
	expect.NoError(t, os.Remove(region(env.Config.Dir, "1.1")))
	check(env.Config.Dir, exitFailed, "1.1.mca is missing, although saved terrain surrounds it")
}

func TestWorldCheckNoticesAnyLostQuarterOfARectangle(t *testing.T) {
	missEach := func(t *testing.T, dir string) {
		for _, name := range []string{"r.0.0.mca", "r.0.-1.mca", "r.-1.0.mca", "r.-1.-1.mca"} {
			path := filepath.Join(dir, "region", name)
			expect.NoError(t, os.Rename(path, path+".away"))
			runWorld(t, []string{"check", "--world", dir}, exitFailed, name+" is missing", "faults: 1")
			expect.NoError(t, os.Rename(path+".away", path))
		}
	}
	t.Run("pregenerated", func(t *testing.T) { missEach(t, flatWorld(t, "4")) })
	t.Run("saved by vanilla", func(t *testing.T) { missEach(t, savetest.Unpack(t, savetest.Survival189)) })
}

func TestWorldBackupCompletesASaveThatWasCutShort(t *testing.T) {
	dir, archive := flatWorld(t, "0"), filepath.Join(t.TempDir(), "a.zip")
	opened, err := save.Open(durable.OS{}, dir, zap.NewNop())
	expect.NoError(t, err)
	// A file in the folder's place fails the commit once its journal is written.
	obstacle := filepath.Join(dir, "data")
	expect.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	opened.PutFile("data/note.txt", []byte("note"))
	opened.Commit()
	if opened.Close() == nil {
		t.Fatal("the commit was not cut short")
	}
	expect.NoError(t, os.Remove(obstacle))

	runWorld(t, []string{"check", "--world", dir}, exitOK, "Unfinished")
	runWorld(t, []string{"backup", "--world", dir, "-o", archive}, exitOK, "completed the save")
	restored := t.TempDir()
	runWorld(t, []string{"restore", "--world", restored, archive}, exitOK)
	same(t, "the commit's file", savetest.Files(t, restored)["data/note.txt"], "note")
}

func TestWorldCheckHoldsAnUnpackedBackupToItsManifest(t *testing.T) {
	archive, copied := filepath.Join(t.TempDir(), "a.zip"), t.TempDir()
	runWorld(t, []string{"backup", "--world", flatWorld(t, "1"), "-o", archive}, exitOK)
	packed, err := zip.OpenReader(archive)
	expect.NoError(t, err)
	defer packed.Close()
	expect.NoError(t, os.CopyFS(copied, packed))
	runWorld(t, []string{"check", "--world", copied}, exitOK, "Damage none")
	expect.NoError(t, os.Remove(filepath.Join(copied, "region", "r.0.0.mca")))
	runWorld(t, []string{"check", "--world", copied}, exitFailed, `"region/r.0.0.mca": the manifest lists it, but it is missing`)

	env := servertest.Start(t, func(c *config.Config) { c.World = copied })
	env.Command("setblock -1 4 -1 stone")
	env.Tick()
	env.Stop()
	runWorld(t, []string{"check", "--world", copied}, exitOK, "Damage none")
}
