package anvil

import (
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"mc47/internal/durable"
	"mc47/internal/nbt"
)

// record is a chunk on its way to a region file.
type record struct {
	slot     int
	sectors  []byte
	span     span
	err      error      // why it is not saved
	overflow []nbt.Long // the files that it names
}

// frame lays a chunk's tree out as whole sectors.
func frame(root nbt.Compound) ([]byte, error) {
	data := append(make([]byte, lengthSize, sectorSize), byte(schemeZlib))
	data, err := pack(data, schemeZlib, root)
	if err != nil {
		return nil, err
	}
	length := len(data) - lengthSize
	if length > maxLength {
		return nil, fmt.Errorf("%w: it compresses to %d bytes, and a region holds %d for each chunk", ErrUnstorable, length, maxLength)
	}
	binary.BigEndian.PutUint32(data, uint32(length))
	return append(data, make([]byte, sectorsFor(len(data))*sectorSize-len(data))...), nil
}

// write saves records. One that fails alone gets an err, and the others go on:
// on a full disk, the sectors that they leave make room for a retry. An error
// from write itself means that none is saved.
func (r *region) write(disk durable.Disk, records []*record) error {
	r.writer.Lock()
	defer r.writer.Unlock()
	if err := r.survey(); err != nil {
		return err
	}
	placed, err := r.place(records)
	if err != nil || len(placed) == 0 {
		return err
	}
	if err := r.file.Sync(); err != nil {
		return err
	}
	if isNew := r.header == (header{}); isNew {
		if err := disk.SyncDir(filepath.Dir(r.path)); err != nil {
			return err
		}
	}
	return r.commit(placed)
}

// survey finds the sectors of each chunk. A damaged entry claims all that either
// it or the length it points at can mean, so those bytes stay for a repair.
func (r *region) survey() error {
	if r.claims != nil {
		return nil
	}
	claims, slots := make([]span, regionChunks), r.slots()
	for _, slot := range slots {
		s := r.header.span(slot)
		length, err := r.length(s)
		if err != nil && !errors.Is(err, ErrDamaged) {
			return err
		}
		claims[slot] = span{s.start, max(s.count, sectorsFor(lengthSize+length))}
	}
	// A killed process may have left a header that is not yet on the disk. The
	// sectors that it freed are not free until it is.
	if len(slots) > 0 {
		if err := r.file.Sync(); err != nil {
			return err
		}
	}
	r.claims = claims
	return nil
}

// place writes records to free sectors, and returns those that it wrote.
//
// The file grows by whole sectors before each write, so not even a short write
// leaves it unpadded, which makes vanilla erase its header. In a new file, that
// also makes the empty header.
func (r *region) place(records []*record) (placed []*record, err error) {
	info, err := r.file.Stat()
	if err != nil {
		return nil, err
	}
	size, free := info.Size(), spaceAround(slices.Concat(r.claims, r.doubtful))
	for _, rec := range records {
		rec.span = free.take(len(rec.sectors) / sectorSize)
		if padded := max(int64(rec.span.end()), (size+sectorSize-1)/sectorSize) * sectorSize; padded != size {
			if rec.err = r.file.Truncate(padded); rec.err != nil {
				continue
			}
			size = padded
		}
		if _, rec.err = r.file.WriteAt(rec.sectors, rec.span.offset()); rec.err == nil {
			placed = append(placed, rec)
		}
	}
	return placed, nil
}

// commit points the header at synced records, which frees their old sectors.
// If a crash leaves part of the header old, each entry still names a whole chunk.
func (r *region) commit(placed []*record) error {
	next, now := r.header, time.Now().Unix()
	for _, rec := range placed {
		next.point(rec.slot, rec.span, now)
		r.doubtful = append(r.doubtful, rec.span)
	}
	if _, err := r.file.WriteAt(next[:], 0); err != nil {
		// A short write may have split an entry. If this fails too, the retry mends it.
		_, _ = r.file.WriteAt(r.header[:], 0)
		return err
	}
	if err := r.file.Sync(); err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.header, r.doubtful = next, nil
	for _, rec := range placed {
		r.claims[rec.slot] = rec.span
	}
	return nil
}
