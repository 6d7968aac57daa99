package packet

import "fmt"

// State is a phase of the protocol.
type State string

// The states.
const (
	InHandshake State = "handshake"
	InStatus    State = "status"
	InLogin     State = "login"
	InPlay      State = "play"
)

// Side is one end of a connection.
type Side string

// The sides.
const (
	Client Side = "client"
	Server Side = "server"
)

// Set is the packets that one side may send in one state, indexed by id.
type Set struct {
	State State
	From  Side
	make  []func() Packet
	names []string
}

// newSet files each constructor under its packet's id. The ids have no gaps.
func newSet(state State, from Side, names []string, constructors ...func() Packet) *Set {
	s := &Set{State: state, From: from, names: names, make: make([]func() Packet, len(constructors))}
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

// Sets has every state and side. A server sends nothing during the handshake.
var Sets = []*Set{
	Handshakes, ClientStatus, ServerStatus, ClientLogin, ServerLogin, ClientPlay, ServerPlay,
	newSet(InHandshake, Server, nil),
}

// SetOf returns nil if there is no such state or side.
func SetOf(state State, from Side) *Set {
	for _, s := range Sets {
		if s.State == state && s.From == from {
			return s
		}
	}
	return nil
}

func (s *Set) has(id int32) bool { return id >= 0 && int(id) < len(s.make) }

// New returns an empty packet, or nil if the set has no such id.
func (s *Set) New(id int32) Packet {
	if !s.has(id) {
		return nil
	}
	return s.make[id]()
}

// Name is what a packet is called in words, or "" if the set has no such id.
func (s *Set) Name(id int32) string {
	if !s.has(id) {
		return ""
	}
	return s.names[id]
}

// Kind is a packet's short name, such as S3E.
func (s *Set) Kind(id int32) string {
	if s.From == Client {
		return fmt.Sprintf("C%02X", uint32(id))
	}
	return fmt.Sprintf("S%02X", uint32(id))
}
