package packet

import (
	"errors"
	"fmt"

	"mc47/internal/net/wire"
)

// Fault says why a packet does not decode.
type Fault struct {
	Set    *Set
	ID     int32
	HasID  bool // false if even the id is broken
	Offset int  // of the field at fault; the id is at 0
	Cause  error
}

func (f Fault) Error() string {
	switch {
	case !f.HasID:
		return fmt.Sprintf("the id of a %s packet: %v", f.Set.State, f.Cause)
	case !f.Set.has(f.ID):
		return fmt.Sprintf("there is no %s packet 0x%02X", f.Set.State, f.ID)
	}
	return fmt.Sprintf("%s packet 0x%02X: %v, at byte %d", f.Set.State, f.ID, f.Cause, f.Offset)
}

func (f Fault) Unwrap() error { return f.Cause }

var errUnknownID = errors.New("there is no packet with this id")

// Decoder reads packets. One goroutine may use it at a time.
type Decoder struct {
	Limits wire.Limits
	codec  wire.Codec // kept, so that it is allocated only once
}

// Decode reads an id and fields, which must use up data exactly.
// Its error is a wire.MalformedError around a Fault.
func (d *Decoder) Decode(s *Set, data []byte) (Packet, error) {
	d.codec = d.Limits.Reader(data)
	return d.read(s)
}

// Skim fails where Decode would with the server's limits, but leaves out NBT,
// and reports whether there was any.
func (d *Decoder) Skim(s *Set, data []byte) (p Packet, hasNBT bool, err error) {
	d.codec = wire.Skimmer(data)
	p, err = d.read(s)
	return p, d.codec.Skipped(), err
}

func (d *Decoder) read(s *Set) (Packet, error) {
	c := &d.codec
	var id int32
	c.VarInt(&id)
	if c.Err() != nil {
		return nil, wire.MalformedError{Cause: Fault{Set: s, Cause: c.Err()}}
	}
	p := s.New(id)
	if p == nil {
		c.Fail(errUnknownID)
	} else {
		p.Fields(c)
		c.End()
	}
	if c.Err() != nil {
		return nil, wire.MalformedError{Cause: Fault{Set: s, ID: id, HasID: true, Offset: c.ErrOffset(), Cause: c.Err()}}
	}
	return p, nil
}
