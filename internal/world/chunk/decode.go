package chunk

import (
	"encoding/binary"
	"fmt"
	"math/bits"

	"mc47/internal/block"
)

const blockBytes = 2 * SectionCells

// Layout says what a chunk packet holds of one column.
type Layout struct {
	Sections uint16 // a bit for each
	SkyLight bool   // only the overworld has it
	Biomes   bool   // only a full column has them
}

// Size is the number of bytes that the layout takes.
func (l Layout) Size() int {
	section, biomes := blockBytes+LightBytes, 0
	if l.SkyLight {
		section += LightBytes
	}
	if l.Biomes {
		biomes = len(Biomes{})
	}
	return bits.OnesCount16(l.Sections)*section + biomes
}

// Decode replaces the parts of the column that a chunk packet's data holds,
// and returns the data that follows. A state that 1.8 lacks becomes air, as on
// a client. After an error the column is unchanged.
func (c *Column) Decode(data []byte, l Layout) (rest []byte, err error) {
	if len(data) < l.Size() {
		return nil, fmt.Errorf("%d bytes of chunk data where the sections 0x%04X need %d", len(data), l.Sections, l.Size())
	}
	take := func(n int) (part []byte) {
		part, data = data[:n], data[n:]
		return part
	}
	sections := make([]*Section, 0, Sections)
	for i := range Sections {
		if l.Sections&(1<<i) != 0 {
			sections = append(sections, c.Edit(i))
		}
	}
	for _, s := range sections {
		s.decodeBlocks(take(blockBytes))
	}
	for _, s := range sections {
		s.BlockLight = LightOf((*[LightBytes]byte)(take(LightBytes)))
	}
	for _, s := range sections {
		s.SkyLight = (Light{})
		if l.SkyLight {
			s.SkyLight = LightOf((*[LightBytes]byte)(take(LightBytes)))
		}
	}
	if l.Biomes {
		c.SetBiomes(Biomes(take(len(Biomes{}))))
	}
	return data, nil
}

func (s *Section) decodeBlocks(data []byte) {
	var blocks [SectionCells]block.State
	var last uint16 // most cells are like the one before
	var state block.State
	for i := range blocks {
		if number := binary.LittleEndian.Uint16(data[2*i:]); number != last {
			last, state = number, DecodeState(int32(number))
		}
		blocks[i] = state
	}
	s.SetBlocks(&blocks)
}

// DecodeState reads a block state from the wire: air if 1.8 lacks it.
func DecodeState(number int32) block.State {
	if state := block.State(number); int32(state.Valid()) == number {
		return state
	}
	return 0
}
