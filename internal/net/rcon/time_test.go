package rcon

import (
	"errors"
	"io"
	"net"
	"os"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"mc47/internal/net/limit"
)

// These tests run over pipes on synctest's clock, so no real time passes.

type pipeListener struct {
	conns  chan net.Conn
	faults chan error
	closed chan struct{}
}

func startOnPipes(t *testing.T, run func(string) string) pipeListener {
	l := pipeListener{make(chan net.Conn), make(chan error), make(chan struct{})}
	serve(t.Context(), t, l, run)
	return l
}

func (l pipeListener) Addr() net.Addr { return nil }
func (l pipeListener) Close() error   { close(l.closed); return nil }
func (l pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case err := <-l.faults:
		return nil, err
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l pipeListener) connect() *Client {
	ours, theirs := net.Pipe()
	l.conns <- theirs
	return &Client{conn: ours}
}

func (l pipeListener) login(t *testing.T) *Client {
	t.Helper()
	c := l.connect()
	if err := c.login(t.Context(), password); err != nil {
		t.Fatal(err)
	}
	return c
}

func expectHangUpAfter(t *testing.T, c *Client, want time.Duration) {
	t.Helper()
	began := time.Now()
	if data := must(io.ReadAll(c.conn)); len(data) > 0 || time.Since(began) != want {
		t.Errorf("got %q and a hang-up after %v, want nothing after %v", data, time.Since(began), want)
	}
}

func TestOnlyStrangersTimeOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := startOnPipes(t, func(line string) string { time.Sleep(runTimeout - time.Second); return line })
		c := l.login(t)
		expectHangUpAfter(t, l.connect(), loginTimeout)
		time.Sleep(24 * time.Hour)
		expectReply(t, c, "slow", "slow")
	})
}

func TestClientThatDoesNotReadIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := startOnPipes(t, echo).login(t)
		must(c.send(typeCommand, "list"))
		time.Sleep(writeTimeout + time.Millisecond)
		expectHangUpAfter(t, c, 0)
	})
}

func TestRunGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := startOnPipes(t, func(line string) string { time.Sleep(runTimeout + time.Second); return line }).login(t)
		if _, err := c.Run("first"); !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		if reply, err := c.Run("second"); err == nil {
			t.Errorf("the next command got %q", reply)
		}
	})
}

func TestLongestIdleClientMakesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := startOnPipes(t, echo)
		busy, idlest, idle := l.login(t), l.login(t), l.login(t)
		for range limit.SideSockets() - 3 {
			l.login(t)
		}
		expectReply(t, busy, "list", "list")
		expectReply(t, l.login(t), "list", "list")
		expectHangUpAfter(t, idlest, 0)
		expectReply(t, busy, "list", "list")
		expectReply(t, idle, "list", "list")
	})
}

func TestStrangersPushOutOnlyEachOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := startOnPipes(t, echo)
		operator, stranger := l.login(t), l.connect()
		for range 3 * limit.SideSockets() {
			l.connect()
		}
		expectHangUpAfter(t, stranger, 0)
		expectReply(t, operator, "list", "list")
		expectReply(t, l.login(t), "list", "list")
	})
}

func TestAcceptBacksOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, began := startOnPipes(t, echo), time.Now()
		for range 20 {
			l.faults <- syscall.EMFILE
		}
		expectReply(t, l.login(t), "list", "list")
		if waited := time.Since(began); waited < 10*maxBackoff || waited > 20*maxBackoff {
			t.Errorf("20 faults took %v", waited)
		}
	})
}

// remote is a connection that seems to come from an address.
type remote struct {
	net.Conn
	ip string
}

func (r remote) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.ParseIP(r.ip)} }

func (l pipeListener) connectFrom(ip string) *Client {
	ours, theirs := net.Pipe()
	l.conns <- remote{theirs, ip}
	return &Client{conn: ours}
}

func TestGuessesAreLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := startOnPipes(t, echo)
		expect := func(ip, guess string, want error) {
			t.Helper()
			c := l.connectFrom(ip)
			defer c.Close()
			if err := c.login(t.Context(), guess); !errors.Is(err, want) {
				t.Errorf("%s tried %q and got %v, want %v", ip, guess, err, want)
			}
		}
		for range guessBurst {
			expect("10.0.0.9", password, nil)
			expect("10.0.0.9", "guess", ErrPassword)
			expect("127.0.0.1", "guess", ErrPassword)
		}
		expect("10.0.0.9", password, ErrPassword)
		expect("10.0.0.8", password, nil)
		expect("127.0.0.1", password, nil)
		time.Sleep(guessPeriod + time.Second)
		expect("10.0.0.9", password, nil)
	})
}

func TestOneAddressCannotTakeEverySeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := startOnPipes(t, echo)
		other := l.connect()
		var flood []*Client
		for range 2 * limit.SideSockets() {
			flood = append(flood, l.connectFrom("10.0.0.9"))
		}
		for _, c := range flood[:len(flood)-maxPerAddress] {
			expectHangUpAfter(t, c, 0)
		}
		expectHangUpAfter(t, other, loginTimeout)
	})
}
