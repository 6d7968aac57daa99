// Package wire reads and writes the values and frames of protocol 47.
package wire

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"mc47/internal/geom"
)

// ErrShort means that a packet ended before its last field.
var ErrShort = errors.New("too few bytes")

// Codec moves fields between variables and bytes, in one direction. A packet
// lists its fields once, and so can be both read and written.
//
// After the first error a reading Codec yields zero values. A writing Codec
// never changes the variables.
type Codec struct {
	buf               []byte // unread input, or output so far
	reading           bool
	skimming, skipped bool
	limits            Limits
	err               error

	size      int // of the whole input
	field     int // how much input was left where the latest field began
	errOffset int
}

// Skipped reports whether a Skimmer has left out NBT.
func (c *Codec) Skipped() bool { return c.skipped }

// Writer returns a Codec that appends to dst.
func Writer(dst []byte) Codec { return Codec{buf: dst} }

// Reading reports the direction.
func (c *Codec) Reading() bool { return c.reading }

// Bytes is the unread input, or the output so far.
func (c *Codec) Bytes() []byte { return c.buf }

// Err is the first error.
func (c *Codec) Err() error { return c.err }

// ErrOffset is where in the input the field begins that Err is about.
func (c *Codec) ErrOffset() int { return c.errOffset }

// Fail records an error in the latest field, unless there is one already.
func (c *Codec) Fail(err error) {
	if c.err == nil {
		c.err, c.errOffset = err, c.size-c.field
	}
	if c.reading {
		c.buf = nil
	}
}

// End fails if any input is left.
func (c *Codec) End() {
	if len(c.buf) > 0 {
		c.field = len(c.buf)
		c.Fail(fmt.Errorf("%d bytes left over", len(c.buf)))
	}
}

func (c *Codec) take(n int) []byte {
	c.field = len(c.buf)
	if n > len(c.buf) {
		c.Fail(ErrShort)
		return nil
	}
	taken := c.buf[:n]
	c.buf = c.buf[n:]
	return taken
}

// fixed moves a big-endian number of a size in bytes.
func (c *Codec) fixed(v uint64, size int) uint64 {
	if !c.reading {
		c.buf = binary.BigEndian.AppendUint64(c.buf, v<<(64-8*size))
		c.buf = c.buf[:len(c.buf)-8+size]
		return v
	}
	taken := c.take(size)
	if len(taken) == 8 {
		return binary.BigEndian.Uint64(taken)
	}
	v = 0
	for _, b := range taken {
		v = v<<8 | uint64(b)
	}
	return v
}

// Assign stores a value that was read, and does nothing while writing.
func Assign[T any](c *Codec, field *T, v T) {
	if c.reading {
		*field = v
	}
}

// Bool moves one byte; any but 0 is true.
func (c *Codec) Bool(v *bool) {
	var b uint64
	if *v {
		b = 1
	}
	Assign(c, v, c.fixed(b, 1) != 0)
}

func (c *Codec) U8(v *uint8)   { Assign(c, v, uint8(c.fixed(uint64(*v), 1))) }
func (c *Codec) I8(v *int8)    { Assign(c, v, int8(c.fixed(uint64(*v), 1))) }
func (c *Codec) U16(v *uint16) { Assign(c, v, uint16(c.fixed(uint64(*v), 2))) }
func (c *Codec) I16(v *int16)  { Assign(c, v, int16(c.fixed(uint64(*v), 2))) }
func (c *Codec) I32(v *int32)  { Assign(c, v, int32(c.fixed(uint64(*v), 4))) }
func (c *Codec) I64(v *int64)  { Assign(c, v, int64(c.fixed(uint64(*v), 8))) }

func (c *Codec) F32(v *float32) {
	Assign(c, v, math.Float32frombits(uint32(c.fixed(uint64(math.Float32bits(*v)), 4))))
}

func (c *Codec) F64(v *float64) {
	Assign(c, v, math.Float64frombits(c.fixed(math.Float64bits(*v), 8)))
}

// VarInt moves an int32 in groups of 7 bits, lowest first.
func (c *Codec) VarInt(v *int32) {
	if c.reading {
		*v = int32(c.readVar(5))
	} else {
		c.buf = binary.AppendUvarint(c.buf, uint64(uint32(*v)))
	}
}

// VarLong is VarInt for an int64.
func (c *Codec) VarLong(v *int64) {
	if c.reading {
		*v = int64(c.readVar(10))
	} else {
		c.buf = binary.AppendUvarint(c.buf, uint64(*v))
	}
}

func (c *Codec) readVar(maxBytes int) (v uint64) {
	c.field = len(c.buf)
	for i, b := range c.buf {
		v |= uint64(b&0x7F) << (7 * i)
		if b < 0x80 {
			c.buf = c.buf[i+1:]
			return v
		}
		if i == maxBytes-1 {
			c.Fail(fmt.Errorf("a VarInt of over %d bytes", maxBytes))
			return 0
		}
	}
	c.Fail(ErrShort)
	return 0
}

// Enum moves a VarInt that must be from 0 to last.
func Enum[T ~int32](c *Codec, v *T, last T) {
	n := int32(*v)
	c.VarInt(&n)
	if n < 0 || T(n) > last {
		c.Fail(fmt.Errorf("the choice %d is not from 0 to %d", n, last))
	}
	Assign(c, v, T(n))
}

// Length moves the VarInt length of something. It returns the length, or 0 if
// that is over the limit or more than the input can hold.
func (c *Codec) Length(n, limit int) int {
	v := int32(n)
	c.VarInt(&v)
	return c.Bound(int(v), limit)
}

// Bound is Length for a length that has been moved in another form.
func (c *Codec) Bound(n, limit int) int {
	switch {
	case n < 0 || n > limit:
		c.Fail(fmt.Errorf("a length of %d where %d is the limit", n, limit))
	case c.reading && n > len(c.buf):
		c.Fail(fmt.Errorf("%w: a length of %d with %d left", ErrShort, n, len(c.buf)))
	default:
		return n
	}
	return 0
}

// Slice moves n elements. While reading, it grows only as they prove to be there.
func Slice[T any](c *Codec, s *[]T, n int, element func(*T)) {
	Assign(c, s, nil)
	for i := 0; i < n && c.err == nil; i++ {
		if c.reading {
			*s = append(*s, *new(T))
		}
		element(&(*s)[i])
	}
}

// List moves a VarInt count and that many elements.
func List[T any](c *Codec, s *[]T, element func(*T)) {
	Slice(c, s, c.Length(len(*s), MaxPacket), element)
}

// LaxList is List where a negative count reads as none.
func LaxList[T any](c *Codec, s *[]T, element func(*T)) {
	count := int32(len(*s))
	c.VarInt(&count)
	Slice(c, s, c.Bound(max(int(count), 0), MaxPacket), element)
}

// Blob moves a VarInt length and that many bytes.
func (c *Codec) Blob(v *[]byte) { c.Raw(v, c.Length(len(*v), MaxPacket)) }

// Raw moves n bytes.
func (c *Codec) Raw(v *[]byte, n int) {
	if c.reading {
		*v = append([]byte(nil), c.take(n)...)
	} else {
		c.buf = append(c.buf, *v...)
	}
}

// Rest moves all remaining bytes, at most limit.
func (c *Codec) Rest(v *[]byte, limit int) {
	n := len(*v)
	if c.reading {
		n, c.field = len(c.buf), len(c.buf)
	}
	c.Raw(v, c.Bound(n, limit))
}

// UUID moves 16 bytes.
func (c *Codec) UUID(v *[16]byte) {
	if c.reading {
		copy(v[:], c.take(len(v)))
	} else {
		c.buf = append(c.buf, v[:]...)
	}
}

// Pos moves a block position: 26 bits of X, 12 of Y, 26 of Z.
func (c *Codec) Pos(v *geom.BlockPos) {
	packed := int64(v.X)<<38 | int64(v.Y&0xFFF)<<26 | int64(v.Z&0x3FFFFFF)
	c.I64(&packed)
	Assign(c, v, geom.BlockPos{X: int(packed >> 38), Y: int(packed << 26 >> 52), Z: int(packed << 38 >> 38)})
}
