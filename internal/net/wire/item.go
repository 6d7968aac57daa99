package wire

import (
	"math"

	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

// maxTagMemory is the server's budget for the NBT in one field.
const maxTagMemory = 2 << 20

// itemZero stands for the id 0 in a slot that is not empty, which harms a
// client. With the server's limits such a slot reads as empty.
const itemZero item.ID = math.MinInt16

// ItemNumber is what stands for an item on the wire.
func ItemNumber(id item.ID) int16 {
	switch id {
	case 0:
		return -1
	case itemZero:
		return 0
	}
	return int16(id)
}

// NBT moves a compound; a single 0 stands for nil.
func (c *Codec) NBT(v *nbt.Compound) {
	var err error
	switch {
	case !c.reading && *v == nil:
		c.buf = append(c.buf, 0)
	case !c.reading:
		c.buf, err = nbt.Append(c.buf, *v)
	case len(c.buf) == 0 || c.buf[0] == 0:
		*v = nil
		c.take(1)
	case c.skimming:
		*v, c.skipped = nil, true
		c.buf, err = nbt.Skip(c.buf, maxTagMemory)
	case c.limits == Vanilla:
		*v, c.buf, err = nbt.DecodeStrict(c.buf)
	default:
		*v, c.buf, err = nbt.Decode(c.buf, maxTagMemory)
	}
	if err != nil {
		c.field = len(c.buf)
		c.Fail(err)
	}
}

// Item moves the contents of a slot.
func (c *Codec) Item(v *item.Stack) {
	s := *v
	id := ItemNumber(s.ID)
	c.I16(&id)
	if id >= 0 {
		c.I8(&s.Count)
		c.I16(&s.Damage)
		c.itemTag(&s.Tag)
	}
	s.ID = item.ID(id)
	if id == 0 && c.limits == Vanilla {
		s.ID = itemZero
	} else if id <= 0 {
		s = item.Stack{}
	}
	Assign(c, v, s)
}

func (c *Codec) itemTag(v **item.Tag) {
	if c.reading {
		var tree nbt.Compound
		c.NBT(&tree)
		*v = item.NewTag(tree)
		return
	}
	encoded, err := (*v).Encoded()
	if err != nil {
		c.Fail(err)
	}
	c.buf = append(c.buf, encoded...)
}

// Metadata moves a list of entries and the byte that ends it.
func (c *Codec) Metadata(v *[]metadata.Entry) {
	const end = 0x7F
	Assign(c, v, nil)
	for i := 0; c.err == nil; i++ {
		head := uint8(end)
		if i < len(*v) {
			head = uint8((*v)[i].Type)<<5 | uint8((*v)[i].Index)
		}
		c.U8(&head)
		if head == end || c.err != nil {
			return
		}
		if c.reading {
			*v = append(*v, metadata.Entry{Index: metadata.Index(head & 31), Type: metadata.Type(head >> 5)})
		}
		c.metadataValue(&(*v)[i])
	}
}

func (c *Codec) metadataValue(e *metadata.Entry) {
	switch e.Type {
	case metadata.Byte:
		Assign(c, &e.Int, int32(int8(c.fixed(uint64(e.Int), 1))))
	case metadata.Short:
		Assign(c, &e.Int, int32(int16(c.fixed(uint64(e.Int), 2))))
	case metadata.Int:
		c.I32(&e.Int)
	case metadata.Float:
		c.F32(&e.Float)
	case metadata.String:
		c.String(&e.String, MaxString)
	case metadata.Item:
		c.Item(&e.Item)
	case metadata.Position:
		for i := range e.Position {
			c.I32(&e.Position[i])
		}
	case metadata.Rotation:
		for i := range e.Rotation {
			c.F32(&e.Rotation[i])
		}
	}
}
