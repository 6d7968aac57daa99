package wire

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// Limits that both sides enforce.
const (
	MaxFrame  = 1<<21 - 1 // a length of three VarInt bytes
	MaxPacket = 1 << 21   // id and fields, once inflated
	MaxString = 32767

	MaxLengthBytes = 3 // of a frame
)

// Threshold is the size of packet from which frames are compressed.
type Threshold int

// Uncompressed is the state before Set Compression: frames have no size field.
const Uncompressed Threshold = -1

// AppendFrame appends a packet (id and fields) as one frame.
func (t Threshold) AppendFrame(dst, packet []byte) []byte {
	switch {
	case t < 0:
		dst = binary.AppendUvarint(dst, uint64(len(packet)))
	case len(packet) < int(t):
		dst = append(binary.AppendUvarint(dst, uint64(len(packet)+1)), 0)
	default:
		return t.AppendSpliced(dst, nil, t.Pack(packet))
	}
	return append(dst, packet...)
}

// MalformedError is a fault in what a peer sent, as opposed to one in the connection.
type MalformedError struct{ Cause error }

func (e MalformedError) Error() string { return e.Cause.Error() }
func (e MalformedError) Unwrap() error { return e.Cause }

// FrameReader splits a stream into packets.
type FrameReader struct {
	Threshold Threshold
	Limit     int // on a frame, and on the packet in it

	src     *bufio.Reader
	pending int // bytes of the last frame that still lie in src
}

// NewFrameReader reads uncompressed frames of any legal size from src.
func NewFrameReader(src *bufio.Reader) *FrameReader {
	return &FrameReader{Threshold: Uncompressed, Limit: MaxPacket, src: src}
}

// Wait blocks until the next frame has begun to arrive.
func (r *FrameReader) Wait() error {
	_, _ = r.src.Discard(r.pending) // they are buffered, so this cannot fail
	r.pending = 0
	_, err := r.src.Peek(1)
	return err
}

// Next returns the next packet (id and fields), valid until the following call.
func (r *FrameReader) Next() ([]byte, error) {
	length := 0
	for length == 0 { // vanilla ignores empty frames
		err := r.Wait()
		if err == nil {
			length, err = r.readLength()
		}
		if err != nil {
			return nil, err
		}
	}
	frame, err := r.readFrame(length)
	if err != nil {
		return nil, err
	}
	return r.Threshold.unpack(frame, r.Limit)
}

func (r *FrameReader) readLength() (int, error) {
	for want := 1; ; want++ {
		start, err := r.src.Peek(want)
		if err != nil {
			return 0, err
		}
		length, size, err := frameLength(start, r.Limit)
		if size > 0 || err != nil {
			_, _ = r.src.Discard(size)
			return length, err
		}
	}
}

// frameLength reads the length that data starts with. Its size is 0 if data ends within it.
func frameLength(data []byte, limit int) (length, size int, err error) {
	for i, b := range data {
		length |= int(b&0x7F) << (7 * i)
		switch {
		case b >= 0x80 && i == MaxLengthBytes-1:
			return 0, 0, MalformedError{errors.New("a frame length of over 3 bytes")}
		case b >= 0x80:
		case length > limit:
			return 0, 0, MalformedError{fmt.Errorf("a frame of %d bytes where %d is the limit", length, limit)}
		default:
			return length, i + 1, nil
		}
	}
	return 0, 0, nil
}

// Cut is FrameReader.Next for bytes in hand. It returns the first frame's size, which is
// 0 if the frame is not complete, and its packet, which is nil if the frame is empty.
func (t Threshold) Cut(data []byte) (packet []byte, size int, err error) {
	length, header, err := frameLength(data, MaxPacket)
	if err != nil || header == 0 || header+length > len(data) {
		return nil, 0, err
	}
	if length > 0 {
		packet, err = t.unpack(data[header:header+length], MaxPacket)
	}
	return packet, header + length, err
}

func (t Threshold) unpack(frame []byte, limit int) ([]byte, error) {
	if t < 0 {
		return frame, nil
	}
	packet, err := t.inflate(frame, limit)
	if err != nil {
		return nil, MalformedError{err}
	}
	return packet, nil
}

func (r *FrameReader) readFrame(length int) ([]byte, error) {
	if length > r.src.Size() {
		return readGrowing(r.src, length)
	}
	frame, err := r.src.Peek(length)
	r.pending = len(frame)
	return frame, err
}

// readGrowing reads n bytes, and takes memory only as they arrive.
func readGrowing(src io.Reader, n int) (data []byte, err error) {
	for len(data) < n && err == nil {
		have := len(data)
		more := min(n-have, max(have, 4096))
		data = slices.Grow(data, more)[:have+more]
		_, err = io.ReadFull(src, data[have:])
	}
	return data, err
}

var inflaters sync.Pool

func (t Threshold) inflate(frame []byte, limit int) ([]byte, error) {
	c := Reader(frame)
	var size int32
	c.VarInt(&size)
	switch {
	case c.Err() != nil:
		return nil, fmt.Errorf("the size of a compressed packet: %w", c.Err())
	case size == 0:
		return c.Bytes(), nil
	case int(size) < int(t) || int(size) > limit:
		return nil, fmt.Errorf("a compressed packet of %d bytes, outside %d to %d", size, t, limit)
	}
	packet, err := unzip(c.Bytes(), int(size))
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("it ends early") // which must not pass for a hang-up
	}
	if err != nil {
		return nil, fmt.Errorf("a compressed packet of %d bytes: %w", size, err)
	}
	return packet, nil
}

func unzip(stream []byte, size int) (_ []byte, err error) {
	z, reused := inflaters.Get().(io.ReadCloser)
	if reused {
		err = z.(zlib.Resetter).Reset(bytes.NewReader(stream), nil)
	} else {
		z, err = zlib.NewReader(bytes.NewReader(stream))
	}
	if err != nil {
		return nil, err
	}
	defer inflaters.Put(z)
	data, err := readGrowing(z, size)
	if err != nil {
		return nil, err
	}
	// Reading on to the end checks the stream's checksum.
	extra, err := io.Copy(io.Discard, io.LimitReader(z, 1))
	if extra > 0 || err != nil {
		return nil, cmp.Or(err, errors.New("it inflates to more"))
	}
	return data, nil
}
