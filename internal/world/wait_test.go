package world_test

import (
	"errors"
	"io/fs"
	"sync/atomic"
	"syscall"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/savetest"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
)

// slowDisk is empty, and answers only once it is open.
type slowDisk struct {
	open    chan struct{}
	failing atomic.Bool
}

func (d *slowDisk) Chunk(geom.ChunkPos) (*anvil.Chunk, error) {
	<-d.open
	if d.failing.Load() {
		return nil, &fs.PathError{Op: "open", Path: "r.0.0.mca", Err: syscall.EMFILE}
	}
	return nil, anvil.ErrAbsent
}

func (*slowDisk) Put(*anvil.Chunk, bool) {}

func onSlowDisk(t *testing.T) (bare, *slowDisk) {
	disk := &slowDisk{open: make(chan struct{})}
	shared := world.NewShared(anvil.NewLevel("slow", 1), world.Options{})
	return bare{World: world.New(shared, world.Overworld, disk, gen.Superflat(), savetest.Queue(t), zap.NewNop())}, disk
}

func TestTicksGoOnWhileWorkWaitsForItsChunks(t *testing.T) {
	w, disk := onSlowDisk(t)
	lo, hi := geom.ChunkPos{X: 7}, geom.ChunkPos{X: 9, Z: 1}
	var ran []string
	for _, name := range []string{"first", "second"} {
		w.WhenActive(lo, hi, func(err error) {
			expect.Equal(t, "active", err == nil && w.Active(lo) && w.Active(hi), true)
			ran = append(ran, name)
		})
	}
	for range 300 {
		w.Jobs.Adopt()
		w.RunWaits()
		w.Tick()
		active, err := w.Request(geom.ChunkPos{})
		expect.Equal(t, "ready or failing", active || err != nil, false)
	}
	expect.Equal(t, "before the disk answers", len(ran), 0)

	close(disk.open)
	finish(w)
	w.RunWaits()
	expect.Equal(t, "afterwards", ran, []string{"first", "second"})
	for range 101 {
		w.Tick()
	}
	expect.Equal(t, "chunks that are still held", w.LoadedChunks(), 0)
}

func TestAWaitOutlastsAShortFailureAndReportsALongOne(t *testing.T) {
	for failingTicks, want := range map[int]error{20: nil, 200: world.ErrUnreadable} {
		w, disk := onSlowDisk(t)
		close(disk.open)
		var got []error
		disk.failing.Store(true)
		w.WhenActive(geom.ChunkPos{}, geom.ChunkPos{}, func(err error) { got = append(got, err) })
		for tick := range 200 {
			finish(w)
			w.RunWaits()
			disk.failing.Store(tick < failingTicks)
			w.Tick()
		}
		if len(got) != 1 || !errors.Is(got[0], want) {
			t.Errorf("after %d ticks of failure the wait ended with %v", failingTicks, got)
		}
	}
}
