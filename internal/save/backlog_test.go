package save_test

import (
	"testing"
	"testing/synctest"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
)

func TestLoadingWaitsForASlowDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := open(t, t.TempDir())
		o.LimitBacklog(1 << 20)
		o.putEdition(1)
		expect.NoError(t, o.commit())
		diskMoves := make(chan struct{})
		o.disk.Intercept(func(savetest.Op) error {
			<-diskMoves
			return nil
		})
		overworld, far := o.Dimension(save.Overworld), geom.ChunkPos{X: 1000}
		for x := range int32(3) {
			overworld.Put(marked(geom.ChunkPos{X: x, Z: 1}, 2, 400_000), false)
			o.Commit()
			synctest.Wait()
		}
		_, refusal := overworld.Chunk(far)
		_, inMemory := overworld.Chunk(geom.ChunkPos{Z: 1})
		close(diskMoves)
		wantError(t, refusal, save.ErrBacklog)
		expect.Equal(t, "it is tried again", anvil.Passing(refusal), true)
		expect.NoError(t, inMemory)

		synctest.Wait()
		_, err := overworld.Chunk(far)
		wantError(t, err, anvil.ErrAbsent)
	})
}
