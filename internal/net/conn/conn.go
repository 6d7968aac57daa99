// Package conn is the server's end of a connection. Other goroutines read and
// write it, so that the game never waits for a socket: its own at first, and on
// Linux a pump that it shares with others once it is in play.
package conn

import (
	"bufio"
	"crypto/cipher"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"go.uber.org/zap"

	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/text"
)

const (
	// Timeout is how long a peer may send nothing, or accept nothing.
	Timeout = 30 * time.Second

	// linger is how long a closing connection has to deliver its last packets.
	linger = time.Second

	// Before play, the largest packet is a handshake with a host of 255 characters.
	maxEarlyPacket = 2048
	readBufferSize = 2048

	// A small send buffer lets the server notice a client that stopped reading.
	sendBufferSize = 256 << 10
)

// Phase is the part of the protocol that a connection is in.
type Phase uint8

// The phases.
const (
	Handshake Phase = iota
	Status
	Login
	Play
)

// Meter counts the bytes of many connections.
type Meter struct{ In, Out atomic.Int64 }

// Conn is one client's connection.
type Conn struct {
	// Out gathers packets until Flush. It belongs to the reading goroutine until
	// that hands the connection to the game.
	Out Batch
	// Meter may be set straight after Open.
	Meter *Meter

	socket net.Conn
	log    *zap.Logger
	remote atomic.Pointer[net.Addr]

	// Only whoever reads the socket uses these.
	input   *bufio.Reader
	frames  *wire.FrameReader
	decoder packet.Decoder
	decrypt cipher.Stream
	inbox   *Inbox
	partial []byte        // the start of a frame
	arrived time.Time     // of the bytes in hand, if the kernel has said
	doubt   time.Duration // how much earlier they may have come

	pumpDone chan struct{} // nil until a pump takes the socket, which closes it with that

	account    account // guarded by the Inbox
	turn       turn
	received   atomic.Int64 // play packets
	sent       int          // play packets
	silence    atomic.Int64 // a Duration since the last byte came
	stall      atomic.Int64 // a Duration since the peer last accepted bytes
	backlog    atomic.Int64 // bytes flushed and not yet written
	paused     atomic.Bool  // the Inbox has it wait, so its silence is not its own
	owesAnswer atomic.Bool  // to a keep-alive
	closed     atomic.Bool
	closing    chan struct{}
	writer     sync.WaitGroup

	mu            sync.Mutex
	queued, spare []byte
	scribe        scribe
	writing       bool // the scribe has been called, and is not done
	encrypt       cipher.Stream
	phase         Phase
	name          string // that the client has claimed
	threshold     wire.Threshold
	reason        kick.Reason
	refusal       *kick.Refusal
}

// Open takes over a socket. The caller's goroutine is the one that reads, and
// must end with Finish.
func Open(socket net.Conn, log *zap.Logger) *Conn {
	c := &Conn{Out: NewBatch(wire.Uncompressed), socket: socket, log: log, threshold: wire.Uncompressed, closing: make(chan struct{})}
	c.scribe = ownWriter{c}
	c.SetRemoteAddr(socket.RemoteAddr())
	if tcp, ok := socket.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(sendBufferSize) // the system's default will do otherwise
	}
	c.input = bufio.NewReaderSize(hearing{c}, readBufferSize)
	c.frames = wire.NewFrameReader(c.input)
	c.frames.Limit = maxEarlyPacket
	return c
}

type hearing struct{ c *Conn }

func (h hearing) Read(p []byte) (int, error) {
	n, err := h.c.socket.Read(p)
	return len(h.c.hear(p[:n])), err
}

// hear notes that the peer is alive, and decrypts its bytes in place.
func (c *Conn) hear(data []byte) []byte {
	c.silence.Store(0)
	if c.Meter != nil {
		c.Meter.In.Add(int64(len(data)))
	}
	if c.decrypt != nil {
		c.decrypt.XORKeyStream(data, data)
	}
	return data
}

// RemoteAddr is the peer's address.
func (c *Conn) RemoteAddr() net.Addr { return *c.remote.Load() }

// SetRemoteAddr replaces a proxy's address with that of the client behind it.
func (c *Conn) SetRemoteAddr(addr net.Addr) { c.remote.Store(&addr) }

// Input is the stream before any frame has been read, for what precedes the handshake.
func (c *Conn) Input() *bufio.Reader { return c.input }

// SetLimit changes the size of the largest packet that Read accepts.
func (c *Conn) SetLimit(bytes int) { c.frames.Limit = bytes }

// Encrypt turns on the ciphers, for all that follows the last packet read.
func (c *Conn) Encrypt(encrypt, decrypt cipher.Stream) {
	c.decrypt = decrypt
	c.mu.Lock()
	defer c.mu.Unlock()
	c.encrypt = encrypt
}

// FirstBytes waits for the first read and returns it without consuming it.
func (c *Conn) FirstBytes() ([]byte, error) {
	if err := c.frames.Wait(); err != nil {
		return nil, err
	}
	return c.input.Peek(c.input.Buffered())
}

// Read waits for a packet of a set.
func (c *Conn) Read(set *packet.Set) (packet.Packet, error) {
	data, err := c.frames.Next()
	if err != nil {
		return nil, err
	}
	return c.decoder.Decode(set, data)
}

// ReadFrame waits for a packet, and returns its id and fields undecoded.
func (c *Conn) ReadFrame() ([]byte, error) { return c.frames.Next() }

// Enter moves on to the status or login phase.
func (c *Conn) Enter(phase Phase) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.phase = phase
}

// SetName notes the name that the client claims, for the log.
func (c *Conn) SetName(name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.name = name
}

// Playing reports whether the login is over.
func (c *Conn) Playing() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.phase == Play
}

// BeginPlay ends the login: Set Compression if it is on, then Login Success.
func (c *Conn) BeginPlay(threshold wire.Threshold, success *packet.LoginSuccess) {
	if threshold >= 0 {
		c.Out.Add(&packet.SetCompression{Threshold: int32(threshold)})
	}
	c.Out.encoder.Threshold = threshold
	c.Out.Add(success)

	// A kick from another goroutine must see the phase that the queued bytes end in.
	c.mu.Lock()
	defer c.mu.Unlock()
	c.phase, c.threshold = Play, threshold
	c.silence.Store(0) // the client was waiting for this
	if !c.Closed() {
		c.queue(c.Out.frames)
	}
	c.Out.Reset()
}

// TimeAnswer says that a keep-alive is about to be flushed, so that the arrival of its answer is dated well.
func (c *Conn) TimeAnswer() { c.owesAnswer.Store(true) }

// Counts returns the play packets received and flushed so far.
func (c *Conn) Counts() (in, out int) { return int(c.received.Load()), c.sent }

// Age tells the connection that time has passed, and closes it if the peer has
// been silent, or has not read, for too long. Time that is not told does not count.
func (c *Conn) Age(elapsed time.Duration) {
	// A slow reader cannot answer a keep-alive that it has yet to come to.
	excused := c.paused.Load() || c.Backlog() >= SceneryLoad/2
	if !excused && time.Duration(c.silence.Add(int64(elapsed))) > Timeout {
		c.Kick(kick.Timeout.Saying("Timed out"))
	}
	if c.Backlog() > 0 && time.Duration(c.stall.Add(int64(elapsed))) > Timeout {
		c.Kick(kick.SlowReader.Saying("The client stopped reading"))
	}
}

// Kick sends the reason after what has been flushed, logs it, and closes.
// Any goroutine may call it; only the first reason counts.
func (c *Conn) Kick(reason kick.Reason) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.Closed() {
		return
	}
	player := zap.Skip()
	if c.name != "" {
		player = zap.String("player", c.name)
	}
	c.log.Info("closing a connection", player, zap.Stringer("address", c.RemoteAddr()), zap.String("reason", reason.Words))
	farewell := NewBatch(c.threshold)
	words := packet.ChatOf(text.Of(reason.Words))
	switch c.phase {
	case Handshake, Login:
		farewell.Add(&packet.LoginDisconnect{Reason: words})
	case Play:
		farewell.Add(&packet.Disconnect{Reason: words})
	case Status: // this phase has no packet for it
	}
	c.queue(farewell.frames)
	c.close(reason)
}

// Close delivers what has been flushed, and closes.
func (c *Conn) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.Closed() {
		c.close(kick.None.Saying("Disconnected"))
	}
}

func (c *Conn) close(reason kick.Reason) {
	c.reason = reason
	c.closed.Store(true)
	close(c.closing)
	_ = c.socket.SetDeadline(time.Now().Add(linger)) // a pump keeps its own time
	c.wakeWriter()
}

// Closed reports whether the connection has been closed from either side.
func (c *Conn) Closed() bool { return c.closed.Load() }

// Reason says why the connection closed.
func (c *Conn) Reason() kick.Reason {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.reason
}

// Finish releases the connection, given the error that ended its reading.
func (c *Conn) Finish(err error) {
	c.kickIfMalformed(err)
	c.Close()
	// Closing with unread input resets the connection, which can cost the peer
	// our last packet. The deadline set by close ends this.
	_, _ = io.Copy(io.Discard, c.socket)
	c.writer.Wait()
	_ = c.socket.Close()
}
