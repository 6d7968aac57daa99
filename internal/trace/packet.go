package trace

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"

	"mc47/internal/net/packet"
)

// Packet is a packet as traces spell it.
type Packet struct {
	Kind   string // such as "S15"; written as "id"
	Fields Object
}

// Sent is a serverbound packet and its sender.
type Sent struct {
	From   string
	Packet Packet
	Frame  []byte // in place of Packet: bytes that are sent as they are, without a frame around them
}

// Direction is the letter that a kind starts with.
type Direction string

// The directions.
const (
	Serverbound Direction = "C"
	Clientbound Direction = "S"
)

// hexKinds have no other spelling than their payload in hexadecimal.
var hexKinds = []string{"S21", "S26", "S46"}

// Kind is the short name of a packet that travels in this direction.
func (d Direction) Kind(p packet.Packet) string { return fmt.Sprintf("%s%02X", d, p.ID()) }

// number is the packet id that a kind stands for.
func (d Direction) number(kind string) (int32, error) {
	id, err := strconv.ParseUint(kind[min(1, len(kind)):], 16, 31)
	if err != nil || kind != fmt.Sprintf("%s%02X", d, id) {
		return 0, fmt.Errorf("%q is not a kind such as %s0B", kind, d)
	}
	return int32(id), nil
}

func (d Direction) set() *packet.Set {
	if d == Serverbound {
		return packet.ClientPlay
	}
	return packet.ServerPlay
}

// Equal reports whether two packets are the same, in any order of fields.
func (p Packet) Equal(other Packet) bool {
	return p.Kind == other.Kind && equal(p.Fields, other.Fields)
}

// IsHex reports whether the packet is spelled as its payload.
func (p Packet) IsHex() bool {
	_, found := p.Fields.Get("hex")
	return found
}

// String is the packet as it is written.
func (p Packet) String() string { return show(p) }

func (p Packet) object() Object { return slices.Concat(Object{{"id", p.Kind}}, p.Fields) }

// MarshalJSON writes the kind first.
func (p Packet) MarshalJSON() ([]byte, error) { return p.object().MarshalJSON() }

// UnmarshalJSON reads an expectation, which may lack any field but its kind.
func (p *Packet) UnmarshalJSON(data []byte) (err error) {
	err = p.Fields.UnmarshalJSON(data)
	if err != nil {
		return err
	}
	p.Kind, p.Fields, err = p.Fields.cut("id")
	if err != nil {
		return err
	}
	_, err = Clientbound.number(p.Kind)
	return err
}

// String is what is sent, as it is written, without the sender.
func (s Sent) String() string {
	if s.Frame != nil {
		return show(Object{{"frame", hex.EncodeToString(s.Frame)}})
	}
	return s.Packet.String()
}

// MarshalJSON writes the sender as the packet's first field.
func (s Sent) MarshalJSON() ([]byte, error) {
	if s.Frame != nil {
		return Object{{"from", s.From}, {"frame", hex.EncodeToString(s.Frame)}}.MarshalJSON()
	}
	return slices.Concat(Object{{"from", s.From}}, s.Packet.object()).MarshalJSON()
}

// UnmarshalJSON reads a send, which must be complete.
func (s *Sent) UnmarshalJSON(data []byte) (err error) {
	var fields Object
	err = fields.UnmarshalJSON(data)
	if err != nil {
		return err
	}
	s.From, fields, err = fields.cut("from")
	if err != nil {
		return err
	}
	r := fieldReader{unread: fields}
	if r.has("frame") {
		r.read("frame", &s.Frame)
		return r.finish()
	}
	s.Packet.Kind, s.Packet.Fields, err = fields.cut("id")
	if err != nil {
		return err
	}
	p, err := (&Names{acceptAll: true}).Parse(Serverbound, s.Packet)
	if err != nil {
		return err
	}
	_, err = new(packet.Encoder).Encode(p)
	if err != nil {
		return fmt.Errorf(`%s breaks the protocol, so it needs "hex": %w`, s.Packet.Kind, err)
	}
	return nil
}
