package view_test

import (
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

// chunkTraffic lists the chunks that a player was sent whole, and those it was told to unload.
func chunkTraffic(p *servertest.Player) (loaded, unloaded []geom.ChunkPos) {
	for _, got := range p.Got {
		switch got := got.(type) {
		case *packet.Chunks:
			for _, column := range got.Columns {
				loaded = append(loaded, column.ChunkPos)
			}
		case *packet.Chunk:
			if got.Full && got.Sections == 0 && len(got.Data) == 256 {
				unloaded = append(unloaded, got.ChunkPos)
			} else if got.Full {
				loaded = append(loaded, got.ChunkPos)
			}
		}
	}
	return loaded, unloaded
}

func TestChunksComeInASpiralTenToAPacket(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Command("setworldspawn -168 4 328")
	a := env.Connect("A")
	for batch := range slices.Chunk(servertest.SpiralAround(geom.ChunkPos{X: -11, Z: 20}), 50) {
		env.Tick()
		loaded, _ := chunkTraffic(a)
		expect.Equal(t, "loaded", loaded, batch)
		expect.Equal(t, "S26s", len(servertest.All[*packet.Chunks](a)), len(batch)/10)
	}
}

func TestLargeChunksComeTenATick(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.CompressionThreshold = -1 })
	a := env.Connect("A")
	env.Tick()
	loaded, _ := chunkTraffic(a)
	expect.Equal(t, "chunks in a tick", len(loaded), 10)
}

func TestViewFollowsATeleportOnceItIsConfirmed(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", geom.Vec{X: 168, Y: 4, Z: 8})
	env.PassTimeUpdate()
	env.Command("tp A -160.5 4 320.5")
	env.Ticks(2)
	expect.Equal(t, "before the confirmation", a.Order(), "S08")

	a.Confirm()
	env.Tick()
	var want []geom.ChunkPos
	for i := range int32(81) {
		want = append(want, geom.ChunkPos{X: 6 + i/9, Z: i%9 - 4})
	}
	_, unloaded := chunkTraffic(a)
	expect.Equal(t, "unloaded", unloaded, want)

	env.Ticks(10)
	view := map[geom.ChunkPos]bool{}
	for _, pos := range servertest.SpiralAround(geom.ChunkPos{X: -10, Z: 20}) { // truncated: the player stands in chunk -11
		view[pos] = true
	}
	expect.Equal(t, "the new view", a.Chunks, view)
}

func TestViewFollowsAfterEightBlocksInAnotherChunk(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", geom.Vec{X: 175, Y: 4, Z: 8})
	a.Move(geom.Vec{X: 182.9, Y: 4, Z: 8}, true)
	env.Tick()
	loaded, unloaded := chunkTraffic(a)
	expect.Equal(t, "chunks after 7.9 blocks", append(loaded, unloaded...), nil)

	a.Move(geom.Vec{X: 183, Y: 4, Z: 8}, true)
	env.Ticks(2)
	loaded, unloaded = chunkTraffic(a)
	expect.Equal(t, "unloaded", unloaded, slices.Collect(geom.Chunks(geom.ChunkPos{X: 6, Z: -4}, geom.ChunkPos{X: 6, Z: 4})))
	expect.Equal(t, "loaded", loaded, slices.DeleteFunc(servertest.SpiralAround(geom.ChunkPos{X: 11}), func(c geom.ChunkPos) bool { return c.X != 15 }))
}

func TestBlockChangesAreBatchedForThoseWhoHaveTheChunk(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Command("gamerule randomTickSpeed 0")
	a, far := env.Join("A", servertest.Here), env.Join("B", servertest.Faraway)
	env.PassTimeUpdate()
	after := func(commands ...string) string {
		for _, command := range commands {
			env.Command("%s", command)
		}
		env.Tick()
		expect.Equal(t, "what the far player got", far.Order(), "")
		return a.Order()
	}
	stone := func(x, y, z int) packet.BlockChange {
		return packet.BlockChange{Pos: geom.BlockPos{X: x, Y: y, Z: z}, State: int32(block.Stone.With(0))}
	}

	expect.Equal(t, "one cell twice", after("setblock -1 20 -1 dirt", "setblock -1 20 -1 stone"), "S23")
	expect.Equal(t, "S23", *servertest.One[*packet.BlockChange](a), stone(-1, 20, -1))
	expect.Equal(t, "two chunks", after("setblock -2 30 -3 stone", "setblock 0 30 0 stone", "setblock -16 20 -16 stone"), "S22 S23")
	expect.Equal(t, "S22", servertest.One[*packet.BlockChanges](a).Changes, []packet.BlockChange{stone(-2, 30, -3), stone(-16, 20, -16)})
	expect.Equal(t, "63 cells", after("fill 0 40 0 8 40 6 stone"), "S22")
	expect.Equal(t, "their number", len(servertest.One[*packet.BlockChanges](a).Changes), 63)
	expect.Equal(t, "64 cells", after("fill 0 62 0 3 65 3 stone"), "S21")
	sections := servertest.One[*packet.Chunk](a)
	if sections.Full || sections.Sections != 1<<3|1<<4 || len(sections.Data) != 2*(8192+2*2048) {
		t.Errorf("S21 has full %v, mask %b and %d bytes, want sections 3 and 4 alone", sections.Full, sections.Sections, len(sections.Data))
	}
}

func TestChangeInAQueuedChunkComesOnlyWithTheChunk(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Join("B", servertest.Here) // so that the chunk is loaded, and cached before the change
	env.Command("setworldspawn 8 4 8")
	a := env.Connect("A")
	env.Tick()
	env.Command("setblock 64 100 48 stone")
	env.Ticks(9)
	expect.Equal(t, "S23s", len(servertest.All[*packet.BlockChange](a)), 0)
	var columns []packet.Column
	for _, bulk := range servertest.All[*packet.Chunks](a) {
		columns = append(columns, bulk.Columns...)
	}
	if changed := (packet.Column{ChunkPos: geom.ChunkPos{X: 4, Z: 3}, Sections: 1 | 1<<6}); !slices.Contains(columns, changed) {
		t.Errorf("%v is not among %v", changed, columns)
	}
}

func TestAllAirColumnSentAloneIsNoUnload(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Command("setworldspawn 8 4 8")
	last := servertest.SpiralAround(geom.ChunkPos{})[80]
	corner := last.Block(0, 0, 0)
	env.Command("fill %d 0 %d %d 3 %d air", corner.X, corner.Z, corner.X+15, corner.Z+15)
	a := env.Connect("A")
	env.Ticks(2)
	all := servertest.All[*packet.Chunks](a)
	bulk := all[len(all)-1]
	expect.Equal(t, "the last batch", bulk.Columns, []packet.Column{{ChunkPos: last}})
	expect.Equal(t, "its bytes, which are biomes", len(bulk.Data), 256)
}

func TestChunksThatNobodySeesAreUnloadedWithoutLoss(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Faraway)
	env.Command("setblock 1016 10 -1000 stone")
	a.Teleport(servertest.Here)
	env.Command("tick step 1000")
	expect.Equal(t, "the chunk that was left is loaded", env.HasChunk(servertest.Faraway.Chunk()), false)
	expect.Equal(t, "the player's chunk is loaded", env.HasChunk(servertest.Here.Chunk()), true)
	expect.Equal(t, "the block", env.Command("fill 1016 10 -1000 1016 10 -1000 air 0 replace stone"), "1 blocks filled")
}
