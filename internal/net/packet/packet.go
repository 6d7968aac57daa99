// Package packet defines the packets of protocol 47. Each lists its fields
// once, in Fields, which both reads and writes it.
//
// Comments give the usual short names: Cxx is sent by the client and Sxx by the
// server, xx being the id in hexadecimal. Fields are named as traces name them,
// unless a `trace` tag gives that name. A `when` tag names the bool field or
// method that says if one is on the wire.
package packet

import (
	"fmt"

	"mc47/internal/net/wire"
)

// The protocol and the game version that it belongs to.
const (
	Protocol = 47
	Version  = "1.8.9"
)

// Packet is a pointer to one of this package's packet structs.
type Packet interface {
	ID() int32
	Fields(c *wire.Codec)
}

// Encoder writes packets without allocating. One goroutine may use it at a time.
type Encoder struct {
	Threshold wire.Threshold
	codec     wire.Codec
}

// Encode returns the id and fields, valid until the Encoder is next used. It
// fails on a packet that the receiver would refuse.
func (e *Encoder) Encode(p Packet) ([]byte, error) {
	c := &e.codec
	*c = wire.Writer(c.Bytes()[:0])
	id := p.ID()
	c.VarInt(&id)
	p.Fields(c)
	if len(c.Bytes()) >= wire.MaxFrame {
		c.Fail(fmt.Errorf("%d bytes do not fit in a frame", len(c.Bytes())))
	}
	if c.Err() != nil {
		return nil, fmt.Errorf("writing %T: %w", p, c.Err())
	}
	return c.Bytes(), nil
}

// Size is the length of the last packet that was encoded, before compression.
func (e *Encoder) Size() int { return len(e.codec.Bytes()) }

// Last is the last packet that was encoded, valid until the Encoder is next used.
func (e *Encoder) Last() []byte { return e.codec.Bytes() }

// AppendFrame appends p as a frame. On an error dst is returned as it was.
func (e *Encoder) AppendFrame(dst []byte, p Packet) ([]byte, error) {
	data, err := e.Encode(p)
	if err != nil {
		return dst, err
	}
	var framed []byte
	if tooSlowToDeflate(p, len(data)) {
		framed = e.Threshold.AppendSpliced(dst, data)
	} else {
		framed = e.Threshold.AppendFrame(dst, data)
	}
	// Data that does not compress grows a little.
	size := len(framed) - len(dst)
	if size > wire.MaxLengthBytes+wire.MaxFrame {
		return dst, fmt.Errorf("writing %T: %d compressed bytes do not fit in a frame", p, size)
	}
	return framed, nil
}

// tooSlowToDeflate picks the items that are sent in stored blocks. One click or step can
// show a player megabytes of them, and deflating those would take a whole tick.
func tooSlowToDeflate(p Packet, size int) bool {
	switch p.(type) {
	case *SetSlot, *Equipment, *Metadata:
		return size > 4<<10
	case *WindowItems:
		return size > 32<<10
	}
	return false
}

// Opaque sends any bytes as a packet, such as a broken one. Decode never gives it.
type Opaque struct {
	Number int32
	Data   []byte
}

func (p *Opaque) ID() int32            { return p.Number }
func (p *Opaque) Fields(c *wire.Codec) { c.Rest(&p.Data, wire.MaxPacket) }
