package anvil

import (
	"cmp"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"time"

	"mc47/internal/nbt"
)

// A chunk is never written over itself, so a region holds old copies too, which
// only the header tells from the current one. In case that is lost, the padding
// of a chunk ends with the time of writing, and a checksum of the chunk and the time.
const (
	timeSize    = 8
	trailerSize = timeSize + crc32.Size
)

// maxScanned sectors hold two copies of a region of the largest chunks.
const maxScanned = headerSectors + 2*regionChunks*maxChunkSectors

// stamp writes the time into a chunk's sectors, if their padding has room.
func stamp(sectors []byte, now time.Time) {
	start := len(sectors) - trailerSize
	if int64(binary.BigEndian.Uint32(sectors))+lengthSize > int64(start) {
		return
	}
	dated := binary.BigEndian.AppendUint64(sectors[:start], uint64(now.UnixNano()))
	binary.BigEndian.PutUint32(sectors[len(dated):], crc32.ChecksumIEEE(dated))
}

func trailerTime(sectors []byte) (written time.Time, ok bool) {
	dated, sum := sectors[:len(sectors)-crc32.Size], sectors[len(sectors)-crc32.Size:]
	nanoseconds := binary.BigEndian.Uint64(dated[len(dated)-timeSize:])
	return time.Unix(0, int64(nanoseconds)), crc32.ChecksumIEEE(dated) == binary.BigEndian.Uint32(sum)
}

// strayChunk is a whole chunk in sectors that the header does not name.
type strayChunk struct {
	slot       int
	span       span
	lastUpdate int64 // the world's age when vanilla last saved it
	written    time.Time
}

// supersedes settles a tie for the later sectors, since files grow at their end.
func (c *strayChunk) supersedes(earlier *strayChunk) bool {
	return earlier == nil || cmp.Or(cmp.Compare(c.lastUpdate, earlier.lastUpdate), c.written.Compare(earlier.written)) >= 0
}

// strayAt returns ErrDamaged unless a whole chunk starts at a sector.
func (r *region) strayAt(sector int, h *header) (*strayChunk, error) {
	c := &strayChunk{span: span{start: sector}}
	data, err := r.readSpan(c.span)
	if err != nil {
		return nil, err
	}
	root, err := unpack(scheme(data[0]), data[1:])
	if err != nil {
		return nil, err
	}
	level, _ := nbt.Get[nbt.Compound](root, "Level")
	pos, err := storedPos(level)
	if err != nil {
		return nil, err
	}
	c.slot, c.span.count = slotOf(pos), sectorsFor(lengthSize+len(data))
	c.lastUpdate, _ = nbt.Number[int64](level, "LastUpdate")

	sectors := make([]byte, c.span.count*sectorSize)
	err = r.readAt(sectors, c.span.offset())
	if err != nil && !errors.Is(err, ErrDamaged) { // which is only an unpadded file
		return nil, err
	}
	written, dated := trailerTime(sectors)
	if !dated {
		// It loses to a dated copy from the second of the last save, and beats older ones.
		written = time.Unix(h.savedAt(c.slot), 0)
	}
	c.written = written
	return c, nil
}
