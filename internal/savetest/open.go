package savetest

import (
	"testing"

	"go.uber.org/zap"

	"mc47/internal/expect"
	"mc47/internal/save"
	"mc47/internal/world/anvil"
)

// OpenSave opens a save on a test disk, until the test ends.
func OpenSave(t testing.TB, dir string) *save.Save {
	t.Helper()
	folder, err := save.Open(new(Disk), dir, zap.NewNop())
	expect.NoError(t, err)
	t.Cleanup(func() { expect.NoError(t, folder.Close()) })
	return folder
}

// Edit changes level.dat, or makes one for a flat world, and stores some chunks,
// as another program might have. change may be nil.
func Edit(t testing.TB, dir string, change func(*anvil.Level), chunks ...*anvil.Chunk) {
	t.Helper()
	folder, err := save.Open(new(Disk), dir, zap.NewNop())
	expect.NoError(t, err)
	level, found := folder.Level()
	if !found {
		level = anvil.NewLevel("prepared", 0)
		level.Generator, level.Spawn.Y = "flat", 4
	}
	if change != nil {
		change(&level)
	}
	folder.PutLevel(level)
	for _, c := range chunks {
		folder.Dimension(save.Overworld).Put(c, false)
	}
	folder.Commit()
	expect.NoError(t, folder.Close())
}
