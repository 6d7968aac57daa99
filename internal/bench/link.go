package bench

import (
	"context"
	"crypto/cipher"
	"errors"
	"slices"

	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

const (
	readSize  = 2 << 20
	maxUnsent = 1 << 20
)

var errNotRead = errors.New("the server has stopped reading")

// link is a bot's connection in play.
type link struct {
	socket           *socket
	encoder          packet.Encoder
	encrypt, decrypt cipher.Stream // nil in offline mode

	partial []byte // the start of a frame whose end has not come
	queued  []byte // since the last flush
	unsent  []byte // encrypted, and waiting for room in the socket
	fault   error  // why the bot cannot go on, which the next flush returns
}

// buffers serve every link in turn, so that a bot holds little memory.
type buffers struct {
	plain  []byte // has room for the longest frame and a read
	sealed []byte
}

func newBuffers() *buffers {
	return &buffers{plain: make([]byte, wire.MaxFrame+2*readSize), sealed: make([]byte, readSize)}
}

// logIn blocks until the server has begun to send the packets of play.
func logIn(ctx context.Context, addr, name string, account *dial.Account) (*link, error) {
	conn, err := dial.JoinAs(ctx, addr, name, account)
	if err != nil {
		return nil, err
	}
	stop := context.AfterFunc(ctx, func() { _ = conn.Close() })
	raw, err := conn.Detach()
	stop()
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	l := &link{encrypt: raw.Encrypt, decrypt: raw.Decrypt, partial: raw.Unread}
	l.encoder.Threshold = raw.Threshold
	l.socket, err = newSocket(raw.Socket)
	return l, err
}

// receive reads once, and returns the bytes that are still to be handled and how many of them are new.
func (l *link) receive(b *buffers) (data []byte, fresh int, err error) {
	kept := copy(b.plain, l.partial)
	if l.decrypt == nil {
		fresh, err = l.socket.read(b.plain[kept:][:readSize])
	} else {
		fresh, err = l.socket.read(b.sealed)
		l.decrypt.XORKeyStream(b.plain[kept:], b.sealed[:fresh])
	}
	return b.plain[:kept+fresh], fresh, err
}

// keep holds the start of a frame until the next receive.
func (l *link) keep(partial []byte) { l.partial = append(l.partial[:0], partial...) }

func (l *link) send(p packet.Packet) {
	var err error
	l.queued, err = l.encoder.AppendFrame(l.queued, p)
	if err != nil {
		l.fault = err
	}
}

// flush writes once, and returns how many bytes left.
func (l *link) flush() (int, error) {
	if l.encrypt != nil {
		l.encrypt.XORKeyStream(l.queued, l.queued)
	}
	l.unsent, l.queued = append(l.unsent, l.queued...), l.queued[:0]
	switch {
	case len(l.unsent) == 0 || l.fault != nil:
		return 0, l.fault
	case len(l.unsent) > maxUnsent:
		return 0, errNotRead
	}
	n, err := l.socket.write(l.unsent)
	l.unsent = slices.Delete(l.unsent, 0, n)
	return n, err
}
