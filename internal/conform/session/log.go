package session

import (
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"mc47/internal/conform/watch"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// Options say what a Log writes, and where. The zero value only watches.
type Options struct {
	File   io.Writer         // gets JSON lines; may be nil
	Screen func(line string) // such as report.Report.Note; may be nil
	Filter Filter            // a packet with a finding is written whatever this says
	Raw    bool              // keep the bytes of every packet, not just of those with findings
}

// Log is a session: the packets of any number of connections, in one numbered
// order. It is safe for concurrent use.
type Log struct {
	options Options
	began   time.Time

	mu          sync.Mutex
	connections int
	lines       int
	packets     map[packet.Side]int
	broken      map[breach]*Broken
	buffer      []byte
	err         error
}

type breach struct {
	from packet.Side
	rule watch.Rule
}

// Citation is a finding and its place in the session.
type Citation struct {
	watch.Finding
	Line int
}

// maxKinds is more than either side has, and bounds what unknown ids can cost.
const maxKinds = 128

// Broken is a rule that one side has broken.
type Broken struct {
	Citation            // the first of the worst
	Kinds    []Citation // the first in each kind of packet
	Times    int
}

// NewLog starts a session.
func NewLog(options Options) *Log {
	return &Log{options: options, began: time.Now(), packets: map[packet.Side]int{}, broken: map[breach]*Broken{}}
}

// Connection is one connection of a session, and its watcher.
type Connection struct {
	Number  int
	log     *Log
	watcher *watch.Watcher
	last    atomic.Int64
}

// Connect adds a connection, which begins with its handshake.
func (l *Log) Connect(options watch.Options) *Connection {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.connections++
	return &Connection{Number: l.connections, log: l, watcher: watch.New(options)}
}

// See judges and writes the next packet (id and fields) from one side.
func (c *Connection) See(from packet.Side, data []byte) Entry {
	entry := c.log.add(Entry{Seen: c.watcher.See(from, data), Connection: c.Number, Data: data})
	if from == packet.Server && entry.Line > 0 {
		c.last.Store(int64(entry.Line))
	}
	return entry
}

// LastLine is that of the server's latest packet.
func (c *Connection) LastLine() int { return int(c.last.Load()) }

// Tap is See as a dial.Tap.
func (c *Connection) Tap(from packet.Side, data []byte) { c.See(from, data) }

// SeeBrokenFrame is See for bytes in which no packet could be made out.
func (c *Connection) SeeBrokenFrame(from packet.Side, cause error) Entry {
	return c.log.add(Entry{Seen: c.watcher.SeeBrokenFrame(from, cause), Connection: c.Number})
}

// Threshold says how the next frame is compressed.
func (c *Connection) Threshold() wire.Threshold { return c.watcher.Threshold() }

func (l *Log) add(e Entry) Entry {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.packets[e.Set.From]++
	e.At = time.Since(l.began)
	faulty := len(e.Findings) > 0
	if !faulty && !l.options.Raw {
		e.Data = nil
	}
	if faulty || l.options.Filter.picks(&e.Seen) {
		l.lines++
		e.Line = l.lines
		l.count(e)
		l.write(e)
	}
	return e
}

func (l *Log) count(e Entry) {
	for _, finding := range e.Findings {
		key := breach{finding.From, finding.Rule}
		b := l.broken[key]
		if b == nil {
			b = new(Broken)
			l.broken[key] = b
		}
		if b.Times == 0 || finding.Effect > b.Effect {
			b.Citation = Citation{finding, e.Line}
		}
		sameKind := func(c Citation) bool { return c.Packet == finding.Packet }
		if len(b.Kinds) < maxKinds && !slices.ContainsFunc(b.Kinds, sameKind) {
			b.Kinds = append(b.Kinds, Citation{finding, e.Line})
		}
		b.Times++
	}
}

func (l *Log) write(e Entry) {
	if l.options.File != nil && l.err == nil {
		l.buffer = e.AppendJSON(l.buffer[:0])
		_, l.err = l.options.File.Write(l.buffer)
	}
	if l.options.Screen != nil {
		for _, line := range e.Text() {
			l.options.Screen(line)
		}
	}
}

// Lines is how many lines the session has so far.
func (l *Log) Lines() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lines
}

// Err is why the file ends early, if it does.
func (l *Log) Err() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.err
}
