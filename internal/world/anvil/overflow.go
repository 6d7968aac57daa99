package anvil

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"mc47/internal/durable"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// A region gives a chunk about 1 MB, which players can exceed with two chests
// of books. The entities and block entities that do not fit go to overflow
// files, which the chunk names. Each is named after its contents and written
// before the chunk, so a crash leaves the old chunk with its old files.
const (
	overflowDir = "overflow"
	overflowTag = "OverflowFiles"
	partSize    = 512 << 10 // bytes of tags in the chunk itself, and in each file
)

// part is some of a chunk's entities and block entities.
type part struct {
	lists [2][]nbt.Compound // by partLists
	size  int
	sum   [sha256.Size]byte // of all that is in it
}

var partLists = [...]string{"Entities", "TileEntities"}

// splitChunk fills a first part, for the chunk itself, with all that fits.
func splitChunk(c *Chunk) ([]*part, error) {
	parts := []*part{{}}
	var encoded []byte
	for list, things := range [...][]nbt.Compound{c.Entities, c.BlockEntities} {
		for _, thing := range things {
			var err error
			encoded, err = nbt.Append(encoded[:0], thing)
			if err != nil {
				return nil, fmt.Errorf("%w: %w", ErrUnstorable, err)
			}
			p := parts[0]
			if p.size+len(encoded) > partSize {
				p = parts[len(parts)-1]
			}
			if p.size+len(encoded) > partSize {
				p = new(part)
				parts = append(parts, p)
			}
			p.lists[list] = append(p.lists[list], thing)
			p.size += len(encoded)
			p.sum = sha256.Sum256(append(append(encoded, byte(list)), p.sum[:]...))
		}
	}
	return parts, nil
}

// OverflowFile holds one part of a chunk.
type OverflowFile struct {
	ID   nbt.Long
	Data []byte
}

func (s *Regions) overflowPath(pos geom.ChunkPos, id nbt.Long) string {
	return filepath.Join(s.dir, overflowDir, fmt.Sprintf("c.%d.%d.%016x.dat", pos.X, pos.Z, uint64(id)))
}

// packWithOverflow is Pack for a chunk that is too large.
func packWithOverflow(c *Chunk) (*Packed, error) {
	parts, err := splitChunk(c)
	if err != nil {
		return nil, err
	}
	packed := &Packed{Pos: c.Pos}
	var ids []nbt.Long
	for _, p := range parts[1:] {
		var tags nbt.Compound
		for list, name := range partLists {
			putList(&tags, name, p.lists[list])
		}
		data, err := PackDat(tags)
		if err != nil {
			return nil, err
		}
		id := nbt.Long(binary.BigEndian.Uint64(p.sum[:]))
		ids = append(ids, id)
		packed.Overflow = append(packed.Overflow, OverflowFile{ID: id, Data: data})
	}
	lighter := *c
	lighter.Entities, lighter.BlockEntities = parts[0].lists[0], parts[0].lists[1]
	root := lighter.encode(new(columnArrays))
	root.Set(overflowTag, nbt.ListOf(ids...))
	packed.Sectors, err = frame(root)
	return packed, err
}

func (s *Regions) writeOverflow(c *Packed) error {
	if len(c.Overflow) == 0 {
		return nil
	}
	err := os.MkdirAll(filepath.Join(s.dir, overflowDir), durable.DirMode)
	if err != nil {
		return err
	}
	for _, file := range c.Overflow {
		err = durable.Replace(s.disk, s.overflowPath(c.Pos, file.ID), file.Data)
		if err != nil {
			return err
		}
	}
	return s.disk.SyncDir(s.dir)
}

// readOverflow completes a chunk from the files that it names. One that was read
// at another position than its own leaves them to any copy that is still there.
func (s *Regions) readOverflow(c *Chunk, readAt geom.ChunkPos) error {
	files := nbt.Items[nbt.Long](c.Rest.root, overflowTag)
	c.Rest.root.Delete(overflowTag)
	for _, id := range files {
		path := s.overflowPath(c.Pos, id)
		tags, err := ReadDat(s.disk, path)
		if errors.Is(err, ErrAbsent) { // which must not pass for a chunk that was never saved
			return damaged("its overflow file %s is missing", path)
		}
		if err != nil {
			return err
		}
		c.addOverflow(tags)
	}
	if c.Pos == readAt {
		s.noteOverflow(c.Pos, files)
	}
	return nil
}

func (c *Chunk) addOverflow(tags nbt.Compound) {
	c.Entities = append(c.Entities, takeList(tags, partLists[0])...)
	c.BlockEntities = append(c.BlockEntities, takeList(tags, partLists[1])...)
}

func (s *Regions) notedOverflow(pos geom.ChunkPos) []nbt.Long {
	noted, _ := s.overflow.Load(pos)
	files, _ := noted.([]nbt.Long)
	return files
}

func (s *Regions) noteOverflow(pos geom.ChunkPos, files []nbt.Long) {
	if len(files) > 0 {
		s.overflow.Store(pos, slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.notedOverflow(pos), files)))))
	}
}

// pruneOverflow removes the files that saved chunks have ceased to name. Files
// that it has never seen named stay: vanilla may have dropped the tag.
func (s *Regions) pruneOverflow(chunks []*Packed, records []record) {
	done := map[geom.ChunkPos]bool{}
	for i, c := range slices.Backward(chunks) {
		if records[i].err != nil || done[c.Pos] {
			continue
		}
		done[c.Pos] = true
		for _, id := range s.notedOverflow(c.Pos) {
			if !slices.Contains(records[i].overflow, id) {
				_ = s.disk.Remove(s.overflowPath(c.Pos, id)) // one that stays only takes space
			}
		}
		s.overflow.Delete(c.Pos)
		s.noteOverflow(c.Pos, records[i].overflow)
	}
}
