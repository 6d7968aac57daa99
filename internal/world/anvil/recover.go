package anvil

import (
	"errors"
	"slices"
)

const (
	// blockSlots are the entries in 512 bytes, the least that a disk loses at once.
	blockSlots = 512 / entrySize
	// minLost chunks must be missing from wholly zeroed blocks. A single one has
	// far more likely been deleted with an editor.
	minLost = 2
)

// unrecovered is the entry of a chunk that a zeroed header has lost for good. It
// keeps the place from passing for new ground.
var unrecovered = span{start: 1, count: 1}

// gap is a run of zeroed entries, as the slots whose chunks it may have held.
type gap struct {
	slots []int
	// telling are those in wholly zeroed blocks. An editor that deletes chunks
	// leaves their sectors too, but seldom empties a block.
	telling []int
}

// gaps leaves out each slot whose time has been zeroed apart from the run: it
// has never had a chunk, or an editor has cleared both of its entries.
func (h *header) gaps() (gaps []gap) {
	for start := 0; start < regionChunks; start++ {
		end := start // counts on into the times
		for end < 2*regionChunks && h.word(end) == 0 {
			end++
		}
		var g gap
		for slot := start; slot < min(end, regionChunks); slot++ {
			if h.savedAt(slot) == 0 && regionChunks+slot >= end {
				continue
			}
			g.slots = append(g.slots, slot)
			block := slot - slot%blockSlots
			if block >= start && block+blockSlots <= end {
				g.telling = append(g.telling, slot)
			}
		}
		if len(g.telling) >= minLost {
			gaps = append(gaps, g)
		}
		start = end
	}
	return gaps
}

// recovery is what mending a header has done.
type recovery struct {
	damaged         bool
	recovered, lost int
}

func (r recovery) err() error {
	if !r.damaged {
		return nil
	}
	return damaged("its header is zeroed, wholly or in part; a scan of its sectors recovers %d chunks, and misses %d that it is known to have had",
		r.recovered, r.lost)
}

// mend fills a header's zeroed entries with the chunks that the file still holds.
// It changes nothing on the disk.
func (r *region) mend(h *header) (result recovery, err error) {
	if h.isNew() {
		return result, nil
	}
	info, err := r.file.Stat()
	if err != nil || info.Size() <= int64(len(h)) {
		return result, err
	}
	gaps, blank := h.gaps(), len(h.slots()) == 0
	if len(gaps) == 0 && !blank {
		return result, nil
	}
	found, err := r.scan(h, info.Size())
	if err != nil {
		return result, err
	}
	if blank {
		// No editor leaves sectors behind an empty table, so one chunk is enough.
		gaps = []gap{{slots: h.everUsed(found)}}
		result.damaged = true
	}
	for _, g := range gaps {
		evidence := slices.DeleteFunc(g.telling, func(slot int) bool { return found[slot] == nil })
		if blank || len(evidence) >= minLost {
			result.fill(h, g.slots, found)
		}
	}
	return result, nil
}

func (h *header) everUsed(found map[int]*strayChunk) (slots []int) {
	for slot := range regionChunks {
		if h.savedAt(slot) != 0 || found[slot] != nil {
			slots = append(slots, slot)
		}
	}
	return slots
}

func (r *recovery) fill(h *header, slots []int, found map[int]*strayChunk) {
	r.damaged = true
	for _, slot := range slots {
		switch {
		case found[slot] != nil:
			h.point(slot, found[slot].span, max(h.savedAt(slot), found[slot].written.Unix()))
			r.recovered++
		case h.savedAt(slot) != 0:
			h.point(slot, unrecovered, h.savedAt(slot))
			r.lost++
		}
	}
}

// scan finds the latest whole copy of each chunk in the sectors that a header
// does not name.
func (r *region) scan(h *header, size int64) (map[int]*strayChunk, error) {
	var named []span
	for _, slot := range h.slots() {
		named = append(named, h.span(slot))
	}
	free := spaceAround(named)
	sectors := int(min((size+sectorSize-1)/sectorSize, maxScanned))
	found := map[int]*strayChunk{}
	for _, run := range append(free.gaps, span{free.tail, sectors - free.tail}) {
		for sector := run.start; sector < min(run.end(), sectors); {
			c, err := r.strayAt(sector, h)
			if errors.Is(err, ErrDamaged) {
				sector++
				continue
			}
			if err != nil {
				return nil, err
			}
			if c.supersedes(found[c.slot]) {
				found[c.slot] = c
			}
			sector = c.span.end()
		}
	}
	return found, nil
}
