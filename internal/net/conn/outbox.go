package conn

import (
	"net"
	"slices"

	"go.uber.org/zap"

	"mc47/internal/net/cfb8"
	"mc47/internal/net/kick"
	"mc47/internal/prefetch"
)

const (
	// MaxBacklog is more than a crowd of 1,000 sends a client in 30 seconds.
	MaxBacklog = 16 << 20

	// writePiece bounds one write, so that a slow reader shows progress.
	writePiece = 64 << 10

	// spareCapacity is how much a buffer may keep beyond its recent needs.
	spareCapacity = 8 << 10
)

// scribe is whoever writes a connection's socket.
type scribe interface {
	// call tells it that there is something to do.
	call()
}

// ownWriter writes from a goroutine of the connection's own.
type ownWriter struct{ c *Conn }

func (w ownWriter) call() { w.c.writer.Go(w.c.write) }

// Flush hands Out to the writing goroutine, and never blocks. Packets are never
// dropped, since relative moves add up; a client too far behind is kicked.
func (c *Conn) Flush() {
	if c.Out.err != nil {
		c.log.Error("a packet could not be sent", zap.Error(c.Out.err))
	}
	c.Out.unaccepted = c.Backlog()
	frames := c.Out.Frames()
	if len(frames) > 0 {
		c.sent += c.Out.packets
		c.Out.frames = c.give(frames)
	}
	c.Out.Reset()
}

// Write queues bytes as they are.
func (c *Conn) Write(data []byte) { c.give(slices.Clone(data)) }

// give queues a buffer's bytes, if possible without a copy, and returns one to fill next.
func (c *Conn) give(data []byte) (next []byte) {
	if c.Backlog()+len(data) > MaxBacklog {
		c.Kick(kick.SlowReader.Saying("The client is not keeping up with the server"))
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.Closed():
	case len(c.queued) > 0:
		c.queue(data)
	default:
		c.queued, data, c.spare = data, c.spare, nil
		c.backlog.Add(int64(len(c.queued)))
		c.wakeWriter()
	}
	return data
}

// Backlog is the number of bytes that the peer has yet to accept.
func (c *Conn) Backlog() int { return int(c.backlog.Load()) }

func (c *Conn) queue(data []byte) {
	c.queued = append(c.queued, data...)
	c.backlog.Add(int64(len(data)))
	c.wakeWriter()
}

func (c *Conn) wakeWriter() {
	if !c.writing {
		c.writing = true
		c.scribe.call()
	}
}

// nextToWrite trades a buffer that has been written for the queued bytes. When
// there are none the writer's turn ends, and last says whether it is for good.
// They are ready to be sent once the ciphers have run.
func (c *Conn) nextToWrite(written []byte, ciphers *cfb8.Group) (data []byte, last bool) {
	c.mu.Lock()
	// A buffer that a burst made large is let go.
	if written != nil && cap(written) <= 8*len(written)+spareCapacity {
		c.spare = written[:0]
	}
	data, c.queued = c.queued, nil
	c.writing = len(data) > 0
	encrypt, last := c.encrypt, c.Closed()
	c.mu.Unlock()
	if encrypt != nil {
		ciphers.Add(encrypt, data)
	}
	return data, last
}

func (c *Conn) wrote(bytes int) {
	c.backlog.Add(int64(-bytes))
	c.stall.Store(0)
	if c.Meter != nil {
		c.Meter.Out.Add(int64(bytes))
	}
}

// write runs for as long as there is something to write.
func (c *Conn) write() {
	var ciphers cfb8.Group
	data, last := c.nextToWrite(nil, &ciphers)
	for ; len(data) > 0; data, last = c.nextToWrite(data, &ciphers) {
		ciphers.Run()
		for piece := range slices.Chunk(data, writePiece) {
			if _, err := c.socket.Write(piece); err != nil {
				c.Close()
				return
			}
			c.wrote(len(piece))
		}
	}
	if tcp, ok := c.socket.(*net.TCPConn); ok && last {
		_ = tcp.CloseWrite() // Finish closes the rest
	}
}

// AddFlushMemory lists what Flush reads besides Out.
func (c *Conn) AddFlushMemory(list *prefetch.List) {
	c.mu.Lock()
	defer c.mu.Unlock()
	list.Add(prefetch.OfPointee(c.scribe))
	list.Add(prefetch.Of(&c.backlog), prefetch.Of(&c.mu), prefetch.Of(&c.spare), prefetch.Of(&c.writing))
}
