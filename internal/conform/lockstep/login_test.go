package lockstep_test

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"io/fs"
	"testing"

	"mc47/internal/conform/golden"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

// recordedFrames is what the real client wrote on one connection, in one state.
func recordedFrames(t *testing.T, conn, state string) (frames []byte) {
	t.Helper()
	text, err := fs.ReadFile(golden.Client, golden.Login)
	expect.NoError(t, err)
	for line := range bytes.Lines(text) {
		var frame struct{ Conn, State, Hex string }
		expect.NoError(t, json.Unmarshal(line, &frame))
		if frame.Conn == conn && frame.State == state {
			frames, err = hex.AppendDecode(frames, []byte(frame.Hex))
			expect.NoError(t, err)
		}
	}
	if frames == nil {
		t.Fatalf("no %s frames on the %s connection", state, conn)
	}
	return frames
}

func connect(t *testing.T, conn string) *dial.Conn {
	t.Helper()
	c, err := watchtest.Open(t, serve(t).Addr)
	expect.NoError(t, err)
	t.Cleanup(func() { expect.NoError(t, c.Close()) })
	handshake := recordedFrames(t, conn, "handshake")
	c.Tap(packet.Client, handshake[1:]) // raw bytes pass the watcher by
	expect.NoError(t, c.SendRaw(handshake))
	return c
}

// next skips to the next packet of a type.
func next[P packet.Packet](t *testing.T, c *dial.Conn) P {
	t.Helper()
	for {
		p, err := c.Receive()
		expect.NoError(t, err)
		if kick, kicked := p.(*packet.Disconnect); kicked {
			t.Fatalf("kicked: %s", kick.Reason)
		}
		if p, ok := p.(P); ok {
			return p
		}
	}
}

func TestRealClientGetsStatusAndPong(t *testing.T) {
	t.Parallel()
	c := connect(t, "ping")
	frames := recordedFrames(t, "ping", "status")
	expect.NoError(t, c.SendRaw(frames))
	status, err := c.ReceiveStatus()
	expect.NoError(t, err)
	if status.Version.Protocol != packet.Protocol {
		t.Errorf("the status is %+v", status)
	}
	sent := int64(binary.BigEndian.Uint64(frames[len(frames)-8:]))
	if pong := next[*packet.Ping](t, c); pong.Time != sent {
		t.Errorf("the ping %d was answered with %d", sent, pong.Time)
	}
}

func TestRealClientLogsIn(t *testing.T) {
	t.Parallel()
	c := connect(t, "login")
	expect.NoError(t, c.SendRaw(recordedFrames(t, "login", "login")))
	expect.NoError(t, c.FinishLogin())
	next[*packet.JoinGame](t, c)
	next[*packet.Teleport](t, c)
	expect.NoError(t, c.SendRaw(recordedFrames(t, "login", "play")))

	// The echo of a later packet shows that all of those were accepted.
	expect.NoError(t, c.Send(&packet.Say{Message: "in"}))
	for {
		if m := next[*packet.Message](t, c); m.Position == packet.PositionChat {
			if text := dial.PlainText(m.Message); text != "chat.type.text(Runner,in)" {
				t.Errorf("heard %s", text)
			}
			return
		}
	}
}
