package conn_test

import (
	"bufio"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"mc47/internal/net/conn"
	"mc47/internal/net/dial"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const threshold = 256

// link is a connection in play, and its client. It runs over a pipe, which has no
// buffer to hide a client that stops reading, and must be made in a synctest bubble.
type link struct {
	*conn.Conn
	t      *testing.T
	logs   *observer.ObservedLogs
	client net.Conn
	frames *wire.FrameReader
}

func newLink(t *testing.T, inbox *conn.Inbox) *link {
	core, logs := observer.New(zap.InfoLevel)
	server, client := net.Pipe()
	l := &link{conn.Open(server, zap.New(core)), t, logs, client, wire.NewFrameReader(bufio.NewReader(client))}
	finished := make(chan struct{})
	l.BeginPlay(threshold, &packet.LoginSuccess{})
	go func() {
		defer close(finished)
		l.Finish(inbox.Fill(l.Conn))
	}()
	t.Cleanup(func() {
		client.Close()
		<-finished
	})
	for range 2 { // Set Compression, Login Success
		if _, err := l.frames.Next(); err != nil {
			t.Fatal(err)
		}
		l.frames.Threshold = threshold
	}
	return l
}

// send returns once the server has read the packet n times over.
func (l *link) send(n int, p packet.Packet) {
	l.t.Helper()
	frame, err := (&packet.Encoder{Threshold: threshold}).AppendFrame(nil, p)
	if err == nil {
		_, err = l.client.Write(slices.Repeat(frame, n))
	}
	if err != nil {
		l.t.Fatal(err)
	}
	synctest.Wait()
}

// drain reads until the server closes.
func (l *link) drain() (got []packet.Packet) {
	l.t.Helper()
	for {
		data, err := l.frames.Next()
		if errors.Is(err, io.EOF) {
			return got
		}
		p, decodeErr := new(packet.Decoder).Decode(packet.ServerPlay, data)
		if err := errors.Join(err, decodeErr); err != nil {
			l.t.Fatal(err)
		}
		got = append(got, p)
	}
}

func (l *link) wantOpen() {
	l.t.Helper()
	if l.Closed() {
		l.t.Fatalf("the connection was closed: %s", l.Reason().Words)
	}
}

// wantKick checks that the reason is logged once and is the last packet, and returns those before it.
func (l *link) wantKick(reason string) []packet.Packet {
	l.t.Helper()
	if l.Reason().Words != reason || l.logs.Len() != 1 || l.logs.FilterField(zap.String("reason", reason)).Len() != 1 {
		l.t.Fatalf("closed with %q and logged %v, want %q", l.Reason().Words, l.logs.All(), reason)
	}
	got := l.drain()
	if len(got) == 0 {
		l.t.Fatal("the client was sent no reason")
	}
	if last, ok := got[len(got)-1].(*packet.Disconnect); !ok || dial.PlainText(last.Reason) != reason {
		l.t.Fatalf("the last packet is %+v, want the reason %q", got[len(got)-1], reason)
	}
	return got[:len(got)-1]
}

func withLink(t *testing.T, test func(*testing.T, *link, *conn.Inbox)) {
	synctest.Test(t, func(t *testing.T) {
		inbox := new(conn.Inbox)
		test(t, newLink(t, inbox), inbox)
	})
}

func TestKickFollowsWhatWasFlushed(t *testing.T) {
	withLink(t, func(t *testing.T, l *link, _ *conn.Inbox) {
		l.Out.Add(&packet.KeepAlive{Token: 1})
		l.Flush()
		l.Kick(kick.Other.Saying(`"first"`))
		l.Kick(kick.Other.Saying("second"))
		l.Out.Add(&packet.KeepAlive{Token: 2})
		l.Flush()
		if got := l.wantKick(`"first"`); len(got) != 1 || got[0].(*packet.KeepAlive).Token != 1 {
			t.Errorf("before the kick came %v, want the first keep-alive alone", got)
		}
	})
}

func TestSilenceTimesOut(t *testing.T) {
	withLink(t, func(_ *testing.T, l *link, _ *conn.Inbox) {
		l.Age(conn.Timeout)
		l.wantOpen()
		l.send(1, &packet.Swing{})
		l.Age(conn.Timeout)
		l.wantOpen()
		l.Age(time.Millisecond)
		l.wantKick("Timed out")
	})
}

func TestTimeThatIsNotToldDoesNotCount(t *testing.T) {
	withLink(t, func(_ *testing.T, l *link, _ *conn.Inbox) {
		l.Write([]byte{0})
		<-time.After(time.Hour) // of the bubble's clock
		l.Age(time.Second)
		l.wantOpen()
	})
}

func TestClientThatStopsReadingIsDropped(t *testing.T) {
	withLink(t, func(t *testing.T, l *link, _ *conn.Inbox) {
		second := func() {
			l.Out.Add(&packet.KeepAlive{})
			l.Flush()
			l.send(1, &packet.Swing{})
			l.Age(time.Second)
		}
		for range 30 {
			second()
		}
		if _, err := l.frames.Next(); err != nil { // any progress starts the wait anew
			t.Fatal(err)
		}
		for range 30 {
			second()
		}
		l.wantOpen()
		second()
		l.wantKick("The client stopped reading")
	})
}

func TestOutboxIsBounded(t *testing.T) {
	withLink(t, func(t *testing.T, l *link, _ *conn.Inbox) {
		megabyte := make([]byte, 1<<20)
		for range conn.MaxBacklog / len(megabyte) {
			l.Write(megabyte)
		}
		l.wantOpen()
		l.Write(megabyte)
		if !strings.Contains(l.Reason().Words, "not keeping up") || l.Backlog() >= conn.MaxBacklog+len(megabyte) {
			t.Errorf("closed with %q and a backlog of %d", l.Reason().Words, l.Backlog())
		}
		// The server lets go although the client never reads the reason.
		<-time.After(2 * time.Second)
		if _, err := l.client.Write([]byte{0}); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("writing to the server: %v, want it closed", err)
		}
	})
}

func TestUnsendablePacketIsLoggedAndLeftOut(t *testing.T) {
	withLink(t, func(t *testing.T, l *link, _ *conn.Inbox) {
		shared := conn.NewBatch(threshold)
		l.Out.Append(shared.Only(&packet.Respawn{LevelType: strings.Repeat("😀", 9)}))
		l.Out.Add(&packet.KeepAlive{})
		l.Flush()
		l.Close()
		_, out := l.Counts()
		if got := l.drain(); len(got) != 1 || out != 1 || l.logs.FilterLevelExact(zap.ErrorLevel).Len() != 1 {
			t.Errorf("sent %v, counted %d and logged %v; want the keep-alive and one error", got, out, l.logs.All())
		}
	})
}

func TestSlowReaderIsNotTakenForSilent(t *testing.T) {
	withLink(t, func(t *testing.T, l *link, _ *conn.Inbox) {
		l.Write(make([]byte, conn.TerrainLoad))
		for range 4 {
			_, err := io.CopyN(io.Discard, l.client, 128<<10)
			if err != nil {
				t.Fatal(err)
			}
			synctest.Wait()
			l.Age(conn.Timeout / 2)
		}
		l.wantOpen()
	})
}
