package nbt

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// maxDepth is vanilla's limit on nesting.
const maxDepth = 512

// tagCost is roughly what one tag occupies in memory besides its payload.
const tagCost = 80

var errTruncated = errors.New("data ends inside a tag")

// Decode reads a named root compound from the start of data and returns what
// follows it. The tree may take about budget bytes of memory, and shares none
// with data.
func Decode(data []byte, budget int) (root Compound, rest []byte, err error) {
	d := decoder{data: data, budget: budget}
	return d.root()
}

// Skip fails where Decode would, but builds no tree.
func Skip(data []byte, budget int) (rest []byte, err error) {
	d := decoder{data: data, budget: budget, skipping: true}
	_, rest, err = d.root()
	return rest, err
}

func (d *decoder) root() (root Compound, rest []byte, err error) {
	data := d.data
	if t := Type(d.fixed(1)); d.err == nil && t != TypeCompound {
		return nil, data, fmt.Errorf("NBT: the root has type %d, not compound", t)
	}
	d.text()
	root = d.compound(1)
	if d.err != nil {
		return nil, d.data, fmt.Errorf("NBT at byte %d: %w", len(data)-len(d.data), d.err)
	}
	return root, d.data, nil
}

// decoder yields zero values once it has failed.
type decoder struct {
	data     []byte
	budget   int
	skipping bool // lists, compounds and arrays of bytes stay empty
	strict   bool // text and depth are judged exactly as vanilla does
	err      error
}

func (d *decoder) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

func (d *decoder) spend(bytes int) {
	d.budget -= bytes
	if d.budget < 0 {
		d.fail(errors.New("too large"))
	}
}

func (d *decoder) take(n int) []byte {
	if n > len(d.data) {
		d.fail(errTruncated)
	}
	d.spend(n)
	if d.err != nil {
		return nil
	}
	taken := d.data[:n]
	d.data = d.data[n:]
	return taken
}

// fixed reads a big-endian number of a size in bytes.
func (d *decoder) fixed(size int) (v uint64) {
	for _, b := range d.take(size) {
		v = v<<8 | uint64(b)
	}
	return v
}

// count reads the length of an array whose elements take at least size bytes.
func (d *decoder) count(size int) int {
	n := int(int32(d.fixed(4)))
	if n < 0 || n > len(d.data)/size {
		d.fail(fmt.Errorf("a length of %d with %d bytes left", n, len(d.data)))
		return 0
	}
	return n
}

func (d *decoder) text() string {
	stored := d.take(int(d.fixed(2)))
	d.spend(len(stored)) // a second time: a Java client holds two bytes for each character
	decode := fromModifiedUTF8
	if d.strict {
		decode = fromJavaUTF8
	}
	text, err := decode(stored)
	if err != nil {
		d.fail(err)
	}
	return text
}

func (d *decoder) tag(t Type, depth int) Tag {
	nests := t == TypeList || t == TypeCompound
	if depth > maxDepth && (nests || !d.strict) {
		d.fail(fmt.Errorf("nested deeper than %d", maxDepth))
	}
	d.spend(tagCost)
	switch t {
	case TypeByte:
		return Byte(d.fixed(1))
	case TypeShort:
		return Short(d.fixed(2))
	case TypeInt:
		return Int(d.fixed(4))
	case TypeLong:
		return Long(d.fixed(8))
	case TypeFloat:
		return Float(math.Float32frombits(uint32(d.fixed(4))))
	case TypeDouble:
		return Double(math.Float64frombits(d.fixed(8)))
	case TypeBytes:
		return d.bytes()
	case TypeString:
		return String(d.text())
	case TypeList:
		return d.list(depth + 1)
	case TypeCompound:
		return d.compound(depth + 1)
	case TypeInts:
		return d.ints()
	default:
		d.fail(fmt.Errorf("a tag of type %d", t))
		return nil
	}
}

func (d *decoder) bytes() Bytes {
	raw := d.take(d.count(1))
	if d.skipping {
		return nil
	}
	return append(Bytes{}, raw...)
}

func (d *decoder) ints() Ints {
	raw := d.take(4 * d.count(4))
	ints := make(Ints, len(raw)/4)
	for i := range ints {
		ints[i] = int32(binary.BigEndian.Uint32(raw[4*i:]))
	}
	return ints
}

func (d *decoder) list(depth int) List {
	list := List{Of: Type(d.fixed(1))}
	for n := d.count(1); n > 0 && d.err == nil; n-- {
		item := d.tag(list.Of, depth)
		if !d.skipping {
			list.Items = append(list.Items, item)
		}
	}
	return list
}

func (d *decoder) compound(depth int) Compound {
	var fields Compound // nil goes into a Tag without an allocation
	if !d.skipping {
		fields = Compound{}
	}
	for {
		t := Type(d.fixed(1))
		if t == TypeEnd {
			return fields
		}
		name := d.text()
		tag := d.tag(t, depth)
		if !d.skipping {
			fields = append(fields, Field{name, tag})
		}
	}
}
