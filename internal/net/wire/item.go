package wire

import (
	"errors"

	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

// maxTagMemory is vanilla's budget for the NBT in one field.
const maxTagMemory = 2 << 20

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
	default:
		*v, c.buf, err = nbt.Decode(c.buf, maxTagMemory)
	}
	if err != nil {
		c.Fail(err)
	}
}

// Item moves the contents of a slot.
func (c *Codec) Item(v *item.Stack) {
	s := *v
	id := int16(s.ID)
	if s.Empty() {
		id = -1
	}
	if c.I16(&id); id >= 0 {
		c.I8(&s.Count)
		c.I16(&s.Damage)
		c.itemTag(&s.Tag)
	}
	if s.ID = item.ID(id); id <= 0 {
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
	const end, maxEntries = 0x7F, 32
	Assign(c, v, nil)
	for i := 0; c.err == nil; i++ {
		head := uint8(end)
		if i < len(*v) {
			head = uint8((*v)[i].Type)<<5 | uint8((*v)[i].Index)
		}
		if c.U8(&head); head == end || c.err != nil {
			return
		}
		if c.reading {
			*v = append(*v, metadata.Entry{Index: metadata.Index(head & 31), Type: metadata.Type(head >> 5)})
		}
		c.metadataValue(&(*v)[i])
		if i == maxEntries {
			c.Fail(errTooManyEntries)
		}
	}
}

var errTooManyEntries = errors.New("more metadata entries than there are indices")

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
