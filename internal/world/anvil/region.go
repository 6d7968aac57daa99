package anvil

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"sync"

	"go.uber.org/zap"

	"mc47/internal/durable"
)

// region is an open region file.
type region struct {
	path string
	file durable.File
	log  *zap.Logger

	// writer is held throughout a write or a reload. Changing what mu guards takes both.
	writer sync.Mutex
	// claims are the sectors of each slot, or nil before the first write.
	claims []span
	// kept says that a copy of the damaged file has been set aside.
	kept bool
	// named says that the file's name is durable, which a new or replaced one's is not.
	named bool

	// mu guards the rest, and a reader holds it until it has its bytes, so that
	// their sectors cannot be reused under it. It is never held across a sync.
	mu sync.RWMutex
	// stored is the header on the disk, and header the same with any damage mended.
	stored, header header
	damage         error
	// doubtful are sectors that the header on disk may point at, during or after
	// a failed attempt to replace it.
	doubtful []span
}

// readHeader takes an empty file for a region without chunks.
func (r *region) readHeader() (*header, error) {
	h := new(header)
	n, err := r.file.ReadAt(h[:], 0)
	switch {
	case n == len(h), n == 0 && errors.Is(err, io.EOF):
		return h, nil
	case errors.Is(err, io.EOF):
		return nil, damaged("the file ends after %d bytes, within its header of %d", n, len(h))
	}
	return nil, err
}

// adopt makes a header that has been read the region's own.
func (r *region) adopt(stored *header) error {
	mended := *stored
	result, err := r.mend(&mended)
	if err != nil {
		return err
	}
	if result.damaged {
		r.log.Error("a region is damaged; a copy of it will be set aside before it is written",
			zap.String("file", r.path), zap.Error(result.err()))
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stored, r.header, r.damage = *stored, mended, result.err()
	r.doubtful, r.claims, r.kept = r.doubts(), nil, false
	return nil
}

// doubts are the sectors that must stay as they are until a header is surely on
// the disk, whichever header the file shows meanwhile.
func (r *region) doubts() []span {
	if len(r.doubtful) == 0 {
		return nil
	}
	all := slices.Concat(r.doubtful, r.claims)
	slices.SortFunc(all, compareSpans)
	return slices.Compact(all)
}

// refresh notices that another program has written over the file. It needs writer.
func (r *region) refresh() error {
	stored, err := r.readHeader()
	if err != nil || *stored == r.stored && !r.isEmpty() {
		return err
	}
	return r.adopt(stored)
}

// isEmpty reports that the file had neither chunks nor sectors when it was last looked at.
func (r *region) isEmpty() bool { return r.stored == header{} && r.damage == nil }

// slots lists the chunks that the header names. The error is damage to the header,
// which the list makes up for as far as it can.
func (r *region) slots() ([]int, error) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.header.slots(), r.damage
}

// errStale means that the file no longer has the entry that was read from it.
var errStale = errors.New("another program is writing to the file")

// read returns a chunk's scheme byte and compressed stream, and where they lie.
func (r *region) read(slot int) (data []byte, offset int64, err error) {
	data, offset, err = r.readSlot(slot)
	if !errors.Is(err, errStale) {
		return data, offset, err
	}
	r.writer.Lock()
	defer r.writer.Unlock()
	err = r.refresh()
	if err != nil {
		return nil, 0, err
	}
	return r.readSlot(slot)
}

func (r *region) readSlot(slot int) (data []byte, offset int64, err error) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	s := r.header.span(slot)
	err = r.checkEntry(slot)
	switch {
	case err != nil:
		return nil, s.offset(), err
	case s == span{}:
		return nil, 0, ErrAbsent
	case s == unrecovered:
		return nil, 0, damaged("the header was zeroed, and no whole copy of the chunk was found")
	}
	data, err = r.readSpan(s)
	return data, s.offset(), err
}

func (r *region) checkEntry(slot int) error {
	if len(r.doubtful) > 0 { // the change is ours
		return nil
	}
	var entry [entrySize]byte
	_, err := r.file.ReadAt(entry[:], int64(slot*entrySize))
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if !bytes.HasPrefix(r.stored[slot*entrySize:], entry[:]) {
		return errStale
	}
	return nil
}

// readSpan trusts the chunk's own length over the header's count of sectors,
// which some tools get one short. The stream's checksum tells if that was wrong.
func (r *region) readSpan(s span) ([]byte, error) {
	length, err := r.length(s)
	if err != nil {
		return nil, err
	}
	data := make([]byte, length)
	return data, r.readAt(data, s.offset()+lengthSize)
}

func (r *region) length(s span) (int, error) {
	if s.start < headerSectors {
		return 0, damaged("the header points at itself (sector %d)", s.start)
	}
	var field [lengthSize]byte
	err := r.readAt(field[:], s.offset())
	if err != nil {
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
