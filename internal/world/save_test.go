package world_test

import (
	"testing"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/savetest"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
)

// regenerables is a source that notes which chunks a save would be free to drop.
type regenerables map[geom.ChunkPos]bool

func (regenerables) Chunk(geom.ChunkPos) (*anvil.Chunk, error) { return nil, anvil.ErrAbsent }

func (r regenerables) Put(c *anvil.Chunk, regenerable bool) { r[c.Pos] = regenerable }

type lootable struct{ tags nbt.Compound }

func (l *lootable) Saved() nbt.Compound { return l.tags }

// slaughter takes all entities in, and has lost them by the next save.
type slaughter struct{}

func (slaughter) Revive([]nbt.Compound) []nbt.Compound { return nil }
func (slaughter) Saved(geom.ChunkPos) []nbt.Compound   { return nil }
func (slaughter) Evict(geom.ChunkPos)                  {}

func TestANewChunkThatMayHaveBeenLootedIsNotRegenerable(t *testing.T) {
	origin := geom.ChunkPos{}
	for name, change := range map[string]func(*world.World){
		"nothing": func(*world.World) {},
		"a chest that can be opened": func(w *world.World) {
			w.Behaviours[block.Chest].Revive = func(_ geom.BlockPos, saved nbt.Compound) world.BlockEntity { return &lootable{saved} }
		},
		"a block entity that is removed": func(w *world.World) {
			w.Load(origin)
			w.SetBlockEntity(spotOf(origin, origin), nil)
		},
		"a mob that dies": func(w *world.World) { w.Residents = slaughter{} },
	} {
		source, shared := regenerables{}, world.NewShared(anvil.NewLevel("test", 1), world.Options{})
		w := world.New(shared, world.Overworld, source, orchard{gen.Superflat()}, savetest.Queue(t), zap.NewNop())
		change(w)
		w.Load(origin)
		w.PutChunks()
		regenerable, put := source[origin]
		expect.Equal(t, "it is put after "+name, put, true)
		expect.Equal(t, "it is regenerable after "+name, regenerable, name == "nothing")
	}
}

func TestWhatUntouchedGroundDoesByItselfLeavesItRegenerable(t *testing.T) {
	origin, grass := geom.ChunkPos{}, geom.BlockPos{X: 1, Y: 3, Z: 1}
	for _, dug := range []bool{false, true} {
		source, shared := regenerables{}, world.NewShared(anvil.NewLevel("test", 1), world.Options{})
		w := world.New(shared, world.Overworld, source, orchard{gen.Superflat()}, savetest.Queue(t), zap.NewNop())
		w.Behaviours[block.Grass].ScheduledTick = func(pos geom.BlockPos, _ block.State) { w.SetBlock(pos, block.Dirt.With(0)) }
		for pos := range origin.Around(1) {
			w.Load(pos)
		}
		w.Schedule(grass, block.Grass, 1, 0)
		w.Advance()
		w.Tick()
		expect.Equal(t, "the block after its tick", w.Block(grass), block.Dirt.With(0))
		if dug {
			w.SetBlock(grass, 0)
		}
		w.PutChunks()
		expect.Equal(t, "it is regenerable unless somebody has dug", source[origin], !dug)
	}
}
