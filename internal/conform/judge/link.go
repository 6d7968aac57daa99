package judge

import (
	"crypto/cipher"
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"time"

	"mc47/internal/conform/session"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/text"
)

const (
	// backlog is how many packets may wait for the judge. The rest wait in the socket.
	backlog = 2048
	// farewell is how long a client gets to read its kick, which a reset could lose.
	farewell = time.Second
)

var (
	errClosed      = errors.New("it closed the connection")
	errUnread      = errors.New("it stopped reading")
	errBrokenFrame = errors.New("it sent a frame that cannot be read")
)

// link is the server's end of a connection. It leaves all decoding to the session's watcher,
// and framing to nobody else, so that a scene can cut frames where it likes.
type link struct {
	socket  net.Conn
	session *session.Connection
	timeout time.Duration // for a write, and for a read during the login
	name    string

	input  io.Reader
	output io.Writer
	unread []byte
	buffer [4096]byte

	arrived chan session.Entry // from the start of play; closed once err is set
	err     error
	reading sync.WaitGroup
}

func newLink(socket net.Conn, connection *session.Connection, timeout time.Duration) *link {
	return &link{
		socket: socket, session: connection, timeout: timeout, input: socket, output: socket,
		arrived: make(chan session.Entry, backlog),
	}
}

// fill waits for more bytes.
func (l *link) fill() error {
	n, err := l.input.Read(l.buffer[:])
	l.unread = append(l.unread, l.buffer[:n]...)
	switch {
	case n > 0 || err == nil:
		return nil
	case errors.Is(err, os.ErrDeadlineExceeded):
		return silence(l.timeout)
	}
	return errClosed
}

// next reads a packet, which need not decode.
func (l *link) next() (session.Entry, error) {
	for {
		data, size, err := l.session.Threshold().Cut(l.unread)
		if err != nil {
			return l.session.SeeBrokenFrame(packet.Client, err), errBrokenFrame
		}
		l.unread = l.unread[size:]
		if data != nil {
			return l.session.See(packet.Client, data), nil
		}
		if size == 0 {
			err = l.fill()
		}
		if err != nil {
			return session.Entry{}, err
		}
	}
}

// listen passes on all that the client sends from now on.
func (l *link) listen() {
	_ = l.socket.SetReadDeadline(time.Time{}) // a closed socket shows in the read
	l.reading.Go(func() {
		defer close(l.arrived)
		for l.err == nil {
			var entry session.Entry
			entry, l.err = l.next()
			if entry.Packet != nil {
				l.arrived <- entry
			}
		}
	})
}

// frame shows the session a packet (id and fields), which the caller then has to write.
func (l *link) frame(data []byte) (frame []byte, line int) {
	frame = l.session.Threshold().AppendFrame(nil, data)
	return frame, l.session.See(packet.Server, data).Line
}

// encode is for the judge's own packets, which break no limit.
func encode(p packet.Packet) []byte {
	c := wire.Writer(nil)
	c.VarInt(new(p.ID()))
	p.Fields(&c)
	return c.Bytes()
}

// frames is frame for several packets.
func (l *link) frames(packets ...packet.Packet) (frames []byte) {
	for _, p := range packets {
		frame, _ := l.frame(encode(p))
		frames = append(frames, frame...)
	}
	return frames
}

func (l *link) send(packets ...packet.Packet) error { return l.write(l.frames(packets...)) }

func (l *link) write(data []byte) error {
	_ = l.socket.SetWriteDeadline(time.Now().Add(l.timeout)) // a closed socket shows in the write
	_, err := l.output.Write(data)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, os.ErrDeadlineExceeded):
		return errUnread
	}
	return errClosed
}

func (l *link) encrypt(encrypt, decrypt cipher.Stream) {
	decrypt.XORKeyStream(l.unread, l.unread)
	l.input = cipher.StreamReader{S: decrypt, R: l.socket}
	l.output = cipher.StreamWriter{S: encrypt, W: l.socket}
}

// kick leaves words on the screen of a client in play, and closes.
func (l *link) kick(words string) {
	_ = l.send(&packet.Disconnect{Reason: packet.ChatOf(text.Of(words))}) // it may have gone
	l.hangUp()
	l.drain()
}

// hangUp stops sending, and gives the client a moment to close too.
func (l *link) hangUp() {
	_ = l.socket.(*net.TCPConn).CloseWrite() // both fail only on a closed socket
	_ = l.socket.SetReadDeadline(time.Now().Add(farewell))
}

// close ends a connection in play. What had arrived is still shown to the session.
func (l *link) close() {
	_ = l.socket.Close() // it fails only if it is closed already
	l.drain()
}

func (l *link) drain() {
	for range l.arrived {
	}
	l.reading.Wait()
	_ = l.socket.Close()
}
