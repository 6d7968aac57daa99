package conn

// Bulletin holds what many connections are sent in one tick. In a crowd most of
// them get long runs of it, and a run is copied in one piece.
type Bulletin struct {
	frames  []byte
	readers []*Batch // those that may have a run left to copy
}

// Listener picks one connection's notices from a bulletin.
type Listener interface {
	// Listen has its batch Quote those that are due.
	Listen()
}

// Notice is some packets on a bulletin. It is valid until that is cleared.
type Notice struct {
	run
	packets int
	err     error
}

type run struct {
	bulletin *Bulletin
	from, to int
}

// Post copies a batch to the bulletin.
func (b *Bulletin) Post(batch *Batch) Notice {
	from := len(b.frames)
	b.frames = append(b.frames, batch.Frames()...)
	return Notice{run{b, from, len(b.frames)}, batch.packets, batch.err}
}

// Clear has the readers copy what they have yet to, and empties the bulletin.
func (b *Bulletin) Clear() {
	for _, reader := range b.readers {
		reader.settle()
	}
	clear(b.readers)
	b.frames, b.readers = b.frames[:0], b.readers[:0]
}

// Quote appends a notice with the same threshold.
func (b *Batch) Quote(n *Notice) {
	b.packets += n.packets
	if b.quoted.to == n.from && b.quoted.bulletin == n.bulletin && n.err == nil {
		b.quoted.to = n.to
	} else {
		b.beginRun(n)
	}
}

func (b *Batch) beginRun(n *Notice) {
	if b.quoted.bulletin != n.bulletin {
		n.bulletin.readers = append(n.bulletin.readers, b)
	}
	if n.err != nil {
		b.err = n.err
	}
	b.settle()
	b.quoted = n.run
}

// settle copies the run that has been quoted, so that other bytes can follow it.
func (b *Batch) settle() {
	if q := b.quoted; q.bulletin != nil {
		b.frames, b.quoted = append(b.frames, q.bulletin.frames[q.from:q.to]...), run{}
	}
}
