package conn

import (
	"cmp"

	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/prefetch"
)

// Batch is a run of framed packets. A connection's outbox is one, and so is
// anything that is encoded once and copied to many outboxes.
type Batch struct {
	// Listener, if set, is asked before anything is added or read.
	Listener Listener
	// ListenerMemory is what that reads.
	ListenerMemory prefetch.List

	quoted  run // follows the frames
	packets int
	frames  []byte
	encoder packet.Encoder
	err     error // why a packet was left out

	load       int // of its packets
	unaccepted int // by the peer, before the last Flush
}

// NewBatch returns an empty batch that frames at a threshold.
func NewBatch(threshold wire.Threshold) Batch {
	return Batch{encoder: packet.Encoder{Threshold: threshold}}
}

// Add appends a packet. One that the receiver would refuse is left out, and
// reported when the batch reaches a connection.
func (b *Batch) Add(p packet.Packet) {
	var err error
	b.frames, err = b.encoder.AppendFrame(b.Frames(), p)
	b.load += b.encoder.Size()
	b.count(err)
}

// AddSpliced appends a packet whose last field consists of the parts.
func (b *Batch) AddSpliced(head packet.Packet, parts ...wire.Part) {
	data, err := b.encoder.Encode(head)
	if err == nil {
		b.frames = b.encoder.Threshold.AppendSpliced(b.Frames(), data, parts...)
	}
	b.count(err)
}

func (b *Batch) count(err error) {
	b.err = cmp.Or(b.err, err)
	if err == nil {
		b.packets++
	}
}

// Mark is a place between two packets of a batch.
type Mark struct{ bytes, packets, load int }

// Mark is the batch's present end.
func (b *Batch) Mark() Mark { return Mark{len(b.Frames()), b.packets, b.load} }

// Append copies another batch with the same threshold.
func (b *Batch) Append(other *Batch) { b.AppendRange(other, Mark{}, other.Mark()) }

// AppendRange is Append for the packets between two of the other's marks.
func (b *Batch) AppendRange(other *Batch, from, to Mark) {
	if from != to {
		b.frames = append(b.Frames(), other.frames[from.bytes:to.bytes]...)
		b.packets += to.packets - from.packets
		b.load += to.LoadSince(from)
	}
	if other.err != nil {
		b.err = other.err
	}
}

// Only replaces the contents with one packet.
func (b *Batch) Only(p packet.Packet) *Batch {
	b.Reset()
	b.Add(p)
	return b
}

// Reset empties the batch and keeps its memory.
func (b *Batch) Reset() {
	b.frames, b.quoted, b.packets, b.load, b.err = b.frames[:0], run{}, 0, 0, nil
}

// Empty reports whether the batch holds no packet.
func (b *Batch) Empty() bool { return b.packets == 0 }

// Frames returns the bytes, valid until the batch changes.
func (b *Batch) Frames() []byte {
	if b.Listener != nil {
		b.Listener.Listen()
	}
	b.settle()
	return b.frames
}

// FreeMemory is where the next few packets go.
func (b *Batch) FreeMemory() prefetch.Span {
	const usualBytes = 128
	free := b.frames[len(b.frames):cap(b.frames)]
	return prefetch.OfSlice(free[:min(len(free), usualBytes)])
}
