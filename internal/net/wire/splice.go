package wire

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"math"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"
)

// Part is a piece of a packet, compressed once so that it can be spliced into
// many frames. Deflate blocks that end on a byte boundary and refer to nothing
// before them may follow each other in any order, which lets each player's
// bulk packet be put together from cached chunks.
type Part struct {
	data     []byte
	deflated bool
	size     int
	checksum uint32
}

// Size is the length of the part before compression.
func (p Part) Size() int { return p.size }

type deflater struct {
	*flate.Writer
	out bytes.Buffer
}

var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, 6) // fails only on a bad level
	return &deflater{Writer: w}
}}

// Pack prepares a copy of data for AppendSpliced. Any goroutine may call it.
func (t Threshold) Pack(data []byte) Part {
	part := Part{size: len(data), checksum: adler32.Checksum(data)}
	if t < 0 || len(data) < int(t) {
		part.data = slices.Clone(data)
		return part
	}
	w := deflaters.Get().(*deflater)
	defer deflaters.Put(w)
	w.out.Reset()
	w.Reset(&w.out)
	_, _ = w.Write(data) // a bytes.Buffer does not fail
	_ = w.Flush()
	part.data, part.deflated = slices.Clone(w.out.Bytes()), true
	return part
}

// AppendSpliced appends one frame whose packet is head followed by the parts,
// which must have been packed at the same threshold.
func (t Threshold) AppendSpliced(dst, head []byte, parts ...Part) []byte {
	size := len(head)
	for _, p := range parts {
		size += p.size
	}
	start := len(dst)
	if t >= 0 && size >= int(t) {
		dst = appendZlib(binary.AppendUvarint(dst, uint64(size)), head, parts)
	} else {
		if t >= 0 {
			dst = append(dst, 0)
		}
		dst = append(dst, head...)
		for _, p := range parts {
			dst = append(dst, p.data...)
		}
	}
	var length [binary.MaxVarintLen32]byte
	return slices.Insert(dst, start, binary.AppendUvarint(length[:0], uint64(len(dst)-start))...)
}

func appendZlib(dst, head []byte, parts []Part) []byte {
	dst = appendStored(append(dst, 0x78, 0x9C), head)
	checksum := adler32.Checksum(head)
	for _, p := range parts {
		if p.deflated {
			dst = append(dst, p.data...)
		} else {
			dst = appendStored(dst, p.data)
		}
		checksum = joinAdler(checksum, p.checksum, p.size)
	}
	dst = append(dst, 0x03, 0x00) // an empty final block
	return binary.BigEndian.AppendUint32(dst, checksum)
}

// appendStored wraps data in uncompressed deflate blocks (RFC 1951, 3.2.4).
func appendStored(dst, data []byte) []byte {
	for block := range slices.Chunk(data, math.MaxUint16) {
		dst = binary.LittleEndian.AppendUint16(append(dst, 0), uint16(len(block)))
		dst = binary.LittleEndian.AppendUint16(dst, ^uint16(len(block)))
		dst = append(dst, block...)
	}
	return dst
}

// joinAdler is the Adler-32 of two pieces in a row. The low half of a checksum
// is 1 plus the sum of the bytes, and the high half sums the low half's values.
func joinAdler(first, second uint32, secondSize int) uint32 {
	const modulus = 65521
	carried := uint64(first&0xFFFF) + modulus - 1
	low := (carried + uint64(second&0xFFFF)) % modulus
	high := (uint64(first>>16) + uint64(second>>16) + carried*uint64(secondSize)) % modulus
	return uint32(high<<16 | low)
}
