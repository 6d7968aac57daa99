package dial_test

import (
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	mcnet "github.com/Tnze/go-mc/net"
	pk "github.com/Tnze/go-mc/net/packet"
	"go.uber.org/goleak"

	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const appleUUID = "5862580e-aa1b-3ba2-82db-40e501c08259"

// serve plays a server's part for one connection, on go-mc's independent
// framing. The script starts after the handshake and the packet that follows it.
func serve(t *testing.T, script func(c *mcnet.Conn, first pk.Packet)) (addr string) {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	done := make(chan struct{})
	t.Cleanup(func() { _ = listener.Close(); <-done })
	go func() {
		defer close(done)
		socket, err := listener.Accept()
		if err != nil {
			return
		}
		defer func() { _ = socket.Close() }()
		c := mcnet.WrapConn(socket)
		var handshake, first pk.Packet
		if c.ReadPacket(&handshake) == nil && c.ReadPacket(&first) == nil {
			script(c, first)
		}
	}()
	return listener.Addr().String()
}

func answer(packets ...pk.Packet) func(*mcnet.Conn, pk.Packet) {
	return func(c *mcnet.Conn, _ pk.Packet) {
		for _, p := range packets {
			_ = c.WritePacket(p)
		}
	}
}

func staySilent(c *mcnet.Conn, _ pk.Packet) { _, _ = io.Copy(io.Discard, c) }

func admitAndEchoChat(c *mcnet.Conn, loginStart pk.Packet) {
	var name, text pk.String
	_ = loginStart.Scan(&name)
	_ = c.WritePacket(pk.Marshal(0x03, pk.VarInt(16)))
	c.SetThreshold(16)
	_ = c.WritePacket(pk.Marshal(0x02, pk.String(appleUUID), name))
	for p := (pk.Packet{}); c.ReadPacket(&p) == nil && p.Scan(&text) == nil; {
		_ = c.WritePacket(pk.Marshal(0x02, `"`+name+": "+text+`"`, pk.Byte(0)))
	}
}

func TestJoinAndPlayWithCompression(t *testing.T) {
	c, err := dial.Join(t.Context(), serve(t, admitAndEchoChat), "Apple")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = c.Hangup(time.Minute) }()
	if c.UUID.String() != appleUUID {
		t.Errorf("UUID %v", c.UUID)
	}

	c.Timeout = time.Millisecond
	if _, err := c.Receive(); !errors.Is(err, dial.ErrSilent) {
		t.Fatalf("with nothing to read: %v", err)
	}
	c.Timeout = dial.DefaultTimeout

	long := strings.Repeat("a", 100)
	if err := errors.Join(c.Send(&packet.Say{Message: "hi"}, &packet.Say{Message: long}), c.SendRaw([]byte{4, 0, 1, 1, 'x'})); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"hi", long, "x"} {
		p, err := c.Receive()
		if m, ok := p.(*packet.Message); !ok || dial.PlainText(m.Message) != "Apple: "+want {
			t.Errorf("got %+v, %v; want the echo of %q", p, err, want)
		}
	}
}

func TestFailedLoginsNameTheirCause(t *testing.T) {
	is := func(want error) func(error) bool { return func(err error) bool { return errors.Is(err, want) } }
	malformed := func(err error) bool { return errors.As(err, new(wire.MalformedError)) }
	for name, test := range map[string]struct {
		script func(*mcnet.Conn, pk.Packet)
		right  func(error) bool
	}{
		"refused":     {answer(pk.Marshal(0, pk.String(`{"text":"Full","extra":["!"]}`))), is(dial.RefusedError{Reason: "Full!"})},
		"online mode": {answer(pk.Marshal(1, pk.String(""), pk.ByteArray{1}, pk.ByteArray{2})), is(dial.ErrOnlineMode)},
		"closed":      {answer(), is(dial.ErrClosed)},
		"unknown id":  {answer(pk.Marshal(9)), malformed},
		"bad UUID":    {answer(pk.Marshal(2, pk.String("x"), pk.String("A"))), malformed},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := dial.Join(t.Context(), serve(t, test.script), "A"); !test.right(err) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestSilentServer(t *testing.T) {
	addr := serve(t, staySilent)
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := dial.Join(ctx, addr, "A"); !errors.Is(err, dial.ErrSilent) {
		t.Errorf("got %v", err)
	}
}

func TestAddressWithoutPort(t *testing.T) {
	if _, err := dial.Open(t.Context(), "127.0.0.1"); err == nil || !strings.Contains(err.Error(), "HOST:PORT") {
		t.Errorf("got %v", err)
	}
}

func TestQuery(t *testing.T) {
	const entry = `{"version":{"name":"1.8.9","protocol":47},"players":{"max":20,"online":1},"description":{"text":"Hello"}}`
	status, err := dial.Query(t.Context(), serve(t, func(c *mcnet.Conn, p pk.Packet) {
		if c.WritePacket(pk.Marshal(0, pk.String(entry))) == nil && c.ReadPacket(&p) == nil {
			_ = c.WritePacket(p)
		}
	}))
	if err != nil || status.Version.Protocol != 47 || status.Players.Max != 20 || status.Description != "Hello" {
		t.Errorf("got %+v, %v", status, err)
	}
}

func TestPlainText(t *testing.T) {
	for chat, want := range map[packet.Chat]string{
		``:         "",
		`not JSON`: "not JSON",
		`"a"`:      "a",
		`["a",{"text":"b","bold":true,"extra":[{"text":"c"}]}]`:     "abc",
		`{"translate":"k","with":[{"text":"A"},30000000,true]}`:     "k(A,30000000,true)",
		`{"translate":"k","text":"unused","extra":["!"],"with":[]}`: "unused!",
	} {
		if got := dial.PlainText(chat); got != want {
			t.Errorf("%s: got %q, want %q", chat, got, want)
		}
	}
}
