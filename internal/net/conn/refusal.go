package conn

import (
	"errors"
	"slices"

	"mc47/internal/net/kick"
	"mc47/internal/net/wire"
)

// Refusal returns nil unless the connection was closed for a frame that did not decode.
func (c *Conn) Refusal() *kick.Refusal {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.refusal == nil || c.refusal.Reason != c.reason { // another kick came first
		return nil
	}
	return c.refusal
}

// refuse kicks for the frame that data starts with, whose size is 0 if its length is broken.
func (c *Conn) refuse(data []byte, size int, contents []byte, cause error) {
	if size == 0 {
		size = min(len(data), wire.MaxLengthBytes)
	}
	refusal := &kick.Refusal{Frame: slices.Clone(data[:size]), Packet: slices.Clone(contents), Reason: badPacket(cause)}
	c.mu.Lock()
	c.refusal = refusal
	c.mu.Unlock()
	c.Kick(refusal.Reason)
}

func (c *Conn) kickIfMalformed(err error) {
	malformed, is := errors.AsType[wire.MalformedError](err)
	if is {
		c.Kick(badPacket(malformed))
	}
}

func badPacket(cause error) kick.Reason { return kick.BadPacket.Saying("Bad packet: " + cause.Error()) }
