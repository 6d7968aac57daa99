// Package watch follows a whole connection, and finds the packets that would make
// vanilla's client or server throw, crash, disconnect or kick. It shares only tables
// with this project's game, so that it can judge that too.
package watch

import (
	"crypto/rsa"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/google/uuid"

	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// Options are what the wire does not tell. The zero value suits a live connection.
type Options struct {
	// Clock is the time since any fixed moment, for the rule on spam. Nil is the wall clock.
	Clock func() time.Duration
	// Key is the server's. Without it, only the length of an encryption response is judged.
	Key *rsa.PrivateKey
}

// Watcher follows one connection from its first packet. It is safe for concurrent use.
type Watcher struct {
	clock func() time.Duration
	key   *rsa.PrivateKey

	mu      sync.Mutex
	decoder packet.Decoder
	seen    Seen // the packet in hand

	state     packet.State
	threshold wire.Threshold
	greeting  greeting
	listed    map[uuid.UUID]bool // the tab list
	chat      chat
	game      *game // nil until S01
}

// New returns a Watcher that expects a handshake.
func New(options Options) *Watcher {
	clock := options.Clock
	if clock == nil {
		start := time.Now()
		clock = func() time.Duration { return time.Since(start) }
	}
	return &Watcher{
		clock:     clock,
		key:       options.Key,
		decoder:   packet.Decoder{Limits: wire.Vanilla},
		state:     packet.InHandshake,
		threshold: wire.Uncompressed,
		listed:    map[uuid.UUID]bool{},
	}
}

// Seen is one packet, and the verdict on it.
type Seen struct {
	Set      *packet.Set
	Packet   packet.Packet // nil if it does not decode
	Fault    packet.Fault  // why it does not
	Findings []Finding
}

// Read decodes a packet (id and fields) that stands alone, so it has no findings.
func Read(decoder *packet.Decoder, set *packet.Set, data []byte) Seen {
	p, err := decoder.Decode(set, data)
	fault, _ := errors.AsType[packet.Fault](err)
	return Seen{Set: set, Packet: p, Fault: fault}
}

// ID returns the packet's id, if that much could be read.
func (s *Seen) ID() (id int32, known bool) {
	if s.Packet != nil {
		return s.Packet.ID(), true
	}
	return s.Fault.ID, s.Fault.HasID
}

// Title is the packet's kind and name, such as "S3E Team".
func (s *Seen) Title() string {
	id, known := s.ID()
	switch {
	case !known:
		return "a frame"
	case s.Set.Name(id) == "":
		return s.Set.Kind(id)
	}
	return s.Set.Kind(id) + " " + s.Set.Name(id)
}

// See judges the next packet (id and fields) from one side. Show it each packet
// before the other side gets it. It keeps none of data.
func (w *Watcher) See(from packet.Side, data []byte) Seen {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.seen = Read(&w.decoder, packet.SetOf(w.state, from), data)
	switch {
	case w.seen.Packet == nil:
		w.find(Malformed, Disconnects, "%v, at byte %d", w.seen.Fault.Cause, w.seen.Fault.Offset)
	case w.state != packet.InPlay:
		w.greet(w.seen.Packet)
	case from == packet.Client:
		w.fromClient(w.seen.Packet)
	default:
		w.fromServer(w.seen.Packet)
	}
	w.leaveHandshake(from)
	return w.seen
}

// leaveHandshake takes a broken handshake for a login, since that is how a server may refuse it.
func (w *Watcher) leaveHandshake(from packet.Side) {
	if w.state == packet.InHandshake && from == packet.Client {
		w.state = packet.InLogin
	}
}

// SeeBrokenFrame is See for bytes in which no packet could be made out.
func (w *Watcher) SeeBrokenFrame(from packet.Side, cause error) Seen {
	w.mu.Lock()
	defer w.mu.Unlock()
	set := packet.SetOf(w.state, from)
	w.seen = Seen{Set: set, Fault: packet.Fault{Set: set, Cause: cause}}
	w.find(Malformed, Disconnects, "%v", cause)
	w.leaveHandshake(from)
	return w.seen
}

// Threshold says how the next frame is compressed.
func (w *Watcher) Threshold() wire.Threshold {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.threshold
}

// find notes that the packet in hand breaks a rule. Once is enough for each packet.
func (w *Watcher) find(rule Rule, effect Effect, format string, arguments ...any) {
	for _, earlier := range w.seen.Findings {
		if earlier.Rule == rule {
			return
		}
	}
	w.seen.Findings = append(w.seen.Findings, Finding{
		Rule: rule, Effect: effect, From: w.seen.Set.From, Packet: w.seen.Title(), Detail: fmt.Sprintf(format, arguments...),
	})
}
