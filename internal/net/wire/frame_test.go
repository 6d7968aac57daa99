package wire

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	pk "github.com/Tnze/go-mc/net/packet"
)

func readerOf(stream []byte, t Threshold) *FrameReader {
	r := NewFrameReader(bufio.NewReader(bytes.NewReader(stream)))
	r.Threshold = t
	return r
}

// noise is size bytes of the first few values. Its first byte makes a one-byte packet id.
func noise(random *rand.Rand, size, values int) []byte {
	data := make([]byte, size)
	for i := 1; i < size; i++ {
		data[i] = byte(random.IntN(values))
	}
	return data
}

// compressed is a frame, made by the standard library, that claims to hold size bytes.
func compressed(size uint32, packet []byte) []byte {
	body := bytes.NewBuffer(binary.AppendUvarint(nil, uint64(size)))
	z := zlib.NewWriter(body)
	_, _ = z.Write(packet)
	_ = z.Close()
	return Uncompressed.AppendFrame(nil, body.Bytes())
}

// expectFrame reads one frame with this package, with go-mc and with the standard library.
func expectFrame(t *testing.T, threshold Threshold, frame, want []byte) {
	t.Helper()
	if got, err := readerOf(frame, threshold).Next(); err != nil || !bytes.Equal(got, want) {
		t.Fatalf("threshold %d, %d bytes: read %d bytes, %v", threshold, len(want), len(got), err)
	}
	var p pk.Packet
	if err := p.UnPack(bytes.NewReader(frame), int(threshold)); err != nil || p.ID != int32(want[0]) || !bytes.Equal(p.Data, want[1:]) {
		t.Fatalf("threshold %d, %d bytes: go-mc read %d bytes, %v", threshold, len(want), 1+len(p.Data), err)
	}
	if got, err := readByHand(frame, threshold, len(want)); err != nil || !bytes.Equal(got, want) {
		t.Fatalf("threshold %d, %d bytes: the standard library read %d bytes, %v", threshold, len(want), len(got), err)
	}
}

func readByHand(frame []byte, threshold Threshold, size int) ([]byte, error) {
	r := bytes.NewReader(frame)
	if length, _ := binary.ReadUvarint(r); int(length) != r.Len() {
		return nil, errors.New("wrong length")
	}
	if threshold < 0 {
		return io.ReadAll(r)
	}
	claimed, _ := binary.ReadUvarint(r)
	if size < int(threshold) && claimed == 0 {
		return io.ReadAll(r)
	} else if size < int(threshold) || int(claimed) != size {
		return nil, errors.New("wrong size field")
	}
	z, err := zlib.NewReader(r)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(z)
	if r.Len() > 0 {
		return nil, errors.New("bytes after the zlib stream")
	}
	return data, err
}

func TestThresholds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 47))
	for _, threshold := range []Threshold{Uncompressed, 0, 1, 256} {
		var stream bytes.Buffer
		var packets [][]byte
		for _, size := range []int{1, 126, 127, 128, 255, 256, 257, 4095, 4096, 4097, 70_000, 2} {
			packet := noise(random, size, 256)
			frame := threshold.AppendFrame([]byte("kept"), packet)
			expectFrame(t, threshold, bytes.TrimPrefix(frame, []byte("kept")), packet)

			theirs := pk.Packet{Data: packet[1:]}
			if err := theirs.Pack(&stream, int(threshold)); err != nil {
				t.Fatal(err)
			}
			stream.WriteByte(0) // an empty frame
			packets = append(packets, packet)
		}
		r := NewFrameReader(bufio.NewReader(iotest.OneByteReader(&stream)))
		r.Threshold = threshold
		for _, want := range packets {
			if got, err := r.Next(); err != nil || !bytes.Equal(got, want) {
				t.Fatalf("threshold %d: go-mc's %d bytes were read as %d, %v", threshold, len(want), len(got), err)
			}
		}
		if _, err := r.Next(); !errors.Is(err, io.EOF) {
			t.Errorf("the stream ends in %v", err)
		}
	}
}

func TestSplicedFrames(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 47))
	sizes := []int{0, 1, 100, 255, 256, 5000, 65535, 65536, 70_000}
	for _, threshold := range []Threshold{Uncompressed, 0, 256, 100_000} {
		// Parts are packed once, and used in any order and more than once.
		var pieces [][]byte
		var packed []Part
		for _, size := range sizes {
			for _, piece := range [][]byte{noise(random, size, 256), noise(random, size, 2), bytes.Repeat([]byte{255}, size)} {
				scratch := slices.Clone(piece)
				pieces, packed = append(pieces, piece), append(packed, threshold.Pack(scratch))
				clear(scratch)
			}
		}
		for range 30 {
			head := noise(random, 1+random.IntN(300), 256)
			want, parts := slices.Clone(head), []Part(nil)
			for range random.IntN(5) {
				i := random.IntN(len(pieces))
				want, parts = append(want, pieces[i]...), append(parts, packed[i])
			}
			expectFrame(t, threshold, threshold.AppendSpliced([]byte{9}, head, parts...)[1:], want)
		}
	}
}

func TestFramesAtTheLimits(t *testing.T) {
	for name, c := range map[string]struct {
		threshold Threshold
		frame     []byte
		size      int
	}{
		"the longest frame":          {Uncompressed, Uncompressed.AppendFrame(nil, make([]byte, MaxFrame)), MaxFrame},
		"the largest packet":         {256, compressed(MaxPacket, make([]byte, MaxPacket)), MaxPacket},
		"a padded length":            {Uncompressed, []byte("\x81\x80\x00a"), 1},
		"large but sent as it stood": {256, Threshold(1000).AppendFrame(nil, make([]byte, 999)), 999},
	} {
		if got, err := readerOf(c.frame, c.threshold).Next(); err != nil || len(got) != c.size {
			t.Errorf("%s: read %d bytes, %v", name, len(got), err)
		}
	}
}

func TestMalformedFrames(t *testing.T) {
	zeros := make([]byte, 8192)
	badChecksum := compressed(300, zeros[:300])
	badChecksum[len(badChecksum)-1]++
	cut := compressed(300, zeros[:300])
	cut[0] -= 4
	for _, c := range []struct {
		name  string
		frame []byte
		want  string
	}{
		{"a length of four bytes", []byte("\x80\x80\x80\x01"), "over 3 bytes"},
		{"a frame over the limit", []byte("\x89\x27"), "5001 bytes where 5000"},
		{"a size of six bytes", []byte("\x06\x80\x80\x80\x80\x80\x00"), "over 5 bytes"},
		{"under the threshold", compressed(255, zeros[:255]), "outside 256 to 5000"},
		{"a packet over the limit", compressed(5001, zeros[:5001]), "outside 256 to 5000"},
		{"a negative size", compressed(1<<32-1, zeros), "-1 bytes"},
		{"inflates to more", compressed(300, zeros), "more"},
		{"inflates to less", compressed(300, zeros[:299]), "ends early"},
		{"inflates to nothing", compressed(300, nil), "ends early"},
		{"no stream", []byte("\x02\x80\x02"), "ends early"},
		{"no checksum", cut, "ends early"},
		{"a bad checksum", badChecksum, "checksum"},
		{"not zlib", []byte("\x06\x80\x02text"), "header"},
	} {
		r := readerOf(c.frame, 256)
		r.Limit = 5000
		_, err := r.Next()
		if !errors.As(err, new(MalformedError)) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%s: %v passes for a hang-up", c.name, err)
		}
		// Inflaters are pooled, and a failure must not spoil one.
		expectFrame(t, 256, compressed(300, zeros[:300]), zeros[:300])
	}
}

func TestHangUpInsideAFrameIsNotMalformed(t *testing.T) {
	for _, stream := range []string{"\x80", "\x05ab", "\xFF\xFF\x7Fab"} {
		if _, err := readerOf([]byte(stream), 256).Next(); err == nil || errors.As(err, new(MalformedError)) {
			t.Errorf("%q: got %v", stream, err)
		}
	}
}

func TestMemoryFollowsWhatArrives(t *testing.T) {
	if data, err := readGrowing(strings.NewReader("ab"), MaxFrame); err == nil || cap(data) > 8192 {
		t.Errorf("took %d bytes for 2, %v", cap(data), err)
	}
}

func FuzzFrames(f *testing.F) {
	f.Add([]byte("\x00\x02\x00a\x03\x00ab"), int16(-1))
	f.Add(append(compressed(300, make([]byte, 300)), "\x02\x00a"...), int16(256))
	f.Fuzz(func(t *testing.T, stream []byte, threshold int16) {
		r := readerOf(stream, Threshold(threshold))
		r.Limit = 1 << 16
		for packet, err := r.Next(); err == nil; packet, err = r.Next() {
			if len(packet) > r.Limit {
				t.Fatalf("a packet of %d bytes", len(packet))
			}
			if len(packet) > 0 && packet[0] < 0x80 {
				expectFrame(t, r.Threshold, r.Threshold.AppendFrame(nil, packet), packet)
			}
		}
	})
}

func FuzzCutAgreesWithTheReader(f *testing.F) {
	f.Add([]byte("\x00\x02\x00a\x80\x00\x03\x00ab\x05c"), int16(-1))
	f.Add(append(compressed(300, make([]byte, 300)), "\x01\x00\x02\x00a"...), int16(256))
	f.Fuzz(func(t *testing.T, stream []byte, threshold int16) {
		r := readerOf(stream, Threshold(threshold))
		for {
			got, size, cutErr := r.Threshold.Cut(stream)
			stream = stream[size:]
			if got == nil && size > 0 && cutErr == nil {
				continue
			}
			want, err := r.Next()
			if ended := size == 0 || cutErr != nil; ended != (err != nil) || !ended && !bytes.Equal(got, want) {
				t.Fatalf("cut % x (%v), and read % x (%v)", got, cutErr, want, err)
			}
			if err != nil {
				return
			}
		}
	})
}
