package conn

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"go.uber.org/zap"

	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// Fill waits for the game to call BeginPlay, then reads packets into the inbox
// until the connection ends.
func (in *Inbox) Fill(c *Conn) error {
	if err := c.frames.Wait(); err != nil {
		return err
	}
	if !c.Playing() {
		return wire.MalformedError{Cause: errors.New("it came before the login was complete")}
	}
	c.inbox = in
	early, _ := c.input.Peek(c.input.Buffered())
	c.feed(early)
	c.input, c.frames = nil, nil // their buffer is of no more use
	err := c.readUntilPumped()
	if c.pumpDone != nil {
		<-c.pumpDone
	}
	return err
}

// readUntilPumped reads the socket for as long as no pump takes it over.
func (c *Conn) readUntilPumped() error {
	resumed := make(chan struct{}, 1)
	resume := func() { resumed <- struct{}{} }
	for buffer := make([]byte, readBufferSize); !c.handToPump() && !c.Closed(); {
		n, err := c.socket.Read(buffer)
		c.receive(buffer[:n])
		if err != nil {
			return err
		}
		if c.inbox.pause(c, n == len(buffer), resume) {
			select {
			case <-resumed:
			case <-c.closing:
			}
		}
	}
	return nil
}

// receive takes the next bytes of a connection in play, as they came.
func (c *Conn) receive(data []byte) {
	defer c.Contain()
	c.feed(c.hear(data))
}

// Contain, when deferred, makes a panic cost this connection and no more.
func (c *Conn) Contain() {
	if cause := recover(); cause != nil {
		c.log.Error("reading a packet failed", zap.Any("cause", cause), zap.Stack("stack"))
		c.Kick(kick.ServerError.Saying("Internal server error"))
	}
}

func (c *Conn) feed(data []byte) {
	if len(c.partial) > 0 {
		c.partial = append(c.partial, data...)
		data = c.partial
	}
	for !c.Closed() {
		p, size, err := c.threshold.Cut(data)
		if size == 0 && err == nil {
			break
		}
		if err == nil {
			err = c.deliver(p, size)
		}
		if err != nil {
			c.refuse(data, size, p, err)
		}
		data = data[size:]
	}
	if c.Closed() { // a pump reads on while it lingers
		c.partial = nil
	} else if len(data) != len(c.partial) { // else one frame is still growing in place
		c.partial = append([]byte(nil), data...)
	}
}

func (c *Conn) deliver(data []byte, frameSize int) (err error) {
	r := Received{From: c, Size: max(len(data), frameSize)}
	var hasNBT bool
	if data != nil {
		r.Packet, hasNBT, err = c.decoder.Skim(packet.ClientPlay, data)
	}
	if err != nil {
		return err
	}
	if hasNBT { // a tree can take 80 times its bytes, so it is built only when its turn comes
		r.skimmed = slices.Clone(data)
	}
	if _, ok := r.Packet.(*packet.KeepAlive); ok {
		r.At, r.Doubt = cmp.Or(c.arrived, time.Now()), c.doubt
		c.owesAnswer.Store(false)
	}
	if !c.inbox.put(r) {
		c.Kick(kick.PacketRate.Saying("Too many packets"))
	}
	return nil
}
