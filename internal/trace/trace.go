// Package trace reads, writes and compares traces: what a server is sent and
// what it sends, tick by tick, as docs/traces.md describes. It also reads
// courses, which record a real client.
package trace

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
)

// Trace is a header and the steps that follow it.
type Trace struct {
	Header
	Steps []Step
}

// Header says what a trace shows and what of it is compared.
type Header struct {
	Name     string   `json:"name"`
	About    string   `json:"about"`
	Compare  []string `json:"compare"`           // clientbound kinds, such as "S15"
	Ignore   []string `json:"ignore,omitzero"`   // kinds, or fields such as "S29.pitch"
	Metadata []int    `json:"metadata,omitzero"` // the indices that are compared

	// Settings are those that the server must run with, by configuration key.
	Settings map[string]string `json:"settings,omitempty"`
}

// Step is a command, a join, a leave or, if it is none of those, a tick.
type Step struct {
	Command string `json:"command,omitempty"`
	Join    string `json:"join,omitempty"`
	Leave   string `json:"leave,omitempty"`

	Tick      int                 `json:"tick,omitempty"`   // only a label
	Repeat    int                 `json:"repeat,omitempty"` // see Times
	Span      int                 `json:"span,omitempty"`   // see Ticks
	Unchecked bool                `json:"unchecked,omitempty"`
	Ignore    []string            `json:"ignore,omitempty"` // on top of the header's
	Send      []Sent              `json:"send,omitempty"`
	Expect    map[string][]Packet `json:"expect,omitempty"` // by receiver

	Line int `json:"-"` // in the file that it was read from
}

// IsTick reports whether the step runs ticks.
func (s *Step) IsTick() bool { return s.Command == "" && s.Join == "" && s.Leave == "" }

// Times is how often the whole step happens.
func (s *Step) Times() int { return max(1, s.Repeat) }

// Ticks is how many ticks the step runs each time, to be compared as one.
func (s *Step) Ticks() int {
	if !s.IsTick() {
		return 0
	}
	return max(1, s.Span)
}

// ExpectsHex reports whether the step spells a kind as its payload, for a receiver.
func (s *Step) ExpectsHex(receiver, kind string) bool {
	return slices.ContainsFunc(s.Expect[receiver], func(p Packet) bool { return p.Kind == kind && p.IsHex() })
}

// String is the step as it is written.
func (s Step) String() string { return show(s) }

// ReadFile reads a trace from a file.
func ReadFile(files fs.FS, name string) (*Trace, error) { return readFile(files, name, Read) }

// Read reads a trace, and checks that all its sends can be sent. It unpacks a
// file whose name has the CompressedExtension. An error reads "file:line: cause".
func Read(r io.Reader, file string) (_ *Trace, err error) {
	if strings.HasSuffix(file, CompressedExtension) {
		r, err = unpack(r)
		if err != nil {
			return nil, fmt.Errorf("%s: cannot be unpacked: %w", file, err)
		}
	}
	t := new(Trace)
	err = readLines(r, file, t.read, func(line []byte, number int) error {
		step, err := readStep(line)
		step.Line = number
		t.Steps = append(t.Steps, step)
		return err
	})
	if err != nil {
		return nil, err
	}
	return t, nil
}

func (h *Header) read(line []byte) error {
	err := decodeLine(line, h)
	if err != nil {
		return fmt.Errorf("the header: %w", err)
	}
	if h.Compare == nil {
		return errors.New(`the header lacks "compare"`)
	}
	for _, kind := range h.Compare {
		_, err := Clientbound.number(kind)
		if err != nil {
			return fmt.Errorf(`in "compare": %w`, err)
		}
	}
	return nil
}

func readStep(line []byte) (Step, error) {
	const absent = -1
	s := Step{Tick: absent, Repeat: 1, Span: 1}
	err := decodeLine(line, &s)
	if err != nil {
		return s, err
	}
	switch {
	case count(s.Command != "", s.Join != "", s.Leave != "", s.Tick != absent) != 1:
		return s, errors.New(`a step needs exactly one of "command", "join", "leave" and "tick"`)
	case s.Repeat < 1 || s.Span < 1:
		return s, errors.New(`"repeat" and "span" must be at least 1`)
	case !s.IsTick() && count(s.Span > 1, s.Unchecked, s.Ignore != nil, s.Send != nil, s.Expect != nil) > 0:
		return s, errors.New(`only a tick may have "span", "unchecked", "ignore", "send" or "expect"`)
	}
	s.Tick, s.Repeat, s.Span = max(0, s.Tick), omitOne(s.Repeat), omitOne(s.Span)
	return s, nil
}

func count(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

// omitOne turns a count of 1, which is not written, into 0.
func omitOne(n int) int {
	if n == 1 {
		return 0
	}
	return n
}
