package client_test

import (
	"slices"
	"strings"
	"testing"

	"mc47/internal/block"
	"mc47/internal/client"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/physics"
)

func wantBlock(t *testing.T, c *client.Client, pos geom.BlockPos, want block.ID) {
	t.Helper()
	if got := c.World.Block(pos).ID(); got != want {
		t.Errorf("block %d at %v, want %d", got, pos, want)
	}
}

func TestWorldFollowsChunkPackets(t *testing.T) {
	c, far := standing(t), geom.ChunkPos{X: -2, Z: 5}
	flat, stone := flatChunk(far), int32(block.Stone.With(0))
	receive(t, c, &packet.BlockChange{Pos: far.Block(0, 9, 0), State: stone}, &packet.Chunks{
		SkyLight: true,
		Columns:  []packet.Column{{ChunkPos: geom.ChunkPos{X: 9}}, {ChunkPos: far, Sections: 1}},
		Data:     slices.Concat(make([]byte, 256), flat.Data),
	})
	wantBlock(t, c, far.Block(15, 3, 0), block.Grass)
	wantBlock(t, c, far.Block(0, 9, 0), block.Air) // it came before its column
	if c.World.Lacks(geom.ChunkPos{X: 9}) {
		t.Error("an empty column in S26 did not load")
	}

	receive(t, c, &packet.BlockChanges{Changes: []packet.BlockChange{{Pos: far.Block(1, 40, 1), State: stone}, {Pos: far.Block(1, -1, 1), State: stone}}},
		&packet.Chunk{ChunkPos: far, Sections: 2, Data: flat.Data})
	wantBlock(t, c, far.Block(1, 40, 1), block.Stone)
	wantBlock(t, c, far.Block(0, 16, 0), block.Bedrock)

	receive(t, c, &packet.Chunk{ChunkPos: far, Full: true})
	if !c.World.Lacks(far) {
		t.Error("the column did not unload")
	}
}

func TestNetherHasNoSkyLight(t *testing.T) {
	c, flat := client.New(), flatChunk(geom.ChunkPos{})
	flat.Data = flat.Data[:len(flat.Data)-2048]
	receive(t, c, &packet.JoinGame{Dimension: -1}, flat)
	wantBlock(t, c, geom.BlockPos{}, block.Bedrock)
}

func TestShortChunkDataIsRefused(t *testing.T) {
	data := flatChunk(geom.ChunkPos{}).Data
	for want, p := range map[string]packet.Packet{
		"S21: column 0, 0: 12543 bytes": &packet.Chunk{Full: true, Sections: 1, Data: data[1:]},
		"S21: column 0, 0: 12544 bytes": &packet.Chunk{Sections: 3, Data: data},
		"S26: column 1, 0: 0 bytes":     &packet.Chunks{SkyLight: true, Columns: []packet.Column{{Sections: 1}, {ChunkPos: geom.ChunkPos{X: 1}}}, Data: data},
	} {
		c := standing(t)
		if _, err := c.Receive(p); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		wantBlock(t, c, geom.BlockPos{}, block.Bedrock)
	}
}

func TestBorderStopsThePlayer(t *testing.T) {
	c := standing(t)
	receive(t, c, &packet.Border{Action: packet.BorderInitialise, X: 8, Size: 10, TargetSize: 10})
	for range 30 {
		c.Tick(client.Input{Keys: physics.Keys{Forward: true}})
	}
	if c.Player.Box.Max.Z != 5 {
		t.Errorf("at %v", c.Player.Pos)
	}
}

// explosionBytes is S27 at (8, 3, 2), which breaks the block east of that and pushes up by 0.5.
func explosionBytes() []byte {
	c := wire.Writer([]byte{0x27})
	floats := func(values ...float32) {
		for _, v := range values {
			c.F32(&v)
		}
	}
	floats(8, 3, 2, 4)
	c.Rest(&[]byte{0, 0, 0, 1, 1, 0, 0}, 7)
	floats(0, 0.5, 0)
	return c.Bytes()
}

func TestExplosionAddsToTheMotionAndBreaksBlocks(t *testing.T) {
	c := standing(t)
	p, err := new(packet.Decoder).Decode(packet.ServerPlay, explosionBytes())
	expect.NoError(t, err)
	want := c.Player.Motion.Up(0.5)
	receive(t, c, p)
	if c.Player.Motion != want {
		t.Errorf("the motion is %v, want %v", c.Player.Motion, want)
	}
	wantBlock(t, c, geom.BlockPos{X: 9, Y: 3, Z: 2}, block.Air)
}

func FuzzReceive(f *testing.F) {
	f.Add(explosionBytes())
	for _, p := range []packet.Packet{
		flatChunk(geom.ChunkPos{}),
		&packet.Chunks{Columns: []packet.Column{{}}, Data: make([]byte, 256)},
		&packet.BlockChanges{Changes: []packet.BlockChange{{Pos: home.Block(), State: 9 << 4}}},
		&packet.BlockChange{Pos: home.Block(), State: -1},
		&packet.Teleport{Vec: home, Flags: 31},
		&packet.SetSlot{Slot: 44},
		&packet.Attributes{Entity: self, Attributes: []packet.Attribute{{Key: client.SpeedKey, Modifiers: []packet.Modifier{{}}}}},
	} {
		data, err := new(packet.Encoder).Encode(p)
		expect.NoError(f, err)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := new(packet.Decoder).Decode(packet.ServerPlay, data)
		if err != nil {
			return
		}
		c := standing(t)
		_, _ = c.Receive(p) // refused or not, the client goes on
		for range 3 {
			for _, sent := range c.Tick(client.Input{Keys: physics.Keys{Forward: true, Jump: true}, Attack: true, Use: true}) {
				_, err := new(packet.Encoder).Encode(sent)
				expect.NoError(t, err)
			}
		}
	})
}
