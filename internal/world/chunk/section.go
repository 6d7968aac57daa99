package chunk

import (
	"iter"
	"math/bits"
	"slices"

	"mc47/internal/block"
)

// SectionCells is the number of cells in a section, which is 16 on each side.
const SectionCells = 16 * 16 * 16

// Index numbers a cell within its section, as the wire and the save format do.
// Only the low four bits of each coordinate count.
func Index(x, y, z int) int { return y&15<<8 | z&15<<4 | x&15 }

// Section is a cube of blocks and their light. The zero value is dark air.
//
// Blocks are stored as indices into a palette, in as few bits as will do.
type Section struct {
	palette  []block.State
	indices  []uint64
	shift    uint8 // an index has 1<<shift bits
	borrowed bool  // palette and indices are another section's, until a block changes
	filled   int   // cells that are not air

	BlockLight, SkyLight Light
}

// Block returns the state of a cell.
func (s *Section) Block(i int) block.State {
	if s.indices == nil {
		return 0
	}
	bit := i << (s.shift & 63)
	return s.palette[s.indices[bit>>6]>>(bit&63)&s.mask()]
}

func (s *Section) mask() uint64 { return 1<<(1<<(s.shift&63)&63) - 1 }

// Empty reports whether the section is all air.
func (s *Section) Empty() bool { return s.filled == 0 }

// Palette lists every state in the section, and perhaps some that have gone.
func (s *Section) Palette() []block.State { return s.palette }

// SetBlock changes a cell.
func (s *Section) SetBlock(i int, state block.State) {
	index := slices.Index(s.palette, state)
	if index < 0 && (s.indices == nil || len(s.palette) > min(int(s.mask()), SectionCells)) {
		blocks := s.Blocks()
		blocks[i] = state
		s.SetBlocks(&blocks)
		return
	}
	if s.borrowed {
		s.palette, s.indices, s.borrowed = slices.Clone(s.palette), slices.Clone(s.indices), false
	}
	if index < 0 {
		index, s.palette = len(s.palette), append(s.palette, state)
	}
	if s.Block(i) == 0 {
		s.filled++
	}
	if state == 0 {
		s.filled--
	}
	s.setIndex(i, index)
}

func (s *Section) setIndex(i, index int) {
	bit := i << s.shift
	word := &s.indices[bit>>6]
	*word = *word&^(s.mask()<<(bit&63)) | uint64(index)<<(bit&63)
}

// Blocks returns every cell.
func (s *Section) Blocks() (blocks [SectionCells]block.State) {
	width, mask, perWord := 1<<s.shift&63, s.mask(), 64>>s.shift
	for w, word := range s.indices {
		cells := blocks[w*perWord:][:perWord]
		if w > 0 && word == s.indices[w-1] { // as is common in rock, sea and air
			copy(cells, blocks[(w-1)*perWord:])
			continue
		}
		for i := range cells {
			cells[i], word = s.palette[word&mask], word>>width
		}
	}
	return blocks
}

// Where visits, in order, the cells whose state matches.
func (s *Section) Where(matches func(block.State) bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		// Each word is searched for all its cells at once: lowest has the lowest bit of each.
		lowest := ^uint64(0) / s.mask()
		highest := lowest << (1<<s.shift - 1)
		wanted := make([]uint64, 0, 16)
		for index, state := range s.palette {
			if matches(state) {
				wanted = append(wanted, uint64(index)*lowest)
			}
		}
		for w := 0; w < len(s.indices) && len(wanted) > 0; w++ {
			var found uint64
			for _, pattern := range wanted {
				differs := s.indices[w] ^ pattern
				found |= highest &^ (differs&^highest + ^highest | differs)
			}
			for ; found != 0; found &= found - 1 {
				if !yield((w*64 + bits.TrailingZeros64(found)) >> s.shift) {
					return
				}
			}
		}
	}
}

// SetBlocks replaces every cell.
func (s *Section) SetBlocks(blocks *[SectionCells]block.State) {
	var indices [SectionCells]uint16
	s.palette, s.filled = indexBlocks(blocks, &indices)
	s.shift, s.borrowed = 0, false
	for len(s.palette)-1 > int(s.mask()) {
		s.shift++
	}
	s.indices = make([]uint64, SectionCells<<s.shift/64)
	width := uint(1) << s.shift & 31
	for i := 0; i < SectionCells; i += 4 {
		four := (*[4]uint16)(indices[i:])
		packed := uint64(four[0]) | uint64(four[1])<<width | uint64(four[2])<<(2*width&63) | uint64(four[3])<<(3*width&63)
		s.indices[uint(i)*width>>6] |= packed << (uint(i) * width & 63)
	}
}

// indexBlocks lists the states in their order of appearance, and counts the cells that are not air.
func indexBlocks(blocks *[SectionCells]block.State, indices *[SectionCells]uint16) (palette []block.State, filled int) {
	// A table has no branch to guess wrong, as a search has. States that share a
	// slot, which those of 1.8 never do, take turns in it.
	const slots = 1 << 12
	var guesses [slots]uint16
	palette = append(make([]block.State, 0, 4), blocks[0])
	for i, state := range blocks {
		index := guesses[state%slots]
		if palette[index] != state {
			if !slices.Contains(palette, state) {
				palette = append(palette, state)
			}
			index = uint16(slices.Index(palette, state))
			guesses[state%slots] = index
		}
		indices[i] = index
		filled += int(-uint32(state) >> 31) // 1 unless it is 0
	}
	return palette, filled
}

// clone is for a section that will never change again. Most edits touch only one
// of its three arrays, so each is copied when it is first written.
func (s *Section) clone() *Section {
	c := *s
	c.borrowed, c.BlockLight, c.SkyLight = true, s.BlockLight.borrow(), s.SkyLight.borrow()
	return &c
}
