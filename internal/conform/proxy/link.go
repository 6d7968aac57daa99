package proxy

import (
	"bytes"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"mc47/internal/conform/session"
	"mc47/internal/net/packet"
)

// linger is how long one side may go on sending once the other has closed.
const linger = time.Second

// link is one client's connection to the server.
type link struct {
	session *session.Connection

	begun     atomic.Bool // the client has sent something
	pinging   atomic.Bool
	online    atomic.Bool // the server has asked for encryption
	encrypted atomic.Bool
	legacy    atomic.Bool // it is a ping from before frames were invented

	closing  sync.Once
	closedBy packet.Side
}

// relay shows each packet to the session before its last byte is passed on, so
// that no answer can overtake it.
func (l *link) relay(from packet.Side, source, target *net.TCPConn) {
	_, _ = io.Copy(target, io.TeeReader(source, &splitter{link: l, from: from})) // any end will do
	l.closing.Do(func() { l.closedBy = from })
	_ = target.CloseWrite()
	_ = target.SetDeadline(time.Now().Add(linger))
}

// splitter cuts one direction's bytes into packets.
type splitter struct {
	*link
	from    packet.Side
	lost    bool   // a frame was broken, so nobody knows where the next begins
	partial []byte // the start of a frame
}

func (s *splitter) Write(data []byte) (int, error) {
	first := s.from == packet.Client && !s.begun.Swap(true)
	if first && isLegacyPing(data) {
		s.legacy.Store(true)
	}
	if s.readable() {
		s.partial = s.cut(append(s.partial, data...))
	}
	return len(data), nil
}

func isLegacyPing(first []byte) bool {
	start := []byte{0xFE, 0x01, 0xFA}
	return bytes.HasPrefix(start, first) || bytes.HasPrefix(first, start)
}

func (s *splitter) readable() bool { return !s.lost && !s.encrypted.Load() && !s.legacy.Load() }

// cut shows the whole frames that data starts with, and returns the rest.
func (s *splitter) cut(data []byte) []byte {
	for s.readable() {
		contents, size, err := s.session.Threshold().Cut(data)
		switch {
		case err != nil:
			s.session.SeeBrokenFrame(s.from, err)
			s.lost = true
		case size == 0:
			return data
		case contents != nil:
			s.follow(s.session.See(s.from, contents).Packet)
		}
		data = data[size:]
	}
	return nil
}

func (s *splitter) follow(p packet.Packet) {
	switch p := p.(type) {
	case *packet.Handshake:
		s.pinging.Store(p.Next == packet.NextStatus)
	case *packet.EncryptionRequest:
		s.online.Store(true)
	case *packet.EncryptionResponse:
		s.encrypted.Store(s.online.Load())
	}
}
