package rcon

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	mcnet "github.com/Tnze/go-mc/net"
	"go.uber.org/goleak"
	"go.uber.org/zap"
)

const password = "0123 é"

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func listen() net.Listener { return must(net.Listen("tcp", "127.0.0.1:0")) }

func echo(line string) string { return line }

// serve runs a server until ctx or the test ends. wait returns once Serve has.
func serve(ctx context.Context, t *testing.T, l net.Listener, run func(string) string) (wait func()) {
	var served sync.WaitGroup
	served.Go(func() {
		if err := Serve(ctx, l, password, run, zap.NewNop()); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(served.Wait)
	return served.Wait
}

func start(t *testing.T, run func(string) string) (addr string) {
	l := listen()
	serve(t.Context(), t, l, run)
	return l.Addr().String()
}

func dial(t *testing.T, addr string) *Client {
	c := must(Dial(t.Context(), addr, password))
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func expectReply(t *testing.T, c *Client, line, want string) {
	t.Helper()
	if got, err := c.Run(line); err != nil || got != want {
		t.Errorf("got %.40q (%d bytes), %v; want %.40q (%d bytes)", got, len(got), err, want, len(want))
	}
}

func TestAnotherImplementationsClient(t *testing.T) {
	addr := start(t, strings.ToUpper)
	c := must(mcnet.DialRCON(addr, password))
	defer func() { _ = c.Close() }()
	for _, line := range []string{"say é", ""} {
		if err := c.Cmd(line); err != nil {
			t.Fatal(err)
		}
		if got := must(c.Resp()); got != strings.ToUpper(line) {
			t.Errorf("%q got %q", line, got)
		}
	}
}

// The requests go out in one write, and the server hangs up after the last.
func TestBytesOnTheWire(t *testing.T) {
	const (
		login   = "\x11\x00\x00\x00\x07\x00\x00\x00\x03\x00\x00\x00" + password + "\x00\x00"
		welcome = "\x0A\x00\x00\x00\x07\x00\x00\x00\x02\x00\x00\x00\x00\x00"
		command = "\x0C\x00\x00\x00\x08\x00\x00\x00\x02\x00\x00\x00hi\x00\x00"
		reply   = "\x0C\x00\x00\x00\x08\x00\x00\x00\x00\x00\x00\x00HI\x00\x00"
		odd     = "\x0A\x00\x00\x00\x09\x00\x00\x00\x64\x00\x00\x00\x00\x00"
		unknown = "\x1C\x00\x00\x00\x09\x00\x00\x00\x00\x00\x00\x00Unknown request 64\x00\x00"
		guess   = "\x0E\x00\x00\x00\x07\x00\x00\x00\x03\x00\x00\x000123\x00\x00"
		refusal = "\x0A\x00\x00\x00\xFF\xFF\xFF\xFF\x02\x00\x00\x00\x00\x00"
	)
	addr := start(t, strings.ToUpper)
	bystander := dial(t, addr)
	for name, c := range map[string]struct{ send, want string }{
		"a whole session":   {login + command + odd + guess + command, welcome + reply + unknown + refusal},
		"wrong password":    {guess + login + command, refusal},
		"no login":          {command, refusal},
		"negative length":   {"\xFF\xFF\xFF\xFF", ""},
		"length too small":  {login + "\x08\x00\x00\x00", welcome},
		"length too large":  {login + "\x0B\x10\x00\x00", welcome},
		"text without end":  {login + "\x0A" + command[1:], welcome},
		"some other client": {"GET / HTTP/1.1\r\n\r\n", ""},
	} {
		conn := must(net.Dial("tcp", addr))
		must(io.WriteString(conn, c.send))
		if got, err := io.ReadAll(conn); string(got) != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
		_ = conn.Close()
	}
	expectReply(t, bystander, "still here", "STILL HERE")
}

func TestAnyPadding(t *testing.T) {
	addr := start(t, strings.ToUpper)
	for _, padding := range []string{"\x00", "\x00\x00\x00\x00", "\x00junk"} {
		conn := must(net.Dial("tcp", addr))
		for _, step := range [][2]packet{
			{{1, typeLogin, password}, {1, typeLoginReply, ""}},
			{{2, typeCommand, "list"}, {2, typeReply, "LIST"}},
			{{3, typeCommand, ""}, {3, typeReply, ""}},
		} {
			data := step[0].append(nil)
			data = append(data[:len(data)-2], padding...)
			data[0] = byte(len(data) - 4)
			must(conn.Write(data))
			got, err := readPacket(conn, MaxBody)
			if got != step[1] {
				t.Errorf("padded with %q: got %v, %v; want %v", padding, got, err, step[1])
			}
		}
		_ = conn.Close()
	}
}

func TestAnotherImplementationReadsLongReplies(t *testing.T) {
	long := strings.Repeat("é", 5000)
	c := must(mcnet.DialRCON(start(t, func(string) string { return long }), password))
	defer func() { _ = c.Close() }()
	err := c.Cmd("list")
	var got, part string
	for err == nil && len(got) < len(long) {
		part, err = c.Resp()
		got += part
	}
	if got != long {
		t.Errorf("got %d of %d bytes, and %v", len(got), len(long), err)
	}
}

func TestPasswords(t *testing.T) {
	addr := start(t, echo)
	for _, guess := range []string{"", "0123", password + " "} {
		if _, err := Dial(t.Context(), addr, guess); !errors.Is(err, ErrPassword) {
			t.Errorf("%q: got %v", guess, err)
		}
	}
	if Serve(t.Context(), listen(), "", echo, zap.NewNop()) == nil {
		t.Error("served with no password")
	}
}

func TestLongReplies(t *testing.T) {
	replies := make(chan string, 1)
	c := dial(t, start(t, func(string) string { return <-replies }))
	for _, size := range []int{0, minPart - 1, minPart, maxReplyBody - 1, maxReplyBody, maxReplyBody + 1, MaxBody, 2 * maxReplyBody} {
		for _, tail := range []string{"", strings.Repeat("🙂", 3000)} {
			text := strings.Repeat("x", size) + tail
			replies <- text
			expectReply(t, c, "list", text)

			parts := 0
			for r := bytes.NewReader(appendReply(nil, 1, text)); r.Len() > 0; parts++ {
				if part := must(readPacket(r, 4096-overhead)); !utf8.ValidString(part.body) {
					t.Errorf("a character is cut after %d bytes", size)
				}
			}
			if (parts == 1) != (len(text) <= maxReplyBody) {
				t.Errorf("%d bytes took %d packets", len(text), parts)
			}
		}
	}
}

func TestLongestCommand(t *testing.T) {
	c, longest := dial(t, start(t, echo)), strings.Repeat("x", MaxBody)
	if _, err := c.Run(longest + "x"); err == nil {
		t.Error("a longer command was sent")
	}
	expectReply(t, c, longest, longest)
}

func TestSharedClient(t *testing.T) {
	c := dial(t, start(t, echo))
	var callers sync.WaitGroup
	for line := range strings.FieldsSeq("a b c d e f g h") {
		callers.Go(func() { expectReply(t, c, line, line) })
	}
	callers.Wait()
}

func TestStopIsAnswered(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	l := listen()
	wait := serve(ctx, t, l, func(string) string { stop(); return "Stopping the server" })
	idle, c := dial(t, l.Addr().String()), dial(t, l.Addr().String())
	expectReply(t, c, "stop", "Stopping the server")
	wait()
	if _, err := idle.Run("list"); err == nil {
		t.Error("an idle connection is still served")
	}
	if _, err := l.Accept(); !errors.Is(err, net.ErrClosed) {
		t.Errorf("the listener is open: %v", err)
	}
}

func TestClosedListenerEndsServe(t *testing.T) {
	l, result := listen(), make(chan error)
	go func() { result <- Serve(t.Context(), l, password, echo, zap.NewNop()) }()
	dial(t, l.Addr().String())
	_ = l.Close()
	if err := <-result; !errors.Is(err, net.ErrClosed) {
		t.Errorf("got %v", err)
	}
}

func TestDialGivesUpWithItsContext(t *testing.T) {
	l := listen()
	defer func() { _ = l.Close() }()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		conn := must(l.Accept())
		must(readPacket(conn, MaxBody))
		cancel()
		_, _ = io.Copy(io.Discard, conn)
		_ = conn.Close()
	}()
	if _, err := Dial(ctx, l.Addr().String(), password); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzReadPacket(f *testing.F) {
	f.Add(packet{1, typeCommand, "list"}.append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := readPacket(bytes.NewReader(data), MaxBody)
		// What follows the text's first zero is padding, and may be anything.
		if again := p.append(nil); err == nil && !bytes.HasPrefix(data[4:], again[4:len(again)-1]) {
			t.Errorf("%x was read as %x", data, again)
		}
	})
}

func TestAPanicCostsOnlyItsSession(t *testing.T) {
	addr := start(t, func(line string) string {
		if line == "bug" {
			panic("a bug")
		}
		return line
	})
	unlucky, other := dial(t, addr), dial(t, addr)
	reply, err := unlucky.Run("bug")
	if err == nil {
		t.Errorf("the session went on, with the reply %q", reply)
	}
	expectReply(t, other, "list", "list")
}
