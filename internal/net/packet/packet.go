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

// Set is the packets that one side may send in one phase, indexed by id.
type Set struct {
	name string
	make []func() Packet
}

// newSet files each constructor under its packet's id. The ids have no gaps.
func newSet(name string, constructors ...func() Packet) *Set {
	s := &Set{name: name, make: make([]func() Packet, len(constructors))}
	for _, construct := range constructors {
		s.make[construct().ID()] = construct
	}
	return s
}

type pointer[T any] interface {
	*T
	Packet
}

func of[T any, P pointer[T]]() Packet { return P(new(T)) }

// New returns an empty packet, or nil if the set has no such id.
func (s *Set) New(id int32) Packet {
	if id < 0 || int(id) >= len(s.make) {
		return nil
	}
	return s.make[id]()
}

// Decoder reads packets. It exists so that the Codec is allocated only once.
type Decoder struct{ codec wire.Codec }

// Decode reads an id and fields, which must use up data exactly.
// Its errors are wire.MalformedError.
func (d *Decoder) Decode(s *Set, data []byte) (Packet, error) {
	d.codec = wire.Reader(data)
	return d.read(s)
}

// Skim fails where Decode would, but leaves out NBT, and reports whether there was any.
func (d *Decoder) Skim(s *Set, data []byte) (p Packet, hasNBT bool, err error) {
	d.codec = wire.Skimmer(data)
	p, err = d.read(s)
	return p, d.codec.Skipped(), err
}

func (d *Decoder) read(s *Set) (Packet, error) {
	c := &d.codec
	var id int32
	c.VarInt(&id)
	p := s.New(id)
	if p == nil {
		return nil, wire.MalformedError{Cause: fmt.Errorf("there is no %s packet 0x%02X", s.name, id)}
	}
	if p.Fields(c); len(c.Bytes()) > 0 {
		c.Fail(fmt.Errorf("%d bytes left over", len(c.Bytes())))
	}
	if c.Err() != nil {
		return nil, wire.MalformedError{Cause: fmt.Errorf("%s packet 0x%02X: %w", s.name, id, c.Err())}
	}
	return p, nil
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
	if p.Fields(c); len(c.Bytes()) >= wire.MaxFrame {
		c.Fail(fmt.Errorf("%d bytes do not fit in a frame", len(c.Bytes())))
	}
	if c.Err() != nil {
		return nil, fmt.Errorf("writing %T: %w", p, c.Err())
	}
	return c.Bytes(), nil
}

// Size is the length of the last packet that was encoded, before compression.
func (e *Encoder) Size() int { return len(e.codec.Bytes()) }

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
	const maxLengthBytes = 3
	if size := len(framed) - len(dst); size > maxLengthBytes+wire.MaxFrame {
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
