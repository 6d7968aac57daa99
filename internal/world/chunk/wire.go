package chunk

import "encoding/binary"

// Filled has a bit for each section that is not all air.
func (c *Column) Filled() (mask uint16) {
	for i, s := range c.sections {
		if s != nil && !s.Empty() {
			mask |= 1 << i
		}
	}
	return mask
}

// AppendSections appends the sections in mask as chunk packets carry them: all
// blocks, then all block light, then all sky light.
func (c *Column) AppendSections(dst []byte, mask uint16) []byte {
	return c.AppendSectionsFor(dst, mask, true)
}

// AppendSectionsFor is AppendSections for a dimension that may have no sky light.
func (c *Column) AppendSectionsFor(dst []byte, mask uint16, sky bool) []byte {
	sections := make([]*Section, 0, Sections)
	for i, s := range c.sections {
		if s == nil {
			s = &openSky
		}
		if mask&(1<<i) != 0 {
			sections = append(sections, s)
		}
	}
	for _, s := range sections {
		for _, state := range s.Blocks() {
			dst = binary.LittleEndian.AppendUint16(dst, uint16(state))
		}
	}
	for _, s := range sections {
		dst = s.BlockLight.AppendTo(dst)
	}
	if !sky {
		return dst
	}
	for _, s := range sections {
		dst = s.SkyLight.AppendTo(dst)
	}
	return dst
}

var openSky = Section{SkyLight: UniformLight(MaxLight)}
