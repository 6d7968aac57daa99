package behaviour

import (
	"slices"

	"mc47/internal/geom"
)

// CellLog counts how often something has happened to each cell of late. The zero value is empty.
type CellLog struct {
	entries []logEntry // oldest first
	counts  map[geom.BlockPos]int
}

type logEntry struct {
	pos geom.BlockPos
	age int64 // the world's
}

// Add notes a cell at the world's present age.
func (l *CellLog) Add(pos geom.BlockPos, age int64) {
	if l.counts == nil {
		l.counts = map[geom.BlockPos]int{}
	}
	l.entries = append(l.entries, logEntry{pos, age})
	l.counts[pos]++
}

// Count is the number of a cell's entries.
func (l *CellLog) Count(pos geom.BlockPos) int { return l.counts[pos] }

// ForgetBefore drops the entries of earlier ages.
func (l *CellLog) ForgetBefore(age int64) {
	old := 0
	for ; old < len(l.entries) && l.entries[old].age < age; old++ {
		pos := l.entries[old].pos
		l.counts[pos]--
		if l.counts[pos] == 0 {
			delete(l.counts, pos)
		}
	}
	l.entries = slices.Delete(l.entries, 0, old)
}
