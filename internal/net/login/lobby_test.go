package login_test

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"runtime"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/net/conn"
	"mc47/internal/net/dial"
	"mc47/internal/net/login"
	"mc47/internal/net/packet"
	"mc47/internal/net/peers"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// door is a lobby on a loopback port, with the test in the place of the game.
type door struct {
	*login.Lobby
	t        *testing.T
	logs     *observer.ObservedLogs
	listener *listener
}

// listener can make its peers seem to come from any address.
type listener struct {
	net.Listener
	peer      net.Addr      // nil for the true one
	accepting chan struct{} // a token for each call of Accept
}

type disguised struct {
	net.Conn
	peer net.Addr
}

func (d disguised) RemoteAddr() net.Addr { return d.peer }

func (l *listener) Accept() (net.Conn, error) {
	l.accepting <- struct{}{}
	socket, err := l.Listener.Accept()
	if err == nil && l.peer != nil {
		socket = disguised{socket, l.peer}
	}
	return socket, err
}

func newDoor(t *testing.T, options login.Options, peer net.Addr) *door {
	inner, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	core, logs := observer.New(zap.InfoLevel)
	d := &door{login.NewLobby(options, zap.New(core)), t, logs, &listener{inner, peer, make(chan struct{}, 1)}}
	d.SetStatus(login.Status{Description: "Grüße 😀", Players: login.Players{Max: 20, Online: 3}})
	served := make(chan struct{})
	go func() {
		defer close(served)
		d.Serve(d.listener)
	}()
	<-d.listener.accepting
	t.Cleanup(func() {
		inner.Close()
		<-served
	})
	return d
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// dial returns once the lobby knows of the connection.
func (d *door) dial(packets ...packet.Packet) *dial.Conn {
	d.t.Helper()
	c, err := watchtest.Open(d.t, d.listener.Addr().String())
	must(d.t, err)
	d.t.Cleanup(func() { c.Close() })
	<-d.listener.accepting
	must(d.t, c.Send(packets...))
	return c
}

// exchange writes bytes, and reads until the lobby closes.
func (d *door) exchange(request string) []byte {
	d.t.Helper()
	socket, err := net.Dial("tcp", d.listener.Addr().String())
	must(d.t, err)
	defer socket.Close()
	<-d.listener.accepting
	must(d.t, socket.SetDeadline(time.Now().Add(dial.DefaultTimeout)))
	_, err = io.WriteString(socket, request)
	must(d.t, err)
	reply, err := io.ReadAll(socket)
	must(d.t, err)
	return reply
}

func (d *door) awaitRequests(n int) {
	d.t.Helper()
	for deadline := time.Now().Add(dial.DefaultTimeout); d.Waiting() < n; runtime.Gosched() {
		if time.Now().After(deadline) {
			d.t.Fatalf("%d logins wait, want %d; the log has %v", d.Waiting(), n, d.logs.All())
		}
	}
}

// wantRefusal checks that a reason with these words is sent and logged.
func (d *door) wantRefusal(c *dial.Conn, words string) {
	d.t.Helper()
	err := c.FinishLogin()
	refusal, ok := errors.AsType[dial.RefusedError](err)
	if !ok || !strings.Contains(refusal.Reason, words) {
		d.t.Fatalf("the login ended with %v, want a refusal with %q", err, words)
	}
	if d.logs.FilterField(zap.String("reason", refusal.Reason)).Len() == 0 {
		d.t.Errorf("%q was not logged", refusal.Reason)
	}
}

func wantClosed(t *testing.T, c *dial.Conn) {
	t.Helper()
	if p, err := c.Receive(); !errors.Is(err, dial.ErrClosed) {
		t.Errorf("got %+v, %v; want the connection closed", p, err)
	}
}

func hello(next int32) *packet.Handshake {
	return &packet.Handshake{Protocol: packet.Protocol, Host: "localhost", Next: next}
}

func start(name string) []packet.Packet {
	return []packet.Packet{hello(packet.NextLogin), &packet.LoginStart{Name: name}}
}

func TestRequestsAreHandedOverOldestFirst(t *testing.T) {
	d := newDoor(t, login.Options{}, nil)
	names := []string{"Apple", "Ünï_cödé", strings.Repeat("😀", 8)}
	for i, name := range names {
		d.dial(start(name)...)
		d.awaitRequests(i + 1)
	}
	for i, r := range d.TakeRequests() {
		if r.Name != names[i] || r.UUID.Version() != 3 {
			t.Errorf("request %d is %s with UUID %v, want %s with one of version 3", i, r.Name, r.UUID, names[i])
		}
	}
	if again := d.TakeRequests(); len(again) > 0 {
		t.Errorf("%v were handed over twice", again)
	}
}

func TestOnlyLocalPeersMayLogIn(t *testing.T) {
	local := map[string]bool{
		"127.0.0.1": true, "::1": true, "10.1.2.3": true, "172.31.0.1": true, "192.168.1.20": true,
		"::ffff:192.168.1.20": true, "fd00::1": true, "fe80::1%eth0": true,
		"203.0.113.7": false, "172.32.0.1": false, "::ffff:203.0.113.7": false, "2001:db8::1": false,
	}
	for ip, isLocal := range local {
		t.Run(ip, func(t *testing.T) {
			peer := net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(ip), 1234))
			d := newDoor(t, login.Options{}, peer)
			if c := d.dial(start("A")...); isLocal {
				d.awaitRequests(1)
			} else {
				d.wantRefusal(c, "allow-public-peers")
			}
			_, err := d.dial(hello(packet.NextStatus), &packet.StatusRequest{}).ReceiveStatus()
			must(t, err)

			open := newDoor(t, everyone, peer)
			open.dial(start("A")...)
			open.awaitRequests(1)
		})
	}
}

var everyone = login.Options{Peers: peers.Rule{Everyone: true}}

func TestATunnelDoesNotMakeStrangersLocal(t *testing.T) {
	through := func(host string) []packet.Packet {
		return []packet.Packet{&packet.Handshake{Protocol: packet.Protocol, Host: host, Next: packet.NextLogin}, &packet.LoginStart{Name: "A"}}
	}
	d := newDoor(t, login.Options{Peers: peers.Rule{Hosts: []string{"den.example"}}}, nil)
	for _, host := range []string{"tunnel.example", "203.0.113.9", "tunnel.example\x00FML\x00", "tunnel.example\x00.local"} {
		d.wantRefusal(d.dial(through(host)...), "allowed-peers")
	}
	d.dial(through("den.example\x00FML\x00")...)
	d.awaitRequests(1)

	afar := newDoor(t, login.Options{Peers: peers.Rule{Hosts: []string{"den.example"}}}, from("203.0.113.7"))
	afar.wantRefusal(afar.dial(through("den.example")...), "Your address is not local")
}

func TestANameCannotBeASelector(t *testing.T) {
	d := newDoor(t, login.Options{}, nil)
	for _, name := range []string{"@a", "@p", "@r", "@e", "@a[r=9]", "@e["} {
		d.wantRefusal(d.dial(start(name)...), "selector")
	}
	d.dial(start("@alice")...)
	d.awaitRequests(1)
}

func TestLoginMustFinishWithin600Ticks(t *testing.T) {
	d := newDoor(t, login.Options{}, nil)
	mute, halfway, late := d.dial(), d.dial(hello(packet.NextLogin)), d.dial(hello(packet.NextLogin))
	for range 600 {
		d.Tick()
	}
	if d.logs.Len() > 0 {
		t.Fatalf("too early: %v", d.logs.All())
	}
	must(t, late.Send(&packet.LoginStart{Name: "A"}))
	d.awaitRequests(1)
	d.Tick()
	if admitted := d.TakeRequests()[0].Conn; admitted.Closed() {
		t.Errorf("a login that came in time was closed: %s", admitted.Reason())
	}
	d.wantRefusal(mute, "Took too long to log in")
	d.wantRefusal(halfway, "Took too long to log in")
}

func TestSilenceTimesOutBeforePlayToo(t *testing.T) {
	d := newDoor(t, login.Options{}, nil)
	mute := d.dial()
	d.Age(conn.Timeout + time.Second)
	d.wantRefusal(mute, "Timed out")
	wantClosed(t, mute)
}

func TestClosingTheListenerKicksEveryone(t *testing.T) {
	d := newDoor(t, login.Options{}, nil)
	mute, waiting := d.dial(), d.dial(start("A")...)
	d.awaitRequests(1)
	d.listener.Close()
	d.wantRefusal(mute, "Server closed")
	d.wantRefusal(waiting, "Server closed")
}

func TestBadStartsAreRefused(t *testing.T) {
	handshake := hello(packet.NextLogin)
	rawName := func(name string) packet.Packet { return &packet.Opaque{Data: append([]byte{byte(len(name))}, name...)} }
	tests := []struct {
		name    string
		packets []packet.Packet
		raw     string
		want    string
	}{
		{"a long frame length", nil, "\x80\x80\x80\x80\x01", "over 3 bytes"},
		{"a huge frame, not yet sent", nil, "\xFF\xFF\x7F", "2097151 bytes"},
		{"a web browser", nil, "GET / HTTP/1.1\r\n" + strings.Repeat("Host: localhost\r\n", 5), "no handshake packet 0x45"},
		{"a short handshake", []packet.Packet{&packet.Opaque{Data: []byte{47}}}, "", "handshake packet 0x00"},
		{"an unknown next state", []packet.Packet{hello(3)}, "", "state 3"},
		{"an unasked encryption response", []packet.Packet{handshake, &packet.EncryptionResponse{}}, "", "out of turn"},
		{"a play packet", []packet.Packet{handshake, &packet.Swing{}}, "", "no login packet 0x0A"},
		{"a second login start", append(start("A"), &packet.LoginStart{Name: "B"}), "", "before the login was complete"},
		{"a name of 17", []packet.Packet{handshake, rawName("abcdefghijklmnopq")}, "", "17 characters"},
		{"a name of 9 emoji", []packet.Packet{handshake, rawName(strings.Repeat("😀", 9))}, "", "18 characters"},
		{"no name", start(""), "", "A name must"},
		{"a space", start("a b"), "", "A name must"},
		{"a colour code", start("§cA"), "", "A name must"},
		{"a line break", start("a\nb"), "", "A name must"},
		{"broken UTF-8", start("a\xFF"), "", "A name must"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			d := newDoor(t, login.Options{}, nil)
			c := d.dial(test.packets...)
			must(t, c.SendRaw([]byte(test.raw)))
			d.wantRefusal(c, test.want)
			wantClosed(t, c)
		})
	}
}
