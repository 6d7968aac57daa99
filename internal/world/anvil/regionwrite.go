package anvil

import (
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"go.uber.org/zap"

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
	sectors, err := pack(schemeZlib, root, inSectors)
	if err != nil {
		return nil, err
	}
	length := int(binary.BigEndian.Uint32(sectors))
	if length > maxLength {
		return nil, fmt.Errorf("%w: it compresses to %d bytes, and a region holds %d for each chunk", ErrUnstorable, length, maxLength)
	}
	return sectors, nil
}

func inSectors(stream []byte) []byte {
	length := 1 + len(stream) // with the scheme
	sectors := make([]byte, sectorsFor(lengthSize+length)*sectorSize)
	binary.BigEndian.PutUint32(sectors, uint32(length))
	sectors[lengthSize] = byte(schemeZlib)
	copy(sectors[lengthSize+1:], stream)
	return sectors
}

// write saves records. One that fails alone gets an err, and the others go on:
// on a full disk, the sectors that they leave make room for a retry. An error
// from write itself means that none is saved.
func (r *region) write(disk durable.Disk, records []*record) error {
	r.writer.Lock()
	defer r.writer.Unlock()
	err := r.prepare(disk)
	if err != nil {
		return err
	}
	now := time.Now()
	placed, err := r.place(records, now)
	if err != nil || len(placed) == 0 {
		return err
	}
	err = r.file.Sync()
	if err != nil {
		return err
	}
	if !r.named {
		err = disk.SyncDir(filepath.Dir(r.path))
		if err != nil {
			return err
		}
		r.named = true
	}
	return r.commit(placed, now)
}

func (r *region) prepare(disk durable.Disk) error {
	err := r.refresh()
	if err != nil {
		return err
	}
	if r.damage != nil && !r.kept {
		aside, err := durable.CopyAside(disk, r.path, "damaged")
		if err != nil {
			return fmt.Errorf("keeping a copy of the damaged file: %w", err)
		}
		r.kept = true
		r.log.Warn("kept a copy of a damaged region", zap.String("file", aside))
	}
	if r.isEmpty() {
		err = r.markNew()
		if err != nil {
			return err
		}
	}
	return r.survey()
}

// markNew gives a file without chunks its header.
func (r *region) markNew() error {
	var marked header
	marked.point(0, span{}, newMark)
	err := r.file.Truncate(int64(len(marked)))
	if err != nil {
		return err
	}
	_, err = r.file.WriteAt(marked[:], 0)
	if err != nil {
		return err
	}
	return r.adopt(&marked)
}

// survey finds the sectors of each chunk. A damaged entry claims all that either
// it or the length it points at can mean, so those bytes stay for a repair.
func (r *region) survey() error {
	if r.claims != nil {
		return nil
	}
	claims, slots := make([]span, regionChunks), r.header.slots()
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
// leaves it unpadded, which makes vanilla erase its header.
func (r *region) place(records []*record, now time.Time) (placed []*record, err error) {
	info, err := r.file.Stat()
	if err != nil {
		return nil, err
	}
	size, free := info.Size(), spaceAround(slices.Concat(r.claims, r.doubtful))
	var stamped []byte
	for _, rec := range records {
		rec.span = free.take(len(rec.sectors) / sectorSize)
		if padded := max(int64(rec.span.end()), (size+sectorSize-1)/sectorSize) * sectorSize; padded != size {
			rec.err = r.file.Truncate(padded)
			if rec.err != nil {
				continue
			}
			size = padded
		}
		stamped = append(stamped[:0], rec.sectors...)
		stamp(stamped, now)
		_, rec.err = r.file.WriteAt(stamped, rec.span.offset())
		if rec.err == nil {
			placed = append(placed, rec)
		}
	}
	return placed, nil
}

// commit points the header at synced records, which frees their old sectors.
// If a crash leaves part of the header old, each entry still names a whole chunk.
func (r *region) commit(placed []*record, now time.Time) error {
	next := r.header
	if next.isNew() {
		next.point(0, next.span(0), 0)
	}
	r.mu.Lock()
	for _, rec := range placed {
		next.point(rec.slot, rec.span, now.Unix())
		r.doubtful = append(r.doubtful, rec.span)
	}
	r.mu.Unlock()
	_, err := r.file.WriteAt(next[:], 0)
	if err != nil {
		// A short write may have split an entry. If this fails too, the retry mends it.
		_, _ = r.file.WriteAt(r.header[:], 0)
		return err
	}
	err = r.file.Sync()
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stored, r.header, r.damage, r.doubtful = next, next, nil, nil
	for _, rec := range placed {
		r.claims[rec.slot] = rec.span
	}
	return nil
}
