package chunk

import "mc47/internal/block"

// Skyline has, for each x and z of a column, a height from which there is only air.
// A search for the ground that starts there is spared several cache misses.
// The zero value is right for any column.
type Skyline struct {
	air [16 * 16]uint8 // cells below the top of the world
}

// Skyline returns the lowest that is right.
func (c *Column) Skyline() (s Skyline) {
	ceiling := c.Ceiling()
	for i := range s.air {
		top := c.TopBelow(i&15, ceiling, i>>4, func(block.State) bool { return true })
		s.air[i] = uint8(Height - max(top, 1))
	}
	return s
}

func (s *Skyline) airAt(x, z int) *uint8 { return &s.air[z&15<<4|x&15] }

// At is the height from which there is only air.
func (s *Skyline) At(x, z int) int { return Height - int(*s.airAt(x, z)) }

// Include keeps it right when a cell is written.
func (s *Skyline) Include(x, y, z int) {
	air := s.airAt(x, z)
	*air = min(*air, uint8(Height-1-y))
}
