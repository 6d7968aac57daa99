package packet

import (
	"bufio"
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	pk "github.com/Tnze/go-mc/net/packet"

	"mc47/internal/geom"
	"mc47/internal/net/wire"
)

// byGoMC is a packet's id and fields as another implementation writes them.
func byGoMC(id int32, fields ...pk.FieldEncoder) []byte {
	return append([]byte{byte(id)}, pk.Marshal(id, fields...).Data...)
}

func TestLayouts(t *testing.T) {
	for _, c := range []struct {
		packet Packet
		want   []byte
	}{
		{&Handshake{47, "a\x00FML\x00", 25565, NextLogin}, byGoMC(0, pk.VarInt(47), pk.String("a\x00FML\x00"), pk.UnsignedShort(25565), pk.VarInt(2))},
		{&Move{OnGround: true}, byGoMC(0x03, pk.Boolean(true))},
		{&Move{Look: geom.Look{Yaw: 4, Pitch: 5}, HasLook: true}, byGoMC(0x05, pk.Float(4), pk.Float(5), pk.Boolean(false))},
		{&Move{Vec: geom.Vec{X: 1, Y: 2, Z: 3}, HasPos: true}, byGoMC(0x04, pk.Double(1), pk.Double(2), pk.Double(3), pk.Boolean(false))},
		{&EntityMove{Entity: 300}, byGoMC(0x14, pk.VarInt(300))},
		{&EntityMove{300, 1, -2, 3, Angles{4, 5}, true, true, true}, byGoMC(0x17, pk.VarInt(300), pk.PluginMessageData{1, 254, 3, 4, 5, 1})},
		{&EntityStatus{300, StatusHurt}, byGoMC(0x1A, pk.Int(300), pk.Byte(2))},
		{
			&BlockChanges{geom.ChunkPos{X: -1, Z: 2}, []BlockChange{{geom.BlockPos{X: -15, Y: 200, Z: 35}, 300}}},
			byGoMC(0x22, pk.Int(-1), pk.Int(2), pk.VarInt(1), pk.UnsignedShort(0x13C8), pk.VarInt(300)),
		},
		{
			&Map{300, 1, []MapIcon{{1, 2, -3, 4}}, 1, 2, 5, 6, []byte{7, 8}},
			byGoMC(0x34, pk.VarInt(300), pk.PluginMessageData{1, 1, 0x12, 253, 4, 1, 2, 5, 6}, pk.ByteArray{7, 8}),
		},
		{&PlayCompression{SetCompression{256}}, byGoMC(0x46, pk.VarInt(256))},
		{&TabHeader{`"a"`, `"b"`}, byGoMC(0x47, pk.String(`"a"`), pk.String(`"b"`))},
		{&ResourcePack{"url", "hash"}, byGoMC(0x48, pk.String("url"), pk.String("hash"))},
		{&EntityTags{Entity: 300}, byGoMC(0x49, pk.VarInt(300), pk.Byte(0))},
		{&ServerPayload{Brand("mc47")}, byGoMC(0x3F, pk.String("MC|Brand"), pk.String("mc47"))},
	} {
		if got, err := new(Encoder).Encode(c.packet); err != nil || !bytes.Equal(got, c.want) {
			t.Errorf("%#v: got %x, %v; want %x", c.packet, got, err, c.want)
		}
	}
}

func TestUnknownIDs(t *testing.T) {
	for i, count := range []int32{1, 2, 2, 2, 4, 0x1A, 0x4A} {
		if Sets[i].New(count-1) == nil {
			t.Errorf("set %d lacks id %d", i, count-1)
		}
		for _, data := range []string{string(count), "\xFF\xFF\xFF\xFF\x0F"} {
			if _, err := new(Decoder).Decode(Sets[i], []byte(data)); !errors.As(err, new(wire.MalformedError)) {
				t.Errorf("set %d, id %x: got %v", i, data, err)
			}
		}
	}
}

func TestProtocolHas111Kinds(t *testing.T) {
	kinds := 0
	for range everyID() {
		kinds++
	}
	if kinds != 111 {
		t.Errorf("got %d", kinds)
	}
}

// TestLimits makes each packet with a field at its limit, and then one over.
func TestLimits(t *testing.T) {
	text := func(n int) string { return strings.Repeat("€", n) }
	for _, c := range []struct {
		set   *Set
		limit int
		with  func(n int) Packet
	}{
		{Handshakes, wire.MaxString, func(n int) Packet { return &Handshake{Host: text(n)} }},
		{ClientLogin, 16, func(n int) Packet { return &LoginStart{text(n)} }},
		{ClientLogin, 8, func(n int) Packet { return &LoginStart{strings.Repeat("😀", n)} }},
		{ClientPlay, 100, func(n int) Packet { return &Say{text(n)} }},
		{ClientPlay, 384, func(n int) Packet { return &EditSign{Line4: text(n)} }},
		{ClientPlay, 32767, func(n int) Packet { return &TabComplete{Text: text(n)} }},
		{ClientPlay, 7, func(n int) Packet { return &Settings{Locale: text(n)} }},
		{ClientPlay, 20, func(n int) Packet { return &ClientPayload{Payload{Channel: text(n)}} }},
		{ClientPlay, 32767, func(n int) Packet { return &ClientPayload{Payload{Data: make([]byte, n)}} }},
		{ClientPlay, 40, func(n int) Packet { return &ResourcePackStatus{Hash: text(n)} }},
		{ClientPlay, 3, func(n int) Packet { return &ResourcePackStatus{Result: int32(n)} }},
		{ClientPlay, 2, func(n int) Packet { return &UseEntity{Action: UseAction(n)} }},
		{ClientPlay, 5, func(n int) Packet { return &Dig{Status: DigStatus(n)} }},
		{ClientPlay, 6, func(n int) Packet { return &EntityAction{Action: Action(n)} }},
		{ClientPlay, 2, func(n int) Packet { return &Request{RequestAction(n)} }},
		{ServerStatus, 32767, func(n int) Packet { return &StatusResponse{text(n)} }},
		{ServerLogin, 20, func(n int) Packet { return &EncryptionRequest{ServerID: text(n)} }},
		{ServerLogin, 36, func(n int) Packet { return &LoginSuccess{UUID: text(n)} }},
		{ServerLogin, 16, func(n int) Packet { return &LoginSuccess{Name: text(n)} }},
		{ServerPlay, 32767, func(n int) Packet { return &Message{Message: Chat(text(n))} }},
		{ServerPlay, 8, func(n int) Packet { return &TabList{Entries: []TabEntry{{Name: strings.Repeat("😀", n)}}} }},
		{ServerPlay, 16, func(n int) Packet { return &JoinGame{LevelType: text(n)} }},
		{ServerPlay, 16, func(n int) Packet { return &Respawn{LevelType: text(n)} }},
		{ServerPlay, 64, func(n int) Packet { return &Attributes{Attributes: []Attribute{{Key: text(n)}}} }},
		{ServerPlay, 16, func(n int) Packet { return &Objective{Name: text(n)} }},
		{ServerPlay, 32, func(n int) Packet { return &Objective{Title: text(n)} }},
		{ServerPlay, 40, func(n int) Packet { return &Score{Holder: text(n)} }},
		{ServerPlay, 1, func(n int) Packet { return &Score{Action: ScoreAction(n)} }},
		{ServerPlay, 16, func(n int) Packet { return &DisplayObjective{Objective: text(n)} }},
		{ServerPlay, 16, func(n int) Packet { return &Team{Name: text(n)} }},
		{ServerPlay, 32, func(n int) Packet { return &Team{TeamDetails: TeamDetails{Title: text(n)}} }},
		{ServerPlay, 16, func(n int) Packet { return &Team{TeamDetails: TeamDetails{Prefix: text(n)}} }},
		{ServerPlay, 40, func(n int) Packet { return &Team{Members: []string{text(n)}} }},
		{ServerPlay, 40, func(n int) Packet { return &ResourcePack{Hash: text(n)} }},
		{ServerPlay, 256, func(n int) Packet { return &Sound{Sound: text(n)} }},
		{ServerPlay, 32, func(n int) Packet { return &OpenWindow{Type: text(n)} }},
		{ServerPlay, 20, func(n int) Packet { return &ServerPayload{Payload{Channel: text(n)}} }},
		{ServerPlay, 1 << 20, func(n int) Packet { return &ServerPayload{Payload{Data: make([]byte, n)}} }},
	} {
		for _, n := range []int{c.limit, c.limit + 1} {
			p := c.with(n)
			_, writeErr := new(Encoder).Encode(p)
			// A Codec writes on after an error, which gives the bytes of a packet over its limit.
			raw := wire.Writer([]byte{byte(p.ID())})
			p.Fields(&raw)
			_, readErr := new(Decoder).Decode(c.set, raw.Bytes())
			if fits := n == c.limit; fits != (writeErr == nil) || fits != (readErr == nil) {
				t.Errorf("%T at %d of %d: writing gave %v, reading %v", p, n, c.limit, writeErr, readErr)
			}
		}
	}
}

func TestEncoderRefusesWhatNoClientCouldRead(t *testing.T) {
	noise := make([]byte, wire.MaxFrame)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	e := Encoder{Threshold: 256}
	for name, p := range map[string]Packet{
		"a packet over a frame":        &Opaque{Data: noise},
		"one that grows when deflated": &Opaque{Data: noise[:len(noise)-2]},
		"a chunk with the wrong size":  &Chunk{Size: 1, Data: []byte{1, 2}},
		"a map icon past the last":     &Map{Icons: []MapIcon{{Type: 16}}},
		"missing particle arguments":   &Particles{Particle: ParticleBlockDust},
	} {
		if got, err := e.AppendFrame([]byte("kept"), p); err == nil || string(got) != "kept" {
			t.Errorf("%s: got %d bytes, %v", name, len(got), err)
		}
	}
	if got, err := e.AppendFrame(nil, &KeepAlive{7}); err != nil || string(got) != "\x03\x00\x00\x07" {
		t.Errorf("after errors: got %x, %v", got, err)
	}
}

func TestChunkDataCanBeSplicedOn(t *testing.T) {
	e, data := Encoder{Threshold: 256}, bytes.Repeat([]byte("chunk"), 1000)
	head, err := e.Encode(&Chunk{Full: true, Sections: 1, Size: int32(len(data))})
	if err != nil {
		t.Fatal(err)
	}
	frames := wire.NewFrameReader(bufio.NewReader(bytes.NewReader(e.Threshold.AppendSpliced(nil, head, e.Threshold.Pack(data)))))
	frames.Threshold = e.Threshold
	whole, _ := frames.Next()
	if p, err := new(Decoder).Decode(ServerPlay, whole); err != nil || !bytes.Equal(p.(*Chunk).Data, data) {
		t.Errorf("the data did not arrive: %v", err)
	}
}

func TestUnits(t *testing.T) {
	if got := FixedOf(geom.Vec{X: -0.01, Y: 0.99, Z: -29999999.5}); got != (Fixed{-1, 31, -959999984}) {
		t.Errorf("FixedOf: %v", got)
	}
	if got := SpeedOf(geom.Vec{X: -0.0002, Y: 10, Z: math.NaN()}); got != (Speed{-1, 31200, 0}) {
		t.Errorf("SpeedOf: %v", got)
	}
	teleport := Teleport{geom.Vec{X: 1, Y: 2, Z: 3}, geom.Look{Yaw: 350, Pitch: 5}, RelativeX | RelativeZ | RelativeYaw}
	pos, look := teleport.From(geom.Vec{X: 10, Y: 20, Z: 30}, geom.Look{Yaw: 20, Pitch: 40})
	if pos != (geom.Vec{X: 11, Y: 2, Z: 33}) || look != (geom.Look{Yaw: 10, Pitch: 5}) {
		t.Errorf("From: %v, %v", pos, look)
	}
}

func BenchmarkFrameAMove(b *testing.B) {
	e, p := Encoder{Threshold: 256}, &EntityMove{Entity: 300, DX: 5, HasPos: true, HasLook: true}
	var frame []byte
	b.ReportAllocs()
	for b.Loop() {
		frame, _ = e.AppendFrame(frame[:0], p)
	}
}

func BenchmarkReadAMove(b *testing.B) {
	data, _ := new(Encoder).Encode(&Move{HasPos: true, HasLook: true})
	var d Decoder
	b.ReportAllocs()
	for b.Loop() {
		p, _, _ := d.Skim(ClientPlay, data)
		Recycle(p)
	}
}
