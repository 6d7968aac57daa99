package bench

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/klauspost/compress/flate"

	"mc47/internal/net/wire"
)

const (
	smallPacket = 256  // whatever a bot needs in play is shorter
	headSize    = 4096 // enough for the list of columns that starts an S26
	zlibHeader  = 2
)

var errBadFrame = errors.New("the server sent a malformed frame")

// interest is a set of packet ids.
type interest [256]bool

// isUpdate is 1 for the packets that move an entity.
var isUpdate = [256]int{idRelativeMove: 1, idLookAndMove: 1, idEntityTeleport: 1}

// traffic counts what went through the bots' sockets.
type traffic struct {
	received, sent int // bytes
	packets        int
	updates        int // packets that move an entity
	big            int // packets that were not inflated: mostly chunks
}

// skimmer finds the few packets that matter in a stream, and only counts the rest.
type skimmer struct {
	traffic

	deflated bytes.Reader
	inflater io.ReadCloser
	head     [headSize]byte
}

// next returns the first packet of data that is wanted, and the bytes after it. Without
// one, rest is the start of an unfinished frame. With heads set a big compressed
// packet is looked into, and only its start is returned.
func (s *skimmer) next(data []byte, compressed bool, wanted *interest, heads bool) (p, rest []byte, err error) {
	for {
		data = s.skipShort(data, compressed, wanted)
		length, size := binary.Uvarint(data)
		switch {
		case size < 0 || length > wire.MaxFrame || size == 0 && len(data) > 2:
			return nil, nil, errBadFrame
		case size == 0 || size+int(length) > len(data):
			return nil, data, nil
		}
		p, data = data[size:size+int(length)], data[size+int(length):]
		s.packets++
		if compressed && len(p) > 0 {
			p, err = s.unpack(p, heads)
			if err != nil {
				return nil, nil, err
			}
		}
		if len(p) > 0 {
			s.updates += isUpdate[p[0]]
			if wanted[p[0]] {
				return p, data, nil
			}
		}
	}
}

// skipShort passes over unwanted frames that have a length of one byte and are not
// deflated. In a crowd that is nearly all there is, millions a second.
func (s *skimmer) skipShort(data []byte, compressed bool, wanted *interest) []byte {
	var at, packets, updates int
	for at+2 < len(data) {
		length, id := int(data[at]), data[at+1]
		if compressed {
			if id != 0 {
				break
			}
			id = data[at+2]
		}
		if length < 2 || length >= 0x80 || at+length >= len(data) || wanted[id] {
			break
		}
		at += 1 + length
		packets++
		updates += isUpdate[id]
	}
	s.packets += packets
	s.updates += updates
	return data[at:]
}

func (s *skimmer) unpack(frame []byte, heads bool) ([]byte, error) {
	inflated, size := binary.Uvarint(frame)
	switch {
	case size <= 0 || inflated > 0 && len(frame) < size+zlibHeader:
		return nil, errBadFrame
	case inflated == 0:
		return frame[size:], nil
	case inflated > smallPacket && !heads:
		s.big++
		return nil, nil
	}
	s.deflated.Reset(frame[size+zlibHeader:])
	if s.inflater == nil {
		s.inflater = flate.NewReader(&s.deflated)
	} else if err := s.inflater.(flate.Resetter).Reset(&s.deflated, nil); err != nil {
		return nil, err
	}
	head := s.head[:min(inflated, headSize)]
	if _, err := io.ReadFull(s.inflater, head); err != nil {
		return nil, errBadFrame
	}
	return head, nil
}
