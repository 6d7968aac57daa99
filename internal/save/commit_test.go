package save_test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
)

func TestACommitIsWholeAfterAKillAtEveryStep(t *testing.T) {
	o := newSave(t)
	var kills []string
	o.disk.Intercept(func(op savetest.Op) error {
		if op.Action != savetest.Read && op.Action != savetest.Open {
			kills = append(kills, copyOf(t, o.Dir()))
		}
		return nil
	})
	o.putEdition(2)
	expect.NoError(t, o.commit())
	o.disk.Intercept(nil)

	seen := map[int]int{}
	for _, dir := range kills {
		restarted := open(t, dir)
		edition := restarted.edition()
		if seen[edition+1] > 0 || restarted.Unfinished() {
			t.Fatalf("edition %d came after a later one, or left its journal", edition)
		}
		seen[edition]++
	}
	if seen[1] == 0 || seen[2] < 10 {
		t.Errorf("the kills left these editions: %v", seen)
	}
}

func TestACommitSurvivesAFailureAtEveryStep(t *testing.T) {
	for step := int64(1); ; step++ {
		o := newSave(t)
		o.SwitchOff(true) // so that only Flush writes
		o.AwaitWrite()
		var calls atomic.Int64
		o.disk.Intercept(func(savetest.Op) error {
			if calls.Add(1) >= step {
				return errDisk
			}
			return nil
		})
		o.putEdition(2)
		err := o.commit()
		o.disk.Intercept(nil)
		if err == nil {
			return
		}
		wantError(t, o.Failure(), errDisk)
		open(t, copyOf(t, o.Dir())).edition()

		o.PutFile("data/later", []byte("x"))
		expect.NoError(t, o.commit())
		expect.NoError(t, o.Failure())
		if o.reopen().edition() != 2 {
			t.Fatalf("the retry after step %d did not save", step)
		}
	}
}

func TestManyPlayersAreSavedWithFewDescriptorsToSpare(t *testing.T) {
	const players, spare = 20, 4
	o := open(t, t.TempDir())
	limit := o.disk.OpenFiles() + spare
	o.disk.Intercept(func(op savetest.Op) error {
		if op.Action == savetest.Open && o.disk.OpenFiles() >= limit {
			return syscall.EMFILE
		}
		return nil
	})
	for i := range players {
		o.PutPlayer(uuid.UUID{byte(i)}, numbered(i))
	}
	expect.NoError(t, o.commit())
	o = o.reopen()
	for i := range players {
		player, err := o.ReadDat(save.PlayerFile(uuid.UUID{byte(i)}))
		expect.NoError(t, err)
		edition, _ := nbt.Number[int64](player, "edition")
		expect.Equal(t, "a player's edition", edition, int64(i))
	}
}

// interrupted is a folder with the journal of edition 2, none of which is applied.
func interrupted(t testing.TB) (dir string) {
	t.Helper()
	o := newSave(t)
	o.disk.Intercept(func(op savetest.Op) error {
		if dir == "" && o.Unfinished() {
			dir = copyOf(t, o.Dir())
		}
		return nil
	})
	o.putEdition(2)
	expect.NoError(t, o.commit())
	return dir
}

func TestAJournalIsSetAsideAfterAnotherProgramOrDamage(t *testing.T) {
	for name, spoil := range map[string]func(journal []byte) (file string, data []byte){
		"stamped":   func([]byte) (string, []byte) { return save.SessionFile, []byte(foreignStamp) },
		"truncated": func(journal []byte) (string, []byte) { return save.JournalFile, journal[:len(journal)-9] },
	} {
		dir := interrupted(t)
		file, data := spoil([]byte(savetest.Files(t, dir)[save.JournalFile]))
		put(t, dir, file, data)
		journal := savetest.Files(t, dir)[save.JournalFile]
		o := open(t, dir)
		if o.edition() != 1 || o.file(save.JournalFile+".unused-1") != journal || o.logs.FilterMessageSnippet("set aside").Len() != 1 {
			t.Errorf("%s: the journal was replayed, lost or not reported", name)
		}
	}
}

func TestAnotherProgramsStampHaltsTheGameAndKeepsTheWork(t *testing.T) {
	o := newSave(t)
	put(t, o.Dir(), save.SessionFile, []byte(foreignStamp))
	o.putEdition(2)
	wantError(t, o.commit(), save.ErrLocked, "session.lock")
	wantError(t, <-o.Halts(), save.ErrLocked)
	wantError(t, o.close(), save.ErrLocked)
	if open(t, copyOf(t, o.Dir())).edition() != 1 {
		t.Error("it wrote over the other program")
	}

	// What the manual says to do.
	journal := filepath.Join(o.Dir(), save.JournalFile)
	expect.NoError(t, os.Rename(journal+".unused-1", journal))
	expect.NoError(t, os.Remove(filepath.Join(o.Dir(), save.SessionFile)))
	if open(t, o.Dir()).edition() != 2 {
		t.Error("the unsaved work is lost")
	}
}

// The writer has a clock of its own, which is made up here.
func TestTheWriterBacksOffAndCanBeSwitchedOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := newSave(t)
		later := func() int {
			time.Sleep(10 * time.Minute)
			synctest.Wait()
			return open(t, copyOf(t, o.Dir())).edition()
		}
		o.disk.FailWrites(errDisk)
		o.putEdition(2)
		o.Commit()
		if later() != 1 || o.Failures() < 20 || o.Failures() > 30 {
			t.Errorf("%d attempts in ten minutes on a full disk", o.Failures())
		}
		o.disk.FailWrites(nil)
		if later() != 2 || o.logs.FilterMessageSnippet("cannot save").Len() != 1 || o.logs.FilterMessageSnippet("works again").Len() != 1 {
			t.Errorf("no retry, or the wrong log: %v", o.logs.All())
		}

		o.SwitchOff(true)
		before := savetest.Files(t, o.Dir())
		o.putEdition(3)
		o.Commit()
		later()
		if !maps.Equal(before, savetest.Files(t, o.Dir())) {
			t.Error("the folder changed while saving was off")
		}
		o.SwitchOff(false)
		if later() != 3 {
			t.Error("saving did not resume")
		}
	})
}

func TestWhatWaitsOnAFullDiskIsBounded(t *testing.T) {
	savetest.SkipUnderRace(t)
	synctest.Test(t, func(t *testing.T) {
		o := newSave(t)
		o.disk.FailWrites(errDisk)
		overworld, megabyte := o.Dimension(save.Overworld), marked(geom.ChunkPos{}, 1, 1_000_000)
		fill := func(z, chunks int32, regenerable bool) {
			for x := range chunks {
				c := *megabyte
				c.Pos = geom.ChunkPos{X: x, Z: z}
				overworld.Put(&c, regenerable)
			}
			synctest.Wait()
			if !o.CommitDue(0) {
				t.Errorf("no commit is due with %d MB waiting", chunks)
			}
			if o.CommitDue(1_000_000) != (chunks > 32) {
				t.Errorf("with %d MB waiting, a very large game does not go by its limit of 32", chunks)
			}
			o.Commit()
			time.Sleep(time.Second)
			synctest.Wait()
		}
		overworld.Put(marked(geom.ChunkPos{Z: 1}, 1, 0), false)
		fill(2, 20, true)
		_, err := overworld.Chunk(geom.ChunkPos{Z: 2})
		wantError(t, err, anvil.ErrAbsent)
		_, err = overworld.Chunk(geom.ChunkPos{Z: 1})
		if err != nil || len(o.Halts()) > 0 {
			t.Fatalf("a changed chunk reads with %v, or the game halts", err)
		}
		time.Sleep(70 * time.Second) // by when it tries seldom
		fill(4, 20, true)
		_, err = overworld.Chunk(geom.ChunkPos{Z: 4})
		wantError(t, err, anvil.ErrAbsent)
		fill(3, 270, false)
		wantError(t, <-o.Halts(), errDisk, "256 MiB")
	})
}

func TestWhatCannotBeStoredDoesNotHoldUpTheRest(t *testing.T) {
	o := newSave(t)
	tooLong := marked(geom.ChunkPos{Z: 5}, 2, 0)
	tooLong.Entities[0].Set("name", nbt.String(make([]byte, 70_000)))
	overworld := o.Dimension(save.Overworld)
	overworld.Put(tooLong, false)
	overworld.Put(&anvil.Chunk{Pos: geom.ChunkPos{Z: 6}}, false) // packing it panics
	o.putEdition(2)
	wantError(t, o.commit(), anvil.ErrUnstorable, "chunk 0, ")
	_, err := overworld.Chunk(tooLong.Pos)
	if err != nil || open(t, copyOf(t, o.Dir())).edition() != 2 {
		t.Errorf("it reads with %v, or the rest is not saved", err)
	}
}

func TestAChunkWithOverflowComesBackFromMemoryAndFromAJournal(t *testing.T) {
	o := newSave(t)
	hoard := marked(geom.ChunkPos{Z: 5}, 1, 400_000)
	hoard.BlockEntities = []nbt.Compound{hoard.Entities[0], hoard.Entities[0], hoard.Entities[0]}
	check := func(from *opened) {
		t.Helper()
		got, err := from.Dimension(save.Overworld).Chunk(hoard.Pos)
		if err != nil || !nbt.Equal(nbt.ListOf(got.BlockEntities...), nbt.ListOf(hoard.BlockEntities...)) {
			t.Errorf("it changed, or reads with %v", err)
		}
	}
	o.Dimension(save.Overworld).Put(hoard, false)
	check(o)
	o.disk.Intercept(func(savetest.Op) error {
		if o.Unfinished() {
			return errDisk
		}
		return nil
	})
	wantError(t, o.commit(), errDisk)
	check(open(t, copyOf(t, o.Dir())))
}

func TestTheLastSwitchCountsAlsoDuringAHold(t *testing.T) {
	o := newSave(t)
	expect.NoError(t, o.Hold(func() error {
		o.SwitchOff(true)
		expect.Equal(t, "off", o.Off(), true)
		o.SwitchOff(false)
		return nil
	}))
	o.AwaitWrite()
	expect.Equal(t, "off in the end", o.Off(), false)
}

func TestHoldKeepsTheFolderStill(t *testing.T) {
	o := newSave(t)
	o.putEdition(2)
	o.Commit()
	expect.NoError(t, o.Hold(func() error {
		o.putEdition(3)
		o.Commit()
		if open(t, copyOf(t, o.Dir())).edition() != 2 {
			return errors.New("the folder is not the last commit before it")
		}
		return nil
	}))
}

// Whatever a journal holds, opening writes nothing outside the save.
func FuzzJournal(f *testing.F) {
	journal := savetest.Files(f, interrupted(f))[save.JournalFile]
	f.Add([]byte(journal[:len(journal)-crc32.Size]))
	for _, text := range []string{`{Files:[{Name:"../out"}]}`, `{Chunks:[{Dimension:".."}]}`, `{Chunks:[{Dimension:"."}]}`} {
		tree, err := nbt.Parse(text)
		expect.NoError(f, err)
		data, err := nbt.Append(nil, tree)
		expect.NoError(f, err)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, tree []byte) {
		parent := t.TempDir()
		put(t, parent, "world/"+save.JournalFile, binary.BigEndian.AppendUint32(tree[:len(tree):len(tree)], crc32.ChecksumIEEE(tree)))
		s, err := save.Open(new(savetest.Disk), filepath.Join(parent, "world"), zap.NewNop())
		if err == nil {
			expect.NoError(t, s.Close())
		}
		beside, err := os.ReadDir(parent)
		if err != nil || len(beside) != 1 {
			t.Errorf("beside the save are %v, %v", beside, err)
		}
	})
}
