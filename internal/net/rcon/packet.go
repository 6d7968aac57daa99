// Package rcon speaks Source RCON as vanilla does: a server, and a client for tools.
package rcon

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"
)

// MaxBody is the most bytes in a command.
const MaxBody = 4096

// maxReplyBody keeps a packet's length within 4,096, past which mcrcon and go-mc give up. A longer
// reply takes several packets, and a client that reads one packet per reply falls out of step.
const maxReplyBody = 4096 - overhead

// Packet types. The number 2 means one thing in each direction.
const (
	typeReply      = 0
	typeCommand    = 2
	typeLoginReply = 2
	typeLogin      = 3
)

const (
	refusedID = -1         // in place of the request's id
	header    = 8          // the id and the type
	overhead  = header + 2 // and two closing zeros
)

var errMalformed = errors.New("malformed RCON packet")

type packet struct {
	id, kind int32
	body     string
}

// readPacket stands in for go-mc's, which refuses a packet with a full body and hides io.EOF.
func readPacket(r io.Reader, maxBody int) (packet, error) {
	var length int32
	if err := binary.Read(r, binary.LittleEndian, &length); err != nil {
		return packet{}, err
	}
	if length <= header || int(length) > overhead+maxBody {
		return packet{}, fmt.Errorf("%w: its length is %d, outside %d to %d", errMalformed, length, header+1, overhead+maxBody)
	}
	data := make([]byte, length)
	if _, err := io.ReadFull(r, data); err != nil {
		return packet{}, err
	}
	// Clients differ in how many zeros they send. With none, the length may have cut a command short.
	body, _, ended := bytes.Cut(data[header:], []byte{0})
	if !ended {
		return packet{}, fmt.Errorf("%w: its text does not end in a zero byte", errMalformed)
	}
	return packet{
		id:   int32(binary.LittleEndian.Uint32(data)),
		kind: int32(binary.LittleEndian.Uint32(data[4:])),
		body: string(body),
	}, nil
}

func (p packet) append(dst []byte) []byte {
	dst = binary.LittleEndian.AppendUint32(dst, uint32(overhead+len(p.body)))
	dst = binary.LittleEndian.AppendUint32(dst, uint32(p.id))
	dst = binary.LittleEndian.AppendUint32(dst, uint32(p.kind))
	return append(append(dst, p.body...), 0, 0)
}

// minPart is the shortest body that more of the same reply can follow.
const minPart = maxReplyBody - (utf8.UTFMax - 1)

// appendReply appends text as one packet or more, cut between characters.
func appendReply(dst []byte, id int32, text string) []byte {
	for len(text) > maxReplyBody {
		cut := maxReplyBody
		for cut > minPart && !utf8.RuneStart(text[cut]) {
			cut--
		}
		dst = packet{id, typeReply, text[:cut]}.append(dst)
		text = text[cut:]
	}
	return packet{id, typeReply, text}.append(dst)
}
