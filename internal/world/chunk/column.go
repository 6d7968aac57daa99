// Package chunk stores the blocks, light and biomes of one column of the world.
package chunk

import (
	"sync/atomic"

	"mc47/internal/block"
)

// The size of a column.
const (
	Sections = 16
	Height   = Sections * 16
)

// Biomes holds a biome id for each z<<4 | x.
type Biomes [256]byte

// Column is 16 by 16 cells over the world's height. The zero value is air under
// open sky, and so is any section that a column lacks.
//
// A Clone shares its sections until either side changes one, so it is cheap to
// hand a snapshot to another goroutine.
type Column struct {
	owned    uint16 // a bit for each section that no clone shares
	version  uint64 // 0 after a change
	sections [Sections]*Section
	biomes   *Biomes // shared by clones; nil for all 0
}

// Block returns the state of a cell: air above and below the world. Only the
// low four bits of x and z count.
func (c *Column) Block(x, y, z int) block.State {
	if uint(y) >= Height || c.sections[y>>4] == nil {
		return 0
	}
	return c.sections[y>>4].Block(Index(x, y, z))
}

// SetBlock changes a cell, whose y must be within the world.
func (c *Column) SetBlock(x, y, z int, state block.State) {
	if c.Block(x, y, z) != state {
		c.Edit(y>>4).SetBlock(Index(x, y, z), state)
	}
}

// Section returns a section for reading only, or nil if the column lacks it.
func (c *Column) Section(i int) *Section { return c.sections[i] }

// Edit returns a section to change, valid until the next Clone or Version.
func (c *Column) Edit(i int) *Section {
	if c.sections[i] == nil {
		c.sections[i] = &Section{SkyLight: UniformLight(MaxLight)}
	} else if c.owned&(1<<i) == 0 {
		c.sections[i] = c.sections[i].clone()
	}
	c.owned |= 1 << i
	c.version = 0
	return c.sections[i]
}

// Biomes returns the column's biomes.
func (c *Column) Biomes() Biomes {
	if c.biomes == nil {
		return Biomes{}
	}
	return *c.biomes
}

// SetBiomes replaces the column's biomes.
func (c *Column) SetBiomes(b Biomes) { c.biomes, c.version = &b, 0 }

// Top returns the y above the highest cell that matches, or 0 if none does.
// Air never matches.
func (c *Column) Top(x, z int, matches func(block.State) bool) int {
	return c.TopBelow(x, Height, z, matches)
}

// TopBelow is Top among the cells below some height.
func (c *Column) TopBelow(x, height, z int, matches func(block.State) bool) int {
	for y := height - 1; y >= 0; y-- {
		if c.sections[y>>4] == nil || c.sections[y>>4].Empty() {
			y &^= 15
		} else if state := c.Block(x, y, z); state != 0 && matches(state) {
			return y + 1
		}
	}
	return 0
}

// Ceiling is the y above its highest section.
func (c *Column) Ceiling() int {
	count := Sections
	for count > 0 && c.sections[count-1] == nil {
		count--
	}
	return count * 16
}

var lastVersion atomic.Uint64

// Version is a number that two columns share only if their contents are equal.
func (c *Column) Version() uint64 {
	if c.version == 0 {
		c.version = lastVersion.Add(1)
	}
	return c.version
}

// Clone returns a copy with the same Version. A column that is never changed
// after its first Clone may be cloned from several goroutines at once.
func (c *Column) Clone() *Column {
	c.Version()
	if c.owned != 0 {
		c.owned = 0
	}
	return new(*c)
}

// Discard empties a column, so that the light that no clone shares can be used again.
func (c *Column) Discard() {
	for i, s := range c.sections {
		if c.owned&(1<<i) != 0 {
			s.BlockLight.discard()
			s.SkyLight.discard()
		}
	}
	*c = Column{}
}
