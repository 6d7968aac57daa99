// Package dial is the client's end of a connection to a protocol 47 server.
// Every call blocks, for no longer than a time limit.
package dial

import (
	"bufio"
	"context"
	"crypto/cipher"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// DefaultTimeout limits connecting, and is the Timeout of a new Conn.
const DefaultTimeout = 20 * time.Second

// The ways in which a connection fails. A packet that does not decode is a
// wire.MalformedError instead.
var (
	ErrSilent = errors.New("the server did not answer")
	ErrClosed = errors.New("the server closed the connection")
)

// FrameError is a wire.MalformedError for bytes in which no packet could be made out.
type FrameError struct{ error }

func (e FrameError) Unwrap() error { return e.error }

// Tap is shown each packet (id and fields) before it is sent or decoded. The
// bytes are valid only during the call.
type Tap func(from packet.Side, data []byte)

// Conn is a connection to a server, which reads with vanilla's limits. Once logged
// in, one goroutine may send while another receives. Close interrupts both.
type Conn struct {
	Timeout time.Duration // for each send and each receive
	UUID    uuid.UUID     // the player's, once logged in
	Account *Account      // for online mode; set it before FinishLogin
	Tap     Tap           // may be nil; set it before the first packet

	socket    *net.TCPConn
	input     *bufio.Reader
	output    io.Writer // the socket, or a cipher before it
	host      string
	port      uint16
	frames    *wire.FrameReader
	inbound   *packet.Set // what the server may send in this phase
	decoder   packet.Decoder
	encoder   packet.Encoder
	threshold atomic.Int32 // for what is sent, which the receiver may change in play

	encrypt, decrypt cipher.Stream // nil in offline mode
}

// Open connects to HOST:PORT and sends nothing. The context limits only the connecting.
func Open(ctx context.Context, addr string) (*Conn, error) {
	host, portText, _ := net.SplitHostPort(addr)
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil {
		return nil, fmt.Errorf("the address %q is not HOST:PORT", addr)
	}
	dialer := net.Dialer{Timeout: DefaultTimeout}
	socket, err := dialer.DialContext(ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("cannot reach the server: %w", err)
	}
	input := bufio.NewReader(socket)
	c := &Conn{
		Timeout: DefaultTimeout,
		socket:  socket.(*net.TCPConn),
		input:   input,
		output:  socket,
		host:    host,
		port:    uint16(port),
		frames:  wire.NewFrameReader(input),
		inbound: packet.ServerLogin,
		decoder: packet.Decoder{Limits: wire.Vanilla},
	}
	c.threshold.Store(int32(wire.Uncompressed))
	return c, nil
}

// Raw is a connection for a caller that does its own reading and framing.
type Raw struct {
	Socket           *net.TCPConn
	Threshold        wire.Threshold
	Unread           []byte        // received and decrypted already
	Encrypt, Decrypt cipher.Stream // nil in offline mode
}

// Detach waits for the next frame to begin, and hands the connection over.
// After it only Close may be used.
func (c *Conn) Detach() (Raw, error) {
	err := c.frames.Wait()
	if err != nil {
		return Raw{}, c.explain(err)
	}
	unread, _ := c.input.Peek(c.input.Buffered())
	return Raw{c.socket, c.frames.Threshold, unread, c.encrypt, c.decrypt}, c.socket.SetDeadline(time.Time{})
}

// Close ends the connection at once.
func (c *Conn) Close() error { return c.socket.Close() }

// Hangup ends the connection in good order: it stops sending, and discards
// what arrives until the server closes its side too or the wait is over.
func (c *Conn) Hangup(wait time.Duration) error {
	if c.socket.CloseWrite() == nil && c.socket.SetReadDeadline(time.Now().Add(wait)) == nil {
		_, _ = io.Copy(io.Discard, c.socket) // any end will do
	}
	return c.Close()
}

// Send writes packets, in one write.
func (c *Conn) Send(packets ...packet.Packet) (err error) {
	var frames []byte
	c.encoder.Threshold = wire.Threshold(c.threshold.Load())
	for _, p := range packets {
		frames, err = c.encoder.AppendFrame(frames, p)
		if err != nil {
			return err
		}
		c.show(packet.Client, c.encoder.Last())
	}
	return c.SendRaw(frames)
}

func (c *Conn) show(from packet.Side, data []byte) {
	if c.Tap != nil {
		c.Tap(from, data)
	}
}

// SendRaw writes bytes without a frame. To have any bytes framed as a packet, Send
// a packet.Opaque.
func (c *Conn) SendRaw(data []byte) error {
	err := c.socket.SetWriteDeadline(time.Now().Add(c.Timeout))
	if err == nil {
		_, err = c.output.Write(data)
	}
	return c.explain(err)
}

// Receive reads the next packet. The connection outlives an ErrSilent, unless
// the server fell silent within a frame.
func (c *Conn) Receive() (packet.Packet, error) {
	err := c.socket.SetReadDeadline(time.Now().Add(c.Timeout))
	if err != nil {
		return nil, err
	}
	data, err := c.frames.Next()
	if errors.As(err, new(wire.MalformedError)) {
		return nil, FrameError{err}
	}
	if err != nil {
		return nil, c.explain(err)
	}
	c.show(packet.Server, data)
	p, err := c.decoder.Decode(c.inbound, data)
	compression, ok := p.(*packet.PlayCompression)
	if ok {
		c.frames.Threshold = wire.Threshold(compression.Threshold)
		c.threshold.Store(compression.Threshold)
	}
	return p, err
}

func (c *Conn) explain(err error) error {
	switch {
	case err == nil, errors.Is(err, net.ErrClosed), errors.As(err, new(wire.MalformedError)):
		return err
	case errors.Is(err, os.ErrDeadlineExceeded):
		return fmt.Errorf("%w within %v", ErrSilent, c.Timeout)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return ErrClosed
	default: // a reset or a broken pipe, which each system spells in its own way
		return fmt.Errorf("%w: %w", ErrClosed, err)
	}
}

func (c *Conn) handshake(next int32) *packet.Handshake {
	return &packet.Handshake{Protocol: packet.Protocol, Host: c.host, Port: c.port, Next: next}
}

// within runs an exchange that the end of the context interrupts.
func (c *Conn) within(ctx context.Context, exchange func() error) error {
	stop := context.AfterFunc(ctx, func() { _ = c.Close() })
	err := exchange()
	switch {
	case stop():
		return err
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return fmt.Errorf("%w in time", ErrSilent)
	default:
		return ctx.Err()
	}
}
