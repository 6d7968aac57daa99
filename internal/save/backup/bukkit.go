package backup

import (
	"os"
	"path/filepath"

	"mc47/internal/durable"
	"mc47/internal/save"
)

// returnToBukkit moves what a restore has put into the world to where the replaced world had it, and sets
// aside what was there. A dimension that is in the world is used first, so a crash in between does no harm.
func returnToBukkit(replaced save.Layout, world string) error {
	kept := map[string]string{}
	for _, name := range replaced.Beside() {
		beside, parent, base := replaced.World(name), filepath.Dir(name), []string{filepath.Base(name)}
		if kept[beside] == "" {
			kept[beside] = freeKeptFolder(beside)
		}
		aside := filepath.Join(kept[beside], parent)
		err := os.MkdirAll(aside, durable.DirMode)
		if err != nil {
			return err
		}
		err = moveInTurn(filepath.Join(beside, parent), aside, base)
		if err != nil {
			return err
		}
	}
	for _, name := range replaced.Beside() {
		// What the archive lacks, or what cannot move to another volume, stays as it is. It is found either way.
		parent := filepath.Dir(name)
		_ = moveInTurn(filepath.Join(world, parent), filepath.Join(replaced.World(name), parent), []string{filepath.Base(name)})
	}
	return nil
}
