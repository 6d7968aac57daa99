package chunk

import (
	"bytes"
	"sync"
)

// LightBytes is the size of a section's light on the wire and on disk.
const LightBytes = SectionCells / 2

// MaxLight is full daylight.
const MaxLight = 15

// Light is a level from 0 to 15 for each cell of a section. It takes memory
// only if the levels differ. The zero value is dark.
type Light struct {
	levels   *[LightBytes]byte // an even index is the low half of its byte
	uniform  uint8
	borrowed bool // levels is another's, until one changes
}

// UniformLight has one level everywhere.
func UniformLight(level uint8) Light { return Light{uniform: level} }

// LightOf copies light in the format of AppendTo.
func LightOf(levels *[LightBytes]byte) Light {
	if levels[0]>>4 == levels[0]&15 && bytes.Equal(levels[1:], levels[:LightBytes-1]) {
		return UniformLight(levels[0] & 15)
	}
	return Light{levels: new(*levels)}
}

// At returns the level of a cell.
func (l *Light) At(i int) uint8 {
	if l.levels == nil {
		return l.uniform
	}
	return l.levels[i>>1] >> (i & 1 * 4) & 15
}

// Set changes the level of a cell.
func (l *Light) Set(i int, level uint8) {
	if l.levels == nil || l.borrowed {
		if level == l.At(i) {
			return
		}
		l.own()
	}
	shift := i & 1 * 4
	l.levels[i>>1] = l.levels[i>>1]&^(15<<shift) | level<<shift
}

var spareLevels = sync.Pool{New: func() any { return new([LightBytes]byte) }}

func (l *Light) own() {
	levels := spareLevels.Get().(*[LightBytes]byte)
	l.levels, l.borrowed = (*[LightBytes]byte)(l.AppendTo(levels[:0])), false
}

func (l *Light) discard() {
	if l.levels != nil && !l.borrowed {
		spareLevels.Put(l.levels)
	}
}

// AppendTo appends LightBytes bytes.
func (l *Light) AppendTo(dst []byte) []byte {
	if l.levels != nil {
		return append(dst, l.levels[:]...)
	}
	return append(dst, uniformLevels[l.uniform]...)
}

var uniformLevels = func() (all [MaxLight + 1][]byte) {
	for level := range all {
		all[level] = bytes.Repeat([]byte{byte(level * 0x11)}, LightBytes)
	}
	return all
}()

func (l *Light) borrow() Light {
	return Light{levels: l.levels, uniform: l.uniform, borrowed: l.levels != nil}
}
