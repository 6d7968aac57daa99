package golden

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"sync"

	"mc47/internal/net/packet"
)

// Case is one line of Packets.
type Case struct {
	State packet.State
	From  packet.Side
	Data  []byte `json:"-"` // the id and fields
	Valid bool
	About string
}

// Cases returns the lines of Packets, which callers share.
var Cases = sync.OnceValues(func() (cases []Case, _ error) {
	text, err := gunzip(Packets)
	if err != nil {
		return nil, err
	}
	for encoded := range bytes.Lines(text) {
		var line struct {
			Case
			Hex string
		}
		err = json.Unmarshal(encoded, &line)
		if err != nil {
			return nil, err
		}
		line.Data, err = hex.DecodeString(line.Hex)
		if err != nil {
			return nil, err
		}
		cases = append(cases, line.Case)
	}
	return cases, nil
})
