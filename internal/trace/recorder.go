package trace

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/google/uuid"

	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

const (
	maxUnwrittenTicks = 1200
	flushPeriod       = 20 // ticks, so that a crash leaves nearly all in the file
)

// unrepeatable lists the kinds that depend on when the first player joined
// (time), that a replay answers by itself (keep-alives), or that no trace holds.
var unrepeatable = []string{"S00", "S03", "S21", "S26"}

// localCommands steer the server and not the game, so a replay must not run them.
var localCommands = []string{"tick", "stop", "save-all", "save-off", "save-on"}

// Recorder writes a running game as a trace. The game's goroutine only copies
// bytes; another decodes and writes them. Command, EndTick and Close do nothing
// on a nil Recorder.
type Recorder struct {
	tick   recordedTick
	ticks  chan recordedTick // nil once the recording has ended
	done   chan struct{}
	failed func(error)
}

// recordedTick is all that happened since the tick before.
type recordedTick struct {
	before   []Step // commands, joins and leaves
	joined   []joined
	received []received
	sent     map[string][]byte
	kicked   map[string]string
}

type joined struct {
	name   string
	entity packet.EntityID
	id     uuid.UUID
}

type received struct {
	from   string
	packet packet.Packet
	frame  []byte // if there is no packet
}

// NewRecorder starts a trace in a file, which it closes. failed is called, on any
// goroutine, if the recording has to end early.
func NewRecorder(file io.WriteCloser, settings map[string]string, threshold wire.Threshold, failed func(error)) *Recorder {
	header := Header{Name: "recording", About: "Recorded by mc47.", Settings: settings}
	for id := int32(0); packet.ServerPlay.New(id) != nil; id++ {
		kind := Clientbound.Kind(packet.ServerPlay.New(id))
		if !slices.Contains(unrepeatable, kind) {
			header.Compare = append(header.Compare, kind)
		}
	}
	for index := range 32 {
		header.Metadata = append(header.Metadata, index)
	}
	ticks := make(chan recordedTick, maxUnwrittenTicks)
	r := &Recorder{ticks: ticks, done: make(chan struct{}), failed: failed}
	s := &scribe{header: header, out: NewWriter(file, header), threshold: threshold, tabs: map[string]TabList{}}
	go func() {
		defer close(r.done)
		err := errors.Join(s.writeAll(ticks), file.Close())
		if err != nil {
			failed(err)
		}
		for range ticks { // the game goes on without its recording
		}
	}()
	return r
}

// Command notes a command of the console or RCON.
func (r *Recorder) Command(line string) {
	words := strings.Fields(strings.TrimPrefix(strings.TrimSpace(line), "/"))
	if r != nil && len(words) > 0 && !slices.Contains(localCommands, words[0]) {
		r.tick.before = append(r.tick.before, Step{Command: strings.TrimSpace(line)})
	}
}

// Joined notes that a player has entered the world in this tick.
func (r *Recorder) Joined(name string, entity packet.EntityID, id uuid.UUID) {
	r.tick.before = append(r.tick.before, Step{Join: name})
	r.tick.joined = append(r.tick.joined, joined{name, entity, id})
}

// Left notes that a player's connection had closed before this tick.
func (r *Recorder) Left(name string) {
	r.tick.before = append(r.tick.before, Step{Leave: name})
	delete(r.tick.sent, name)
}

// Kicked notes that the game has disconnected a player.
func (r *Recorder) Kicked(name, reason string) {
	if r.tick.kicked == nil {
		r.tick.kicked = map[string]string{}
	}
	r.tick.kicked[name] = reason
}

// Refused notes that a player's connection was closed for a frame that did not decode.
func (r *Recorder) Refused(name string, refusal *kick.Refusal) {
	const firstLongID = 0x80
	cause, data := received{from: name, frame: refusal.Frame}, refusal.Packet
	if len(data) > 0 && len(data) < wire.MaxFrame/2 && data[0] < firstLongID { // a replay can frame it anew
		cause = received{from: name, packet: &packet.Opaque{Number: int32(data[0]), Data: data[1:]}}
	}
	r.tick.received = append(r.tick.received, cause)
	r.Kicked(name, refusal.Reason.Words)
}

// Received notes a packet that this tick handles. It must not change afterwards.
func (r *Recorder) Received(name string, p packet.Packet) {
	_, keepAlive := p.(*packet.KeepAlive)
	if !keepAlive {
		r.tick.received = append(r.tick.received, received{from: name, packet: p})
	}
}

// Sent notes frames that a player is sent.
func (r *Recorder) Sent(name string, frames []byte) {
	if r.tick.sent == nil {
		r.tick.sent = map[string][]byte{}
	}
	r.tick.sent[name] = append(r.tick.sent[name], frames...)
}

// EndTick closes a tick's entry. It never waits: a recording that falls a minute
// behind ends there.
func (r *Recorder) EndTick() {
	if r == nil {
		return
	}
	select {
	case r.ticks <- r.tick:
	default:
		if r.ticks != nil {
			r.failed(errors.New("it cannot be written as fast as the game goes"))
			r.end()
		}
	}
	r.tick = recordedTick{}
}

func (r *Recorder) end() {
	if r.ticks != nil {
		close(r.ticks)
		r.ticks = nil
	}
}

// Close waits until all whole ticks are in the file.
func (r *Recorder) Close() {
	if r != nil {
		r.end()
		<-r.done
	}
}
