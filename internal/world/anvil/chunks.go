package anvil

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"mc47/internal/durable"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// ReadChunk loads a chunk. The error is ErrAbsent if it was never saved, and
// otherwise a *ChunkError.
func (s *Regions) ReadChunk(pos geom.ChunkPos) (*Chunk, error) {
	var data []byte
	var offset int64
	err := s.whileOpen(func() error {
		return s.files.use(regionOf(pos), false, func(r *region) (err error) {
			data, offset, err = r.read(slotOf(pos))
			return err
		})
	})
	var c *Chunk
	if err == nil {
		c, err = unpackChunk(pos, data)
	}
	if err == nil {
		err = s.readOverflow(c, pos)
	}
	if err == nil {
		c.moveTo(pos)
	}
	if errors.Is(err, ErrDamaged) || errors.Is(err, ErrUnsupported) {
		s.unreadable.Store(pos, err)
	}
	if err != nil && !errors.Is(err, ErrAbsent) {
		return nil, s.chunkError(pos, offset, err)
	}
	s.unreadable.Delete(pos)
	return c, err
}

func unpackChunk(pos geom.ChunkPos, data []byte) (*Chunk, error) {
	root, err := unpack(scheme(data[0]), data[1:])
	if err != nil {
		return nil, err
	}
	return decodeChunk(pos, root)
}

// Write saves a batch, syncing each region twice, and returns an error for each
// chunk that is not saved. Those still read as before, and can be tried again; a
// restart finds them whole, old or new. The others are on the disk.
//
// A chunk whose last ReadChunk found bad bytes is refused, so that they are kept.
func (s *Regions) Write(batch []*Packed) (failed []*ChunkError) {
	for _, chunks := range byRegion(batch) {
		records := make([]record, len(chunks))
		err := s.whileOpen(func() error { return s.writeRegion(chunks, records) })
		for i, c := range chunks {
			cause := cmp.Or(records[i].err, err)
			if cause != nil {
				failed = append(failed, s.chunkError(c.Pos, 0, cause))
			}
		}
	}
	return failed
}

// byRegion keeps the batch's order, so the last of two chunks at one place wins.
func byRegion(batch []*Packed) (groups [][]*Packed) {
	index := map[regionPos]int{}
	for _, c := range batch {
		i, seen := index[regionOf(c.Pos)]
		if !seen {
			i, groups = len(groups), append(groups, nil)
			index[regionOf(c.Pos)] = i
		}
		groups[i] = append(groups[i], c)
	}
	return groups
}

func (s *Regions) writeRegion(chunks []*Packed, records []record) error {
	var ready []*record
	for i, c := range chunks {
		records[i] = s.record(c)
		if records[i].err == nil {
			ready = append(ready, &records[i])
		}
	}
	if len(ready) == 0 {
		return nil
	}
	err := os.MkdirAll(filepath.Join(s.dir, RegionDir), durable.DirMode)
	if err != nil {
		return err
	}
	err = s.files.use(regionOf(chunks[0].Pos), true, func(r *region) error { return r.write(s.disk, ready) })
	if err == nil {
		s.pruneOverflow(chunks, records)
	}
	return err
}

// record writes a chunk's overflow files, which must be there before it names them.
func (s *Regions) record(c *Packed) record {
	cause, failed := s.unreadable.Load(c.Pos)
	if failed {
		return record{err: fmt.Errorf("it would replace a chunk that could not be read: %w", cause.(error))}
	}
	var ids []nbt.Long
	for _, file := range c.Overflow {
		ids = append(ids, file.ID)
	}
	s.noteOverflow(c.Pos, ids)
	return record{slot: slotOf(c.Pos), sectors: c.Sectors, overflow: ids, err: s.writeOverflow(c)}
}
