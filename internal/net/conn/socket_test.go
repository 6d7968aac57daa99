package conn_test

import (
	"bufio"
	"net"
	"runtime"
	"slices"
	"testing"
	"time"

	"go.uber.org/zap"

	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// numberer is a client on a real socket, so that on Linux a pump serves it. Its
// packets count upward.
type numberer struct {
	*conn.Conn
	t           *testing.T
	client      net.Conn
	finished    chan struct{}
	sent, taken int
}

func newNumberer(t *testing.T, inbox *conn.Inbox, setUp ...func(*conn.Conn)) *numberer {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	client, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	socket, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	n := &numberer{Conn: conn.Open(socket, zap.NewNop()), t: t, client: client, finished: make(chan struct{})}
	for _, do := range setUp {
		do(n.Conn)
	}
	n.BeginPlay(wire.Uncompressed, &packet.LoginSuccess{})
	go func() {
		defer close(n.finished)
		n.Finish(inbox.Fill(n.Conn))
	}()
	t.Cleanup(func() {
		n.Close()
		client.Close()
		<-n.finished
	})
	if _, err := wire.NewFrameReader(bufio.NewReader(client)).Next(); err != nil {
		t.Fatal(err)
	}
	return n
}

func (n *numberer) send(count int) {
	batch := conn.NewBatch(wire.Uncompressed)
	for ; count > 0; count-- {
		batch.Add(&packet.KeepAlive{Token: int32(n.sent)})
		n.sent++
	}
	if _, err := n.client.Write(batch.Frames()); err != nil {
		n.t.Fatal(err)
	}
}

func (n *numberer) read() int {
	in, _ := n.Counts()
	return in
}

func (n *numberer) awaitRead(count int) {
	for n.read() < count && !n.Closed() {
		runtime.Gosched()
	}
}

func (n *numberer) check(taken []conn.Received) {
	for _, r := range taken {
		if r.From != n.Conn {
			continue
		}
		if token := r.Packet.(*packet.KeepAlive).Token; int(token) != n.taken {
			n.t.Fatalf("packet %d came in place of %d", token, n.taken)
		}
		n.taken++
	}
}

func TestAClientThatTheServerCannotKeepUpWithWaitsAndLosesNothing(t *testing.T) {
	var inbox conn.Inbox
	n := newNumberer(t, &inbox)
	// These use up the surplus of twice Patience ticks
	for range 2 * conn.Patience * conn.Surplus / conn.MaxBurst {
		hog := newNumberer(t, &inbox)
		hog.send(conn.MaxBurst)
		hog.awaitRead(conn.MaxBurst)
	}
	n.send(1000)
	n.awaitRead(1000)
	for range conn.Patience {
		n.check(inbox.Take())
	}

	n.send(1)
	for !n.Paused() {
		runtime.Gosched()
	}
	n.send(2 * conn.MaxBurst) // what a quarter of an hour's overload would leave in the socket
	for range conn.Patience / 2 {
		n.check(inbox.Take())
		runtime.Gosched()
	}
	n.Age(conn.Timeout + time.Second)
	if n.Closed() || n.read() != 1001 {
		t.Fatalf("in overload the server read %d packets, want 1001; reason for closing: %q", n.read(), n.Reason().Words)
	}

	for n.taken < n.sent && !n.Closed() {
		n.check(inbox.Take())
		runtime.Gosched()
	}
	if n.Closed() {
		t.Fatalf("catching up ended in a kick: %s", n.Reason().Words)
	}
}

func TestWhatAFlooderSendsAfterItsKickIsNotKept(t *testing.T) {
	n := newNumberer(t, new(conn.Inbox))
	n.send(1)
	n.awaitRead(1)
	n.send(10 * conn.MaxBurst)
	if err := n.client.(*net.TCPConn).CloseWrite(); err != nil {
		t.Fatal(err)
	}
	<-n.finished
	if n.Reason().Words != "Too many packets" || n.Unparsed() > 0 {
		t.Errorf("closed with %q, and kept %d bytes", n.Reason().Words, n.Unparsed())
	}
}

// Epoll reports each arrival once, however many reads it takes, and the end may come with it.
func TestTheLastBytesAndTheEndAreBothRead(t *testing.T) {
	for _, count := range slices.Repeat([]int{1, conn.MaxBurst - 1}, 10) {
		var inbox conn.Inbox
		n := newNumberer(t, &inbox)
		n.send(1)
		n.awaitRead(1)
		n.send(count)
		if err := n.client.(*net.TCPConn).CloseWrite(); err != nil {
			t.Fatal(err)
		}
		<-n.finished
		n.check(takeAll(&inbox))
		if n.taken != n.sent {
			t.Fatalf("%d of %d packets came before %q", n.taken, n.sent, n.Reason().Words)
		}
	}
}

// faultyCipher stands for a bug on the reading side. It waits for a second read, which is a pump's.
type faultyCipher struct{ reads int }

func (f *faultyCipher) XORKeyStream(_, data []byte) {
	f.reads++
	if f.reads > 1 && len(data) > 0 {
		panic("a bug")
	}
}

func TestAPanicInReadingCostsOneConnection(t *testing.T) {
	var inbox conn.Inbox
	other := newNumberer(t, &inbox)
	faulty := newNumberer(t, &inbox, func(c *conn.Conn) { c.Encrypt(nil, new(faultyCipher)) })
	for _, n := range []*numberer{other, faulty, faulty, other} {
		n.send(1)
		n.awaitRead(n.sent)
	}
	if faulty.Reason().Words != "Internal server error" || other.Closed() {
		t.Errorf("the faulty connection closed with %q, and the other with %q", faulty.Reason().Words, other.Reason().Words)
	}
}

func TestWaitingToBeLetInIsNotSilenceInPlay(t *testing.T) {
	n := newNumberer(t, new(conn.Inbox), func(c *conn.Conn) { c.Age(conn.Timeout) })
	n.Age(time.Second)
	if n.Closed() {
		t.Errorf("closed with %q", n.Reason().Words)
	}
}
