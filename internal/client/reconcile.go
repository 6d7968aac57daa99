package client

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/strict"
)

// maxReplay is how many ticks of input are kept.
const maxReplay = 100

// history is what a client that reconciles remembers of its moves.
type history struct {
	moves  uint32 // sent so far, of every kind
	inputs []pastInput

	correcting bool   // the next teleport is a correction
	processed  uint32 // and this is the last move that it allows for
}

type pastInput struct {
	move uint32
	keys physics.Keys
	look geom.Look
}

// remember notes the keys behind the move that was just sent.
func (c *Client) remember(keys physics.Keys) {
	if h := &c.history; c.Reconciles {
		h.inputs = append(h.inputs[max(len(h.inputs)-maxReplay+1, 0):], pastInput{h.moves, keys, c.Player.Look})
	}
}

// reconcile follows a packet that has been applied and answered.
func (c *Client) reconcile(p packet.Packet) {
	switch h := &c.history; p := p.(type) {
	case *packet.JoinGame:
		c.send(&packet.ClientPayload{Payload: packet.Payload{Channel: "REGISTER", Data: []byte(strict.Channel)}})
	case *packet.ServerPayload:
		if processed, ok := strict.ReadReceipt(p.Payload); ok {
			h.processed, h.correcting = processed, true
		}
	case *packet.Teleport:
		inputs, correcting := h.inputs, h.correcting
		h.inputs, h.correcting = nil, false
		if correcting {
			c.replay(slices.DeleteFunc(inputs, func(in pastInput) bool { return int32(in.move-h.processed) <= 0 }))
		}
	}
}

// replay runs again, from the corrected position, the ticks whose moves the
// server has dropped, and sends them anew.
func (c *Client) replay(inputs []pastInput) {
	for _, in := range inputs {
		c.Player.Look = in.look
		c.move(in.keys)
	}
}
