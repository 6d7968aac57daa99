package anvil

import (
	"encoding/binary"
	"errors"
	"io"
	"sync"

	"mc47/internal/durable"
)

// region is an open region file.
type region struct {
	path string
	file durable.File

	// mu guards header, and a reader holds it until it has its bytes, so that
	// their sectors cannot be reused under it. It is never held across a sync.
	mu     sync.RWMutex
	header header

	writer sync.Mutex // guards the rest
	// claims are the sectors of each slot, or nil before the first write.
	claims []span
	// doubtful are sectors that the header on disk may point at, after a
	// failure to replace it.
	doubtful []span
}

// loadHeader takes an empty file for a region without chunks.
func (r *region) loadHeader() error {
	n, err := r.file.ReadAt(r.header[:], 0)
	switch {
	case n == len(r.header), n == 0 && errors.Is(err, io.EOF):
		return nil
	case errors.Is(err, io.EOF):
		return damaged("the file ends after %d bytes, within its header of %d", n, len(r.header))
	}
	return err
}

// slots lists the chunks that the header names.
func (r *region) slots() (slots []int) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	for slot := range regionChunks {
		if r.header.span(slot) != (span{}) {
			slots = append(slots, slot)
		}
	}
	return slots
}

// read returns a chunk's scheme byte and compressed stream, and where they lie.
//
// It trusts the chunk's own length over the header's count of sectors, which
// some tools get one short. The stream's checksum tells if that was wrong.
func (r *region) read(slot int) (data []byte, offset int64, err error) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	s := r.header.span(slot)
	if s == (span{}) {
		return nil, 0, ErrAbsent
	}
	length, err := r.length(s)
	if err != nil {
		return nil, s.offset(), err
	}
	data = make([]byte, length)
	return data, s.offset(), r.readAt(data, s.offset()+lengthSize)
}

func (r *region) length(s span) (int, error) {
	if s.start < headerSectors {
		return 0, damaged("the header points at itself (sector %d)", s.start)
	}
	var field [lengthSize]byte
	if err := r.readAt(field[:], s.offset()); err != nil {
		return 0, err
	}
	length := binary.BigEndian.Uint32(field[:])
	if length == 0 || length > maxLength {
		return 0, damaged("a length of %d bytes", length)
	}
	return int(length), nil
}

func (r *region) readAt(data []byte, offset int64) error {
	n, err := r.file.ReadAt(data, offset)
	switch {
	case n == len(data):
		return nil
	case errors.Is(err, io.EOF):
		return damaged("the file ends before the chunk does")
	}
	return err
}
