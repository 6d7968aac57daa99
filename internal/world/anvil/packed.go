package anvil

import (
	"errors"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// Packed is a chunk as the bytes that store it.
type Packed struct {
	Pos      geom.ChunkPos
	Sectors  []byte // what goes into the region
	Overflow []OverflowFile
}

// Pack compresses a chunk. Its only error is ErrUnstorable.
func Pack(c *Chunk) (*Packed, error) {
	room := spareArrays.Get().(*columnArrays)
	defer spareArrays.Put(room)
	sectors, err := frame(c.encode(room))
	if errors.Is(err, ErrUnstorable) {
		return packWithOverflow(c)
	}
	return &Packed{Pos: c.Pos, Sectors: sectors}, err
}

// Unpack undoes Pack.
func (p *Packed) Unpack() (*Chunk, error) {
	c, err := unpackChunk(p.Pos, p.Sectors[lengthSize:])
	if err != nil {
		return nil, err
	}
	c.Rest.root.Delete(overflowTag)
	for _, file := range p.Overflow {
		tags, err := UnpackDat(file.Data)
		if err != nil {
			return nil, err
		}
		c.addOverflow(tags)
	}
	return c, nil
}

// Size is the number of its bytes.
func (p *Packed) Size() int {
	size := len(p.Sectors)
	for _, file := range p.Overflow {
		size += len(file.Data)
	}
	return size
}

// Fits reports whether a region can take it, as it can all that Pack gives.
func (p *Packed) Fits() bool {
	sectors := len(p.Sectors) / sectorSize
	return len(p.Sectors)%sectorSize == 0 && sectors >= 1 && sectors <= maxChunkSectors
}

// Clone returns a copy that can be changed separately.
func (c *Chunk) Clone() *Chunk {
	clone := *c
	clone.Column = c.Column.Clone()
	clone.Entities = cloneAll(c.Entities)
	clone.BlockEntities = cloneAll(c.BlockEntities)
	clone.Ticks = cloneAll(c.Ticks)
	return &clone
}

func cloneAll(trees []nbt.Compound) []nbt.Compound {
	clones := slices.Clone(trees)
	for i, tree := range trees {
		clones[i] = tree.Clone()
	}
	return clones
}
