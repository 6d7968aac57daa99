package anvil

import (
	"hash/maphash"
	"slices"
	"sync"

	"mc47/internal/block"
	"mc47/internal/nbt"
	"mc47/internal/world/chunk"
)

// A state is stored in three arrays: the low byte of its id in Blocks, the high
// four bits in Add, which may be absent, and its metadata in Data. Arrays of
// four bits have the even cell in the low half of a byte.
const (
	layerCells  = 16 * 16
	nibbleBytes = chunk.SectionCells / 2
)

type cells = [chunk.SectionCells]block.State

// sectionArrays is room for the tags of one section while its chunk is packed.
type sectionArrays struct {
	ids                         [chunk.SectionCells]byte
	metas, blockLight, skyLight [nibbleBytes]byte
}

type columnArrays [chunk.Sections]sectionArrays

var spareArrays = sync.Pool{New: func() any { return new(columnArrays) }}

// takeSections moves the arrays of each section into the column.
func (c *Chunk) takeSections(level nbt.Compound) error {
	list, ok := nbt.Get[nbt.List](level, "Sections")
	if !ok {
		return damaged("no Sections list")
	}
	for _, item := range list.Items {
		tags, _ := item.(nbt.Compound)
		y, ok := nbt.Number[int](tags, "Y")
		switch {
		case !ok || y < 0 || y >= chunk.Sections:
			return damaged("a section has no Y from 0 to %d", chunk.Sections-1)
		case c.Column.Section(y) != nil:
			return damaged("two sections have Y %d", y)
		}
		if err := c.takeSection(y, tags); err != nil {
			return err
		}
	}
	return nil
}

func (c *Chunk) takeSection(y int, tags nbt.Compound) (err error) {
	take := func(name string, size int, required bool) nbt.Bytes {
		if !required && !tags.Has(name) {
			return nil
		}
		array, _ := nbt.Get[nbt.Bytes](tags, name)
		if len(array) != size {
			err = damaged("%s of section %d has %d bytes, not %d", name, y, len(array), size)
		} else {
			tags.Set(name, nbt.Bytes(nil))
		}
		return array
	}
	ids, metas, add := take("Blocks", chunk.SectionCells, true), take("Data", nibbleBytes, true), take("Add", nibbleBytes, false)
	blockLight, skyLight := take("BlockLight", nibbleBytes, false), take("SkyLight", nibbleBytes, false)
	if err != nil {
		return err
	}
	var states cells
	joinStates(&states, ids, metas, add)
	section := c.Column.Edit(y)
	section.SetBlocks(&states)
	section.BlockLight, section.SkyLight = lightOf(blockLight), lightOf(skyLight)
	c.Lit = c.Lit && blockLight != nil && skyLight != nil
	c.Rest.blocks ^= fingerprint(y, &states)
	return nil
}

func lightOf(levels []byte) chunk.Light {
	if levels == nil {
		return chunk.Light{}
	}
	return chunk.LightOf((*[chunk.LightBytes]byte)(levels))
}

func joinStates(states *cells, ids, metas, add []byte) {
	for i, pair := range metas {
		states[2*i] = block.State(ids[2*i])<<4 | block.State(pair&15)
		states[2*i+1] = block.State(ids[2*i+1])<<4 | block.State(pair>>4)
	}
	for i, pair := range add {
		states[2*i] |= block.State(pair&15) << 12
		states[2*i+1] |= block.State(pair>>4) << 12
	}
}

// putSections fills the stored sections in their order and adds the column's
// others. It returns the fingerprint of all blocks.
func putSections(level *nbt.Compound, column *chunk.Column, room *columnArrays) (blocks uint64) {
	var sections []nbt.Compound
	var done [chunk.Sections]bool
	put := func(y int, tags nbt.Compound) {
		if section := column.Section(y); section != nil && !done[y] {
			states := section.Blocks()
			putStates(&tags, &states, &room[y])
			tags.Set("BlockLight", nbt.Bytes(section.BlockLight.AppendTo(room[y].blockLight[:0])))
			tags.Set("SkyLight", nbt.Bytes(section.SkyLight.AppendTo(room[y].skyLight[:0])))
			sections, done[y] = append(sections, tags), true
			blocks ^= fingerprint(y, &states)
		}
	}
	stored := nbt.Items[nbt.Compound](*level, "Sections")
	for _, tags := range stored {
		y, _ := nbt.Number[int](tags, "Y")
		put(y, slices.Clone(tags))
	}
	for y := range chunk.Sections {
		put(y, nbt.Compound{{Name: "Y", Tag: nbt.Byte(y)}})
	}
	if len(sections)+len(stored) > 0 {
		level.Set("Sections", nbt.ListOf(sections...))
	}
	return blocks
}

func putStates(tags *nbt.Compound, states *cells, room *sectionArrays) {
	ids, metas := nbt.Bytes(room.ids[:]), nbt.Bytes(room.metas[:])
	var bits block.State
	for i := range metas {
		even, odd := states[2*i], states[2*i+1]
		ids[2*i], ids[2*i+1], metas[i] = byte(even>>4), byte(odd>>4), byte(even&15|odd<<4)
		bits |= even | odd
	}
	tags.Set("Blocks", ids)
	tags.Set("Data", metas)
	if bits>>12 != 0 || tags.Has("Add") {
		add := make(nbt.Bytes, nibbleBytes)
		for i := range add {
			add[i] = byte(states[2*i]>>12 | states[2*i+1]>>12<<4)
		}
		tags.Set("Add", add)
	}
}

var fingerprintSeed = maphash.MakeSeed()

// fingerprint tells whether blocks have changed, without keeping a copy of them.
// That of air is 0, as a section that holds only light changes no height.
func fingerprint(y int, states *cells) uint64 {
	if *states == (cells{}) {
		return 0
	}
	return maphash.Comparable(fingerprintSeed, [2]uint64{uint64(y), maphash.Comparable(fingerprintSeed, *states)})
}
