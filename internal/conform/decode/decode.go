// Package decode gives vanilla's verdict on packets that stand alone.
package decode

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"mc47/internal/conform/session"
	"mc47/internal/conform/watch"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// maxLine has room for the largest packet in a session's line, which spells its fields too.
const maxLine = 64 << 20

// Case is one packet to judge.
type Case struct {
	State packet.State `json:"state"`
	From  packet.Side  `json:"from"`
	Hex   *string      `json:"hex"`   // the id and fields; it may have spaces
	Valid *bool        `json:"valid"` // the verdict that is expected; true unless given
}

// Judge writes a verdict for each case.
type Judge struct {
	Cases      int
	Unexpected int    // cases with another verdict than they expect
	First      string // where the first of those is, and why

	out     *bufio.Writer
	decoder packet.Decoder
}

// NewJudge returns a Judge that writes JSON lines to out.
func NewJudge(out io.Writer) *Judge {
	return &Judge{out: bufio.NewWriterSize(out, 64<<10), decoder: packet.Decoder{Limits: wire.Vanilla}}
}

// One judges a single case.
func (j *Judge) One(c Case) error {
	return cmp.Or(j.judge(c, "--hex", 1), j.out.Flush())
}

// All judges each line of a stream, up to one that is not a case. Every verdict is
// written before more input is awaited, so a program can ask one question at a time.
func (j *Judge) All(in io.Reader, name string) error {
	text := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	lines := bufio.NewScanner(flushingReader{text, j.out})
	lines.Buffer(make([]byte, 64<<10), maxLine)
	number := 1
	var err error
	for ; lines.Scan(); number++ {
		err = j.judgeLine(lines.Bytes(), name, number)
		if err != nil {
			break
		}
	}
	err = cmp.Or(err, lines.Err(), j.out.Flush())
	if err != nil {
		return fmt.Errorf("%s:%d: %w", name, number, err)
	}
	return nil
}

type flushingReader struct {
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	err := r.out.Flush()
	if err != nil {
		return 0, err
	}
	return r.in.Read(p)
}

func (j *Judge) judgeLine(line []byte, name string, number int) error {
	if len(bytes.TrimSpace(line)) == 0 {
		return nil
	}
	var c Case
	err := json.Unmarshal(line, &c)
	if err != nil {
		return fmt.Errorf(`the line is not an object such as {"state":"play","from":"client","hex":"0301"}: %w`, err)
	}
	return j.judge(c, name, number)
}

func (j *Judge) judge(c Case, name string, number int) error {
	set, data, err := c.parse()
	if err != nil {
		return err
	}
	seen := watch.Read(&j.decoder, set, data)
	j.Cases++
	valid, expected := seen.Packet != nil, c.Valid == nil || *c.Valid
	if valid != expected {
		j.Unexpected++
	}
	if valid != expected && j.First == "" {
		j.First = fmt.Sprintf("%s:%d: %s", name, number, describe(&seen))
	}
	line := session.Verdict(&seen).AppendJSON(j.out.AvailableBuffer())
	_, err = j.out.Write(append(line, '\n'))
	return err
}

func describe(seen *watch.Seen) string {
	if seen.Packet != nil {
		return "vanilla accepts " + seen.Title()
	}
	return "vanilla refuses " + seen.Fault.Error()
}

func (c Case) parse() (*packet.Set, []byte, error) {
	set := packet.SetOf(c.State, c.From)
	switch {
	case c.From != packet.Client && c.From != packet.Server:
		return nil, nil, fmt.Errorf(`"from" is %.40q, not client or server`, c.From)
	case set == nil:
		return nil, nil, fmt.Errorf(`"state" is %.40q, not handshake, status, login or play`, c.State)
	case c.Hex == nil:
		return nil, nil, errors.New(`"hex" is missing; a session has it when saved with --raw`)
	}
	data, err := hex.DecodeString(strings.Join(strings.Fields(*c.Hex), ""))
	if err != nil {
		return nil, nil, fmt.Errorf(`"hex" is not pairs of hexadecimal digits: %w`, err)
	}
	return set, data, nil
}
