package nbt

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
)

// Append writes root as a compound with an empty name. It fails on a tree that
// the format cannot hold.
func Append(dst []byte, root Compound) ([]byte, error) {
	e := encoder{out: append(dst, byte(TypeCompound), 0, 0)}
	e.tag(root)
	if e.err != nil {
		return dst, fmt.Errorf("NBT: %w", e.err)
	}
	return e.out, nil
}

// Write is Append for a tree too large to hold twice. It writes after each item of a list, so it wants a buffer.
func Write(w io.Writer, root Compound) error {
	e := encoder{out: []byte{byte(TypeCompound), 0, 0}, sink: w}
	e.tag(root)
	e.flush()
	return e.err
}

type encoder struct {
	out  []byte
	sink io.Writer // may be nil
	err  error
}

func (e *encoder) flush() {
	if e.sink != nil && e.err == nil {
		_, e.err = e.sink.Write(e.out)
		e.out = e.out[:0]
	}
}

func (e *encoder) u32(v uint32) { e.out = binary.BigEndian.AppendUint32(e.out, v) }
func (e *encoder) u64(v uint64) { e.out = binary.BigEndian.AppendUint64(e.out, v) }

func (e *encoder) text(s string) {
	start := len(e.out)
	e.out = appendModifiedUTF8(append(e.out, 0, 0), s)
	size := len(e.out) - start - 2
	if size > math.MaxUint16 {
		e.err = fmt.Errorf("a string of %d bytes; %d fit", size, math.MaxUint16)
	}
	binary.BigEndian.PutUint16(e.out[start:], uint16(size))
}

func (e *encoder) tag(tag Tag) {
	switch v := tag.(type) {
	case Byte:
		e.out = append(e.out, byte(v))
	case Short:
		e.out = binary.BigEndian.AppendUint16(e.out, uint16(v))
	case Int:
		e.u32(uint32(v))
	case Long:
		e.u64(uint64(v))
	case Float:
		e.u32(math.Float32bits(float32(v)))
	case Double:
		e.u64(math.Float64bits(float64(v)))
	case Bytes:
		e.u32(uint32(len(v)))
		e.out = append(e.out, v...)
	case String:
		e.text(string(v))
	case List:
		e.list(v)
	case Compound:
		for _, field := range v {
			e.out = append(e.out, byte(field.Tag.Type()))
			e.text(field.Name)
			e.tag(field.Tag)
		}
		e.out = append(e.out, byte(TypeEnd))
	case Ints:
		e.u32(uint32(len(v)))
		for _, n := range v {
			e.u32(uint32(n))
		}
	}
}

func (e *encoder) list(list List) {
	if len(list.Items) > 0 {
		list.Of = list.Items[0].Type()
	}
	e.out = append(e.out, byte(list.Of))
	e.u32(uint32(len(list.Items)))
	for _, item := range list.Items {
		if item.Type() != list.Of {
			e.err = fmt.Errorf("a list of type %d holds a tag of type %d", list.Of, item.Type())
		}
		e.tag(item)
		e.flush()
	}
}
