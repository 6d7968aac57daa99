package anvil_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/nbt"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
)

func skipWhereOpenFilesStay(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("skipped: Windows lets nobody rename or remove an open file")
	}
}

func (w *world) moveIn(region []byte) {
	put(w.t, w.dir, "new", region)
	expect.NoError(w.t, os.Rename(filepath.Join(w.dir, "new"), filepath.Join(w.dir, firstRegion)))
}

func TestARegionThatIsReplacedIsReadAndWritten(t *testing.T) {
	skipWhereOpenFilesStay(t)
	other := wellUsedRegion(t)
	for name, c := range map[string]struct {
		replace func(*world)
		edition int
	}{
		"moved in":     {func(w *world) { w.moveIn(other) }, 3},
		"written over": {func(w *world) { put(t, w.dir, firstRegion, other) }, 3},
		"emptied":      {func(w *world) { put(t, w.dir, firstRegion, nil) }, 0},
		"removed":      {func(w *world) { expect.NoError(t, os.RemoveAll(filepath.Join(w.dir, "region"))) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			for _, readsFirst := range []bool{false, true} {
				w, e := newWorld(t), c.edition
				w.write(marked(rows[2], 1, 3), marked(rows[1], 1, 1))
				c.replace(w)
				if readsFirst {
					w.wantEditions(e, e, e, e, e, e)
				}
				w.write(marked(rows[0], 9, 1))
				w.reopen().wantEditions(9, e, e, e, e, e)
				if w.disk.OpenFiles() != 0 {
					t.Error("the old file stays open")
				}
			}
		})
	}
}

func TestARegionThatIsReplacedDuringAWriteIsNotSaved(t *testing.T) {
	skipWhereOpenFilesStay(t)
	w := newWorld(t)
	w.write(marked(rows[0], 1, 1))
	old := w.file(firstRegion)
	w.disk.Intercept(func(op savetest.Op) error {
		if op.Action == savetest.Sync {
			w.moveIn(old)
		}
		return nil
	})
	if w.WriteChunks([]*anvil.Chunk{marked(rows[0], 2, 1)}) == nil {
		t.Error("a write to the deleted file counts as saved")
	}
	w.disk.Intercept(nil)
	w.write(marked(rows[0], 2, 1))
	w.reopen().wantEditions(2, 0, 0, 0, 0, 0)
}

func (w *world) renameRegion(to string) *world {
	expect.NoError(w.t, w.Close())
	expect.NoError(w.t, os.Rename(filepath.Join(w.dir, firstRegion), filepath.Join(w.dir, "region", to)))
	return open(w.t, w.dir)
}

func TestARenamedRegionMovesAllThatIsInIt(t *testing.T) {
	c := marked(at(1, 2), 1, 1)
	c.BlockEntities = []nbt.Compound{parse(t, `{id:Chest,x:17,y:5,z:33}`)}
	c.Ticks = []nbt.Compound{parse(t, `{i:8,x:18,y:5,z:34}`)}
	c.Entities = []nbt.Compound{
		parse(t, `{id:Painting,Pos:[16.5,5.0,32.5],TileX:16,TileY:5,TileZ:32}`),
		parse(t, `{id:Arrow,xTile:16s,zTile:32s,Riding:{id:Pig,Pos:[20.0,5.0,40.0],Leash:{X:21,Y:5,Z:41}}}`),
	}
	want := parse(t, `{blocks:[{id:Chest,x:-495,y:5,z:1057}],ticks:[{i:8,x:-494,y:5,z:1058}],entities:[`+
		`{id:Painting,Pos:[-495.5,5.0,1056.5],TileX:-496,TileY:5,TileZ:1056},`+
		`{id:Arrow,xTile:-496s,zTile:1056s,Riding:{id:Pig,Pos:[-492.0,5.0,1064.0],Leash:{X:-491,Y:5,Z:1065}}}]}`)
	w := newWorld(t)
	w.write(c)
	w = w.renameRegion("r.-1.2.mca")
	for range 2 { // saving it there must not move it again
		c = w.read(at(-31, 66))
		got := nbt.Compound{
			{Name: "blocks", Tag: nbt.ListOf(c.BlockEntities...)}, {Name: "ticks", Tag: nbt.ListOf(c.Ticks...)}, {Name: "entities", Tag: nbt.ListOf(c.Entities...)},
		}
		if c.Pos != at(-31, 66) || !nbt.Equal(got, want) {
			t.Errorf("%v holds %v", c.Pos, got)
		}
		w.write(c)
	}
}

func TestARenamedRegionKeepsItsOverflow(t *testing.T) {
	w := newWorld(t)
	w.write(hoard(1, 4))
	w = w.renameRegion("r.1.0.mca")
	w.read(at(32, 0))
	w.write(marked(at(0, 0), 2, 1)) // new ground where it was
	if len(w.read(at(32, 0)).BlockEntities) != 4 {
		t.Error("some chests are lost")
	}
}
