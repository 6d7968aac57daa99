package server_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func checkKickLogged(t *testing.T, env *servertest.Env, reason string) {
	t.Helper()
	if env.Logs.FilterMessage("left").FilterField(zap.String("reason", reason)).Len() == 0 {
		t.Errorf("no quit was logged with the reason %q", reason)
	}
}

func TestEveryServerboundPacketIsAccepted(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	var packets []packet.Packet
	for id := int32(0); packet.ClientPlay.New(id) != nil; id++ {
		packets = append(packets, packet.ClientPlay.New(id))
	}
	expect.Equal(t, "kinds of packet", len(packets), 0x1A)
	payload := func(channel string, data []byte) packet.Packet {
		return &packet.ClientPayload{Payload: packet.Payload{Channel: channel, Data: data}}
	}
	packets = append(packets,
		payload("FML|HS", []byte{1, 2}), payload("REGISTER", nil), payload("REGISTER", []byte(strings.Repeat("a\x00", 16383))),
		payload("MC|Brand", []byte{0xFF}), &packet.TabComplete{Text: strings.Repeat("€", 32767)},
		&packet.UseEntity{Target: math.MaxInt32, Action: packet.Attack}, &packet.UseEntity{Target: a.ID, Action: packet.InteractAt},
		&packet.SelectSlot{Slot: -1}, &packet.SelectSlot{Slot: 9}, &packet.KeepAlive{Token: -1},
		&packet.Dig{Pos: servertest.Here.Block(), Face: 200}, &packet.Place{Pos: servertest.Here.Block(), Face: 200},
		&packet.Settings{ChatMode: -6, ViewDistance: -1, SkinParts: 0xFF}, &packet.EntityAction{Action: packet.HorseJump, Param: -1},
		&packet.Request{Action: packet.RequestStatistics},
	)
	a.Send(packets...)
	env.Tick()
	expect.Equal(t, "the kick", a.Kicked(), "")
	servertest.One[*packet.Statistics](a)
	expect.Equal(t, "errors logged", env.Logs.FilterLevelExact(zap.ErrorLevel).Len(), 0)
}

func TestBadPacketClosesItsConnectionAlone(t *testing.T) {
	env := servertest.StartParallel(t)
	bystander := env.Connect("B")
	const noNBT, itemHead = "\x00", "\x00\x24\x00\x01\x01\x00\x00" // slot 36, one stone
	for _, test := range []struct {
		id         int32
		data, want string // without an id, the data is sent unframed
	}{
		{0x1A, "", "no play packet 0x1A"},
		{0x04, "short", "play packet 0x04"},
		{0x0A, "x", "1 bytes left over"},
		{0x01, "\x65" + strings.Repeat("x", 101), "101 characters"},
		{0x01, "\xFF\xFF\xFF\xFF\x07", "play packet 0x01"},
		{0x01, "\xFF\xFF\xFF\xFF\x0F", "play packet 0x01"},
		{0x15, "\x10😀😀😀😀\x00\x00\x00\x00", "8 characters"},
		{0x15, "\x00\x00\xFB\x00\x00", "the chat mode -5"},
		{0x0B, "\x00\x07\x00", "play packet 0x0B"},
		{0x17, "\x01x" + strings.Repeat("x", 32768), "play packet 0x17"},
		{0x10, itemHead + noNBT + "x", "left over"},
		{0x10, itemHead + "\x0A\x00\x00\x09\x00\x01a\x0A\x7F\xFF\xFF\xFF", "play packet 0x10"},
		{0x10, itemHead + strings.Repeat("\x0A\x00\x00", 600) + strings.Repeat("\x00", 600), "play packet 0x10"},
		{0, "\x08\x00\x00\x2F\x01a\x63\xDD\x02", "left over"}, // a second handshake
		{0, "\x80\x80\x80\x01", "over 3 bytes"},
		{0, "\x05\xFF\xFF\xFF\xFF\x07", "2147483647 bytes"},
		{0, "\x02\x01x", "outside 256"},
		{0, "\x06\x80\x02zlib", "a compressed packet of 256 bytes"},
	} {
		c, err := env.LogIn("A")
		expect.NoError(t, err)
		if test.id == 0 {
			expect.NoError(t, c.SendRaw([]byte(test.data)))
		} else {
			expect.NoError(t, c.Send(&packet.Opaque{Number: test.id, Data: []byte(test.data)}))
		}
		reason := servertest.ReadKick(t, c)
		expect.Contains(t, "the reason", reason, test.want)
		env.Tick()
		checkKickLogged(t, env, reason)
		expect.Equal(t, "what the bystander reads", bystander.Messages(), []string{"multiplayer.player.left(A)"})
	}
}

func TestBurstAfterA30SecondStallIsPlayed(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	var burst []packet.Packet
	for i := range 600 {
		sin, cos := math.Sincos(0.28 / 20 * float64(i)) // a sprint round a circle, within the chunks that it has
		burst = append(burst,
			&packet.Swing{}, &packet.UseEntity{Target: -1, Action: packet.Attack}, &packet.SelectSlot{Slot: int16(i % 9)},
			&packet.EntityAction{Action: packet.StartSprinting},
			&packet.Move{Vec: servertest.Here.Add(geom.Vec{X: 20 * sin, Z: 20 - 20*cos}), OnGround: true, HasPos: true},
		)
	}
	a.Send(burst...)
	env.Ticks(10)
	expect.Equal(t, "the kick", a.Kicked(), "")
	expect.Equal(t, "rollbacks", len(servertest.All[*packet.Teleport](a)), 0)
	expect.Equal(t, "the chunks that it has", len(a.Chunks) == 81 && a.Chunks[a.Pos.Chunk()], true)
}

func TestFloodIsKicked(t *testing.T) {
	env := servertest.StartParallel(t)
	c, err := env.LogIn("A")
	expect.NoError(t, err)
	expect.NoError(t, c.Send(slices.Repeat([]packet.Packet{&packet.Swing{}}, conn.MaxBurst+1)...))
	expect.Equal(t, "the reason", servertest.ReadKick(t, c), "Too many packets")
	env.Ticks(2)
	checkKickLogged(t, env, "Too many packets")
}

func TestClientThatStopsReadingNeverHoldsUpTheGame(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.CompressionThreshold, c.ViewDistance = -1, 8 })
	c, err := env.LogIn("A")
	expect.NoError(t, err)
	env.Command("tick step 30") // 3.6 MB of chunks, which overfill the sockets' buffers
	now := time.Now()
	for seconds := 1; len(env.TickCommand("status").Players) > 0; seconds++ {
		if seconds > 300 {
			t.Fatal("the client is still connected")
		}
		expect.NoError(t, c.Send(&packet.Swing{}))
		env.Await(func(status servertest.TickStatus) bool { return status.Players["A"].In == seconds })
		env.Server.TickAt(now.Add(time.Duration(seconds) * time.Second))
	}
	env.Ticks(2)
	checkKickLogged(t, env, "The client stopped reading")
}

func TestSilentClientTimesOutByTheClockAlone(t *testing.T) {
	env := servertest.StartParallel(t)
	c, err := env.LogIn("A")
	expect.NoError(t, err)
	expect.Equal(t, "online after a minute of steps", len(env.TickCommand("step 1200").Players), 1)

	now := time.Now()
	passSeconds := func(n int) {
		for range n {
			now = now.Add(time.Second)
			env.Server.TickAt(now)
		}
	}
	passSeconds(25)
	expect.Equal(t, "online after 25 s", len(env.TickCommand("status").Players), 1)
	passSeconds(6)
	expect.Equal(t, "the reason", servertest.ReadKick(t, c), "Timed out")
}

func TestPacketsLoadNoFarChunk(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.PassTimeUpdate()
	far := servertest.Faraway.Block().Side(geom.Down)
	a.Send(
		&packet.Dig{Status: packet.StartDigging, Pos: far}, &packet.Dig{Status: packet.FinishDigging, Pos: far},
		&packet.Place{Pos: far, Face: 1}, &packet.EditSign{Pos: far}, &packet.TabComplete{HasPos: true, Pos: far},
	)
	a.Move(servertest.Faraway, true)
	a.Move(servertest.Faraway, true)
	env.Ticks(2)
	expect.Equal(t, "the far chunk is loaded", env.HasChunk(far.Chunk()), false)
	expect.Equal(t, "the position", a.Pos, servertest.Here)
	for _, change := range servertest.All[*packet.BlockChange](a) {
		expect.Equal(t, "what is revealed of the far block", change.State, 0)
	}
}
