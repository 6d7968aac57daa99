package anvil

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"mc47/internal/geom"
)

// A region file holds 32 by 32 chunks in sectors. The first sector says where
// each chunk lies, and the second when it was saved. A chunk starts on a sector
// with its length, then its compression scheme, which the length includes.
const (
	regionSide   = 32
	regionChunks = regionSide * regionSide

	sectorSize    = 4096
	headerSectors = 2
	entrySize     = 4
	lengthSize    = 4

	maxChunkSectors = 255
	maxLength       = maxChunkSectors*sectorSize - lengthSize

	regionName = "r.%d.%d.mca"
)

type regionPos struct{ x, z int32 }

func regionOf(pos geom.ChunkPos) regionPos { return regionPos{pos.X >> 5, pos.Z >> 5} }

// slotOf numbers a chunk within its region.
func slotOf(pos geom.ChunkPos) int { return int(pos.Z&31)*regionSide + int(pos.X&31) }

func (p regionPos) chunk(slot int) geom.ChunkPos {
	return geom.ChunkPos{X: p.x*regionSide + int32(slot%regionSide), Z: p.z*regionSide + int32(slot/regionSide)}
}

func (p regionPos) name() string { return fmt.Sprintf(regionName, p.x, p.z) }

func parseRegionName(name string) (p regionPos, ok bool) {
	_, err := fmt.Sscanf(name, regionName, &p.x, &p.z)
	return p, err == nil && regionOf(p.chunk(0)).name() == name
}

// span is a run of sectors. The zero span is an absent chunk.
type span struct{ start, count int }

func (s span) end() int      { return s.start + s.count }
func (s span) offset() int64 { return int64(s.start) * sectorSize }

func compareSpans(a, b span) int {
	return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.count, b.count))
}

func sectorsFor(bytes int) int { return (bytes + sectorSize - 1) / sectorSize }

type header [headerSectors * sectorSize]byte

// newMark is the first slot's time while a file awaits its first chunks. Without
// it, a crash then would leave what looks like a zeroed header.
const newMark = 47

// word returns an entry, or from regionChunks on a time.
func (h *header) word(i int) uint32 { return binary.BigEndian.Uint32(h[i*entrySize:]) }

func (h *header) span(slot int) span {
	return span{start: int(h.word(slot) >> 8), count: int(h.word(slot) & 0xFF)}
}

// savedAt is in Unix seconds.
func (h *header) savedAt(slot int) int64 { return int64(h.word(regionChunks + slot)) }

func (h *header) isNew() bool { return h.savedAt(0) == newMark }

// slots lists the chunks that it names.
func (h *header) slots() (slots []int) {
	for slot := range regionChunks {
		if h.word(slot) != 0 {
			slots = append(slots, slot)
		}
	}
	return slots
}

func (h *header) point(slot int, s span, unixTime int64) {
	binary.BigEndian.PutUint32(h[slot*entrySize:], uint32(s.start<<8|s.count))
	binary.BigEndian.PutUint32(h[sectorSize+slot*entrySize:], uint32(unixTime))
}

// freeSpace is the gaps between used sectors, and the endless one after them.
type freeSpace struct {
	gaps []span
	tail int
}

// spaceAround takes spans that may overlap, and sorts them.
func spaceAround(used []span) freeSpace {
	slices.SortFunc(used, compareSpans)
	free := freeSpace{tail: headerSectors}
	for _, s := range used {
		if s.start > free.tail {
			free.gaps = append(free.gaps, span{free.tail, s.start - free.tail})
		}
		free.tail = max(free.tail, s.end())
	}
	return free
}

// take returns the first run that is long enough.
func (f *freeSpace) take(count int) span {
	for i, gap := range f.gaps {
		if gap.count >= count {
			f.gaps[i] = span{gap.start + count, gap.count - count}
			return span{gap.start, count}
		}
	}
	f.tail += count
	return span{f.tail - count, count}
}
