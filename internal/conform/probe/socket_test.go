package probe

import (
	"bufio"
	"context"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

func TestSocketsDeliverAllUpToAKick(t *testing.T) {
	t.Parallel()
	p := newPeer(t)
	p.command("tick unfreeze") // for the login, which blocks
	ticks := make(chan time.Time)
	close(ticks)
	l := newSockets(t.Context(), Options{Addr: p.addr, Timeout: time.Minute, Log: session.NewLog(session.Options{})}, ticks)
	defer l.close()
	expect.NoError(t, l.join(walker))

	l.send(walker, []packet.Packet{&packet.Say{Message: "§"}})
	var got []packet.Packet
	var ended error
	for ended == nil {
		expect.NoError(t, l.tick())
		p.command("tick step")
		var packets []packet.Packet
		packets, ended = l.take(walker)
		got = append(got, packets...)
	}
	if len(got) < 2 || kindOf(got[0]) != "S01" || kindOf(got[len(got)-1]) != "S40" {
		t.Errorf("got %d packets and %v, want all from the S01 to the kick", len(got), ended)
	}
}

func TestRealServerPassesTheListing(t *testing.T) {
	t.Parallel()
	results := allVerdicts()
	expect.NoError(t, probeListing(t.Context(), Options{Addr: newPeer(t).addr, Timeout: time.Minute, Log: results.log}, results))
	expect.Equal(t, "results", len(results.results), 2)
	for _, result := range results.results {
		expect.Equal(t, result.Rule, result.Status, report.Passed)
	}
}

// script is a server that does no more than a test needs. Its zero parts hang up.
type script struct {
	status  string
	pong    int64 // added to the ping
	legacy  string
	listing []packet.Packet // in place of the status and the pong
	login   []packet.Packet
	raw     string // after those
	silent  bool
}

func (s script) serve(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	expect.NoError(t, err)
	var serving sync.WaitGroup
	t.Cleanup(func() { _ = listener.Close(); serving.Wait() })
	serving.Go(func() {
		for socket, err := listener.Accept(); err == nil; socket, err = listener.Accept() {
			serving.Go(func() { s.answer(socket) })
		}
	})
	return listener.Addr().String()
}

func (s script) answer(socket net.Conn) {
	in := bufio.NewReader(socket)
	defer socket.Close()
	defer func() { _, _ = io.Copy(io.Discard, in) }()
	threshold := wire.Uncompressed
	write := func(packets ...packet.Packet) {
		for _, p := range packets {
			_, _ = socket.Write(threshold.AppendFrame(nil, watchtest.Step{Packet: p}.Bytes()))
			switch p := p.(type) {
			case *packet.SetCompression:
				threshold = wire.Threshold(p.Threshold)
			case *packet.PlayCompression:
				threshold = wire.Threshold(p.Threshold)
			}
		}
	}
	first, err := in.Peek(1)
	if err != nil || s.silent {
		return
	}
	if first[0] == 0xFE {
		_, _ = io.WriteString(socket, s.legacy)
		_ = socket.(*net.TCPConn).CloseWrite()
		return
	}
	handshake, _ := wire.NewFrameReader(in).Next()
	switch {
	case len(handshake) == 0 || handshake[len(handshake)-1] != packet.NextStatus:
		write(s.login...)
		_, _ = io.WriteString(socket, s.raw)
	case s.listing != nil:
		write(s.listing...)
	default:
		write(&packet.StatusResponse{JSON: s.status}, &packet.Ping{Time: packet.Protocol + s.pong})
	}
}

func statusOf(protocol int) string {
	return fmt.Sprintf(`{"version":{"name":"other","protocol":%d}}`, protocol)
}

func TestListingRulesFail(t *testing.T) {
	t.Parallel()
	legacy := func(text string) string { return string(appendLegacyText([]byte{0xFF}, text)) }
	for _, c := range []struct {
		server         script
		rule, observed string
	}{
		{script{status: statusOf(47), pong: 1}, "status", "was answered with"},
		{script{status: `{}`}, "status", "without a protocol"},
		{script{status: `{`}, "status", "JSON"},
		{script{status: statusOf(47)}, "legacy-ping", "without a whole reply"},
		{script{status: statusOf(47), legacy: "HTTP/1.1 400"}, "legacy-ping", "starts with 48"},
		{script{status: statusOf(47), legacy: legacy("motd§0§20")}, "legacy-ping", `for FE 01, "motd§0§20"`},
		{script{status: statusOf(47), legacy: legacy("§1\x00127\x001.8.9\x00motd\x000\x0020")}, "legacy-ping", "for FE, "},
	} {
		results := allVerdicts()
		expect.NoError(t, probeListing(t.Context(), Options{Addr: c.server.serve(t), Timeout: time.Minute, Log: results.log}, results))
		for _, got := range results.results {
			if got.Rule == c.rule && (got.Status != report.Failed || !strings.Contains(got.Observed, c.observed)) {
				t.Errorf("want a failure that says %q, got %+v", c.observed, got)
			}
		}
	}
}

// deafAddress is the near end of a connection. A port that was only closed could go to another test's server.
func deafAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	expect.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	conn, err := net.Dial("tcp", listener.Addr().String())
	expect.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn.LocalAddr().String()
}

func TestRunNamesWhyItCannotRun(t *testing.T) {
	t.Parallel()
	key, err := x509.MarshalPKIXPublicKey(&watchtest.Key().PublicKey)
	expect.NoError(t, err)
	online := script{status: statusOf(47), login: []packet.Packet{&packet.EncryptionRequest{PublicKey: key}}}
	cases := map[string]Options{
		"is not HOST:PORT":    {Addr: "localhost", Timeout: time.Minute},
		"cannot reach":        {Addr: deafAddress(t), Timeout: time.Minute},
		"speaks protocol 340": {Addr: script{status: statusOf(340)}.serve(t), Timeout: time.Minute},
		"online mode":         {Addr: online.serve(t), Timeout: time.Minute},
		"sent no status":      {Addr: script{silent: true}.serve(t), Timeout: 200 * time.Millisecond},
		"is not 1 to 15":      {Name: "a b", Timeout: time.Minute},
	}
	for cause, options := range cases {
		options.Log = session.NewLog(session.Options{})
		err := Run(context.Background(), options, report.New("test", io.Discard))
		if err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "\n") {
			t.Errorf("want one line that says %q, got %v", cause, err)
		}
	}
}

func FuzzLegacyReply(f *testing.F) {
	f.Add(appendLegacyText([]byte{0xFF}, "motd§0§20"))
	f.Fuzz(func(t *testing.T, data []byte) {
		reply, err := readLegacyReply(strings.NewReader(string(data)))
		if err == nil && len([]rune(reply)) > len(data)/2 {
			t.Errorf("%d bytes gave %q", len(data), reply)
		}
	})
}
