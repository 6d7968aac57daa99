package backup

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"mc47/internal/durable"
	"mc47/internal/expect"
	"mc47/internal/save"
	"mc47/internal/world/anvil"
)

func openSave(t *testing.T) *save.Save {
	opened, err := save.Open(durable.OS{}, filepath.Join(t.TempDir(), "world"), zap.NewNop())
	expect.NoError(t, err)
	t.Cleanup(func() { expect.NoError(t, opened.Close()) })
	opened.PutLevel(anvil.NewLevel("world", 7))
	opened.Commit()
	return opened
}

// follow runs a schedule for some time of synctest's clock, which starts at midnight on 2000-01-01.
func follow(k *Keeper, schedule Schedule, lasting time.Duration) {
	go k.Follow(schedule, k.save.Commit)
	time.Sleep(lasting)
	synctest.Wait()
	k.Close()
}

func lists(t *testing.T, folder string, want ...string) {
	t.Helper()
	got, err := namesIn(folder)
	expect.NoError(t, err)
	if !slices.Equal(got, want) {
		t.Errorf("the folder has %q, want %q", got, want)
	}
}

func TestTheScheduleKeepsItsPeriodAcrossRestarts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		opened, folder := openSave(t), t.TempDir()
		for range 5 {
			follow(NewKeeper(opened, 7, folder, zap.NewNop()), Schedule{Every: time.Minute, Keep: 2}, 40*time.Second)
		}
		lists(t, folder, "world-2000-01-01T000200Z-scheduled.zip", "world-2000-01-01T000300Z-scheduled.zip")
	})
}

func TestPruningRemovesOnlyTheSchedulesOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		opened, folder := openSave(t), t.TempDir()
		once := func(opened *save.Save, seed int64) {
			follow(NewKeeper(opened, seed, folder, zap.NewNop()), Schedule{Every: time.Minute, Keep: 1}, 59*time.Second)
			time.Sleep(time.Second)
		}
		once(openSave(t), 7) // another server's
		once(opened, 8)      // of a world that was in this folder before
		once(opened, 7)
		expect.NoError(t, os.Rename(filepath.Join(folder, "world-2000-01-01T000200Z-scheduled.zip"), filepath.Join(folder, "good-2000-01-01T000200Z-scheduled.zip")))
		_, err := NewKeeper(opened, 7, folder, zap.NewNop()).Make()
		expect.NoError(t, err)
		fill(t, folder, map[string]string{"world-1999-01-01T000000Z-scheduled.zip": "cut short"})
		once(opened, 7)
		once(opened, 7)
		lists(t, folder, "good-2000-01-01T000200Z-scheduled.zip", "world-1999-01-01T000000Z-scheduled.zip", "world-2000-01-01T000000Z-scheduled.zip",
			"world-2000-01-01T000100Z-scheduled.zip", "world-2000-01-01T000300Z.zip", "world-2000-01-01T000400Z-scheduled.zip")
	})
}

func TestAScheduledBackupThatFailsIsLoggedAndTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		core, logs := observer.New(zap.ErrorLevel)
		opened := openSave(t)
		folder := filepath.Join(fill(t, t.TempDir(), map[string]string{"backups": "in the way"}), "backups")
		time.AfterFunc(time.Minute, func() {
			expect.NoError(t, os.Remove(folder))
			opened.SwitchOff(true)
		})
		time.AfterFunc(retryPause+time.Minute, func() { opened.SwitchOff(false) })
		follow(NewKeeper(opened, 7, folder, zap.New(core)), Schedule{Every: 24 * time.Hour, Keep: 1}, 2*retryPause)
		lists(t, folder, "world-2000-01-01T002000Z-scheduled.zip")
		if logs.Len() != 2 {
			t.Errorf("want two failures in the log, got %v", logs.All())
		}
	})
}

func TestOneBackupAtATimeAndNoneAfterClose(t *testing.T) {
	opened, folder := openSave(t), t.TempDir()
	k, results := NewKeeper(opened, 7, folder, zap.NewNop()), make(chan error)
	expect.NoError(t, opened.Hold(func() error {
		for range 2 {
			go func() {
				_, err := k.Make()
				results <- err
			}()
		}
		refused(t, <-results, ErrBusy.Error())
		k.cancel(ErrStopping)
		return nil
	}))
	refused(t, <-results, ErrStopping.Error())
	k.Close()
	_, err := k.Make()
	if !errors.Is(err, ErrStopping) {
		t.Errorf("got %v after Close", err)
	}
	lists(t, folder)
}
