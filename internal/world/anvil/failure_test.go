package anvil_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
)

// record notes each later call that changes the disk.
func (w *world) record() *[]savetest.Op {
	var ops []savetest.Op
	w.disk.Intercept(func(op savetest.Op) error {
		if op.Action != savetest.Read && op.Action != savetest.Open {
			op.Data = slices.Clone(op.Data)
			ops = append(ops, op)
		}
		return nil
	})
	return &ops
}

func steps(ops []savetest.Op) string {
	var names []string
	for _, op := range ops {
		names = append(names, string(op.Action))
	}
	return strings.Join(names, ", ")
}

// atEveryStep runs a test once for each call to the disk that it makes after
// arming: with that call failing, and with all from that one on failing.
func atEveryStep(t *testing.T, test func(w *world, arm func())) {
	t.Helper()
	for _, lasting := range []bool{false, true} {
		for step, calls := 0, 1; step < calls; step++ {
			w := newWorld(t)
			calls = 0
			test(w, func() {
				w.disk.Intercept(func(savetest.Op) error {
					calls++
					if calls == step+1 || lasting && calls > step {
						return errDisk
					}
					return nil
				})
			})
			if t.Failed() || calls == 0 {
				t.Fatalf("at call %d of %d; lasting: %t", step, calls, lasting)
			}
			expect.NoError(t, w.Close())
		}
	}
}

func TestChunksSurviveAFailureAtEveryStep(t *testing.T) {
	// The entry of 10, 21 is the one that a short write of the header splits.
	batch := []*anvil.Chunk{marked(at(0, 0), 2, 2), marked(at(10, 21), 2, 1), marked(at(-1, 0), 2, 1)}
	before := []int{1, 1, 0}
	atEveryStep(t, func(w *world, arm func()) {
		w.write(marked(at(0, 0), 1, 1), marked(at(10, 21), 1, 1), marked(at(3, 0), 1, 254))
		arm()
		failed := w.WriteChunks(batch)
		w.disk.Intercept(nil)

		var retry []*anvil.Chunk
		afterRestart := open(t, w.dir)
		for i, c := range batch {
			want := 2
			if j := slices.IndexFunc(failed, func(e *anvil.ChunkError) bool { return e.Pos == c.Pos }); j >= 0 {
				wantError(t, failed[j], errDisk)
				want, retry = before[i], append(retry, c)
			}
			if got, stored := w.edition(c.Pos), afterRestart.edition(c.Pos); got != want || stored < want {
				t.Errorf("%v has edition %d, and %d on disk; want %d", c.Pos, got, stored, want)
			}
		}
		expect.NoError(t, afterRestart.Close())
		if len(w.file(firstRegion))%sector != 0 {
			t.Error("the file is unpadded")
		}

		w.write(retry...)
		w = w.reopen()
		for _, c := range batch {
			if w.edition(c.Pos) != 2 {
				t.Errorf("the retry did not save %v", c.Pos)
			}
		}
	})
}

func TestNoSectorIsReusedWhileTheHeaderIsInDoubt(t *testing.T) {
	w := newWorld(t)
	w.write(marked(at(0, 0), 1, 1))
	var unsynced []byte
	w.disk.Intercept(func(op savetest.Op) error {
		if op.Action == savetest.Write && op.Offset == 0 && unsynced == nil {
			unsynced = slices.Clone(op.Data)
		} else if unsynced != nil {
			return errDisk
		}
		return nil
	})
	if w.WriteChunks([]*anvil.Chunk{marked(at(0, 0), 2, 1)}) == nil {
		t.Fatal("the save did not fail")
	}
	w.disk.Intercept(nil)
	for i := 1; i <= 70; i++ { // closes the first region
		w.write(marked(at(32*i, 0), 1, 1))
	}
	w.write(marked(at(1, 0), 1, 1))
	if worldWithRegion(t, append(unsynced, w.file(firstRegion)[2*sector:]...)).edition(at(0, 0)) != 2 {
		t.Error("the header that failed to sync points at another chunk")
	}
}

func TestABatchCostsTwoSyncs(t *testing.T) {
	w := newWorld(t)
	for _, want := range []string{
		"truncate, write, truncate, write, truncate, write, sync, sync folder, write, sync", // with its first header
		"truncate, write, truncate, write, sync, write, sync",
		"write, write, sync, write, sync",
	} {
		ops := w.record()
		w.write(marked(at(0, 0), 1, 1), marked(at(1, 0), 1, 1))
		if steps(*ops) != want {
			t.Errorf("got %s\nwant %s", steps(*ops), want)
		}
	}
}

// applied returns a file after some operations. A write lands as far as size.
func applied(file []byte, size int, ops ...savetest.Op) []byte {
	file = slices.Clone(file)
	for _, op := range ops {
		data := op.Data[:min(size, len(op.Data))]
		file = append(file, make([]byte, max(0, int(op.Offset)+len(data)-len(file)))...)
		copy(file[op.Offset:], data)
	}
	return file
}

// After each call, the process may die, which keeps all earlier calls, or the
// power may fail, which keeps any of those since the last sync. Either may tear
// the call itself at a sector of the device.
func TestEveryChunkIsWholeAfterACrashAtEveryStep(t *testing.T) {
	const chunks, whole, deviceSector = 4, 1 << 30, 512
	w, rebooted := newWorld(t), newWorld(t)
	var synced []byte
	for edition := 1; edition <= 4; edition++ {
		var batch []*anvil.Chunk
		for i := range chunks {
			batch = append(batch, marked(at(i, 9*i), edition, 1+(i+edition)%3))
		}
		check := func(file []byte, oldest int) {
			put(t, rebooted.dir, firstRegion, file)
			rebooted = rebooted.reopen()
			for _, c := range batch {
				if got := rebooted.edition(c.Pos); got < oldest || got > edition {
					t.Fatalf("%v has edition %d while %d is saved", c.Pos, got, edition)
				}
			}
		}
		ops := w.record()
		w.write(batch...)
		var pending []savetest.Op
		for _, op := range *ops {
			if op.Action == savetest.Sync {
				synced, pending = applied(synced, whole, pending...), nil
				continue
			}
			for _, landed := range []int{deviceSector, whole} {
				check(applied(applied(synced, whole, pending...), landed, op), edition-1)
				if op.Action == savetest.Write && len(synced) > 0 {
					check(applied(synced, landed, op), edition-1)
				}
			}
			pending = append(pending, op)
		}
		check(synced, edition)
		if !bytes.Equal(synced, w.file(firstRegion)) {
			t.Fatal("the simulated file is not the real one")
		}
	}
}
