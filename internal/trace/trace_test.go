package trace_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mc47/internal/conform/golden"
	"mc47/internal/expect"
	"mc47/internal/trace"
)

// eachTrace visits every built-in recording of vanilla.
func eachTrace(t *testing.T, visit func(t *testing.T, text []byte, tr *trace.Trace)) {
	t.Helper()
	names, _ := fs.Glob(golden.Traces, "*/*")
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			tr, err := trace.ReadFile(golden.Traces, name)
			if err != nil {
				t.Fatal(err)
			}
			// These cannot fail on a file that has just been read.
			packed, _ := fs.ReadFile(golden.Traces, name)
			unpacker, _ := gzip.NewReader(bytes.NewReader(packed))
			text, _ := io.ReadAll(unpacker)
			visit(t, text, tr)
		})
	}
	if len(names) < 173 {
		t.Errorf("only %d traces were found", len(names))
	}
}

func pack(text string) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = io.WriteString(packer, text)
	_ = packer.Close()
	return packed.Bytes()
}

func TestBrokenCompressedFilesNameTheCause(t *testing.T) {
	for want, file := range map[string][]byte{
		"f.jsonl.gz: cannot be unpacked: gzip: invalid header": []byte(header),
		"f.jsonl.gz: cannot be unpacked: unexpected EOF":       pack(header)[:30],
		"f.jsonl.gz: cannot be unpacked: it holds over 64 MiB": bytes.Repeat(pack(strings.Repeat(" ", 1<<20)), 65),
		"f.jsonl.gz:2: the line is cut short":                  pack(header + "{"),
	} {
		_, err := trace.Read(bytes.NewReader(file), "f.jsonl.gz")
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func write(t *testing.T, tr *trace.Trace) string {
	t.Helper()
	var out strings.Builder
	w := trace.NewWriter(&out, tr.Header)
	for _, step := range tr.Steps {
		if err := w.Write(step); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// sortSteps puts the keys of each step in one order, and drops a span of 1. The
// recorder of the corners differs from the others in those two.
func sortSteps(t *testing.T, text string) string {
	t.Helper()
	var sorted strings.Builder
	for line := range strings.Lines(text) {
		var step map[string]json.RawMessage
		expect.NoError(t, json.Unmarshal([]byte(line), &step))
		if string(step["span"]) == "1" {
			delete(step, "span")
		}
		expect.NoError(t, json.NewEncoder(&sorted).Encode(step))
	}
	return sorted.String()
}

func TestWritingTickByTickGivesTheSameFile(t *testing.T) {
	eachTrace(t, func(t *testing.T, text []byte, tr *trace.Trace) {
		unfolded := trace.Trace{Header: tr.Header}
		for _, step := range tr.Steps {
			times := step.Times()
			step.Tick, step.Repeat = 0, 0
			for range times {
				unfolded.Steps = append(unfolded.Steps, step)
			}
		}
		want, got := string(text), write(t, &unfolded)
		if strings.HasPrefix(tr.Name, "corners/") {
			want, got = sortSteps(t, want), sortSteps(t, got)
		}
		diff := cmp.Diff(want, got)
		if diff != "" {
			t.Error(diff)
		}
	})
}

type fullDisk struct{}

var errFull = errors.New("no space left")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestWriterReportsAFailedWrite(t *testing.T) {
	if err := trace.NewWriter(fullDisk{}, trace.Header{}).Flush(); !errors.Is(err, errFull) {
		t.Errorf("got %v", err)
	}
}

const header = `{"name":"n","about":"a","compare":["S15"]}` + "\n"

func sending(fields string) string { return header + `{"tick":1,"send":[{"from":"A",` + fields + `}]}` }

var brokenTraces = []struct{ text, want string }{
	{"", `f:1: the file is empty`},
	{`{"join":"A"}`, `f:1: the header: unknown field "join"`},
	{`{"name":"n"}`, `f:1: the header lacks "compare"`},
	{`{"compare":["s15"]}`, `f:1: in "compare": "s15" is not a kind such as S0B`},
	{header + "\n\n" + `{"tick":1`, `f:4: the line is cut short`},
	{header + `{"tick":1} x`, `f:2: the line goes on after its object`},
	{header + `tick`, `f:2: invalid character`},
	{header + `[]`, `f:2: unexpected array`},
	{header + `{"tick":"1"}`, `f:2: unexpected string in "tick"`},
	{header + `{"tick":1,"expcet":{}}`, `f:2: unknown field "expcet"`},
	{header + `{}`, `f:2: a step needs exactly one of`},
	{header + `{"join":"A","tick":1}`, `f:2: a step needs exactly one of`},
	{header + `{"join":"A","expect":{}}`, `f:2: only a tick may have`},
	{header + `{"tick":1,"repeat":0}`, `f:2: "repeat" and "span" must be at least 1`},
	{header + `{"tick":1,"expect":{"A":[{"dx":1}]}}`, `f:2: {"dx":1} lacks "id"`},
	{header + `{"tick":1,"expect":{"A":[null]}}`, `f:2: null is not an object`},
	{header + `{"tick":1,"send":[{"id":"C0A"}]}`, `f:2: {"id":"C0A"} lacks "from"`},
	{sending(`"id":"S15"`), `f:2: "S15" is not a kind such as C0B`},
	{sending(`"id":"C7F"`), `f:2: C7F: the field "hex" is missing`},
	{sending(`"id":"C03","hex":"0"`), `f:2: C03: hex: "0" is not bytes in hexadecimal`},
	{sending(`"id":"C04","x":1,"y":2,"onGround":true`), `f:2: C04: the field "z" is missing`},
	{sending(`"id":"C03","x":1,"onGround":true`), `f:2: C03: the field "x" does not belong`},
	{sending(`"id":"C03","onGround":1`), `f:2: C03: onGround: 1 is not true or false`},
	{sending(`"id":"C09","slot":1.5`), `f:2: C09: slot: 1.5 is not a whole number`},
	{sending(`"id":"C0D","window":-1`), `f:2: C0D: window: -1 does not fit in uint8`},
	{sending(`"id":"C16","action":9`), `f:2: C16 breaks the protocol, so it needs "hex"`},
	{sending(`"id":"C07","status":0,"pos":[1,2],"face":0`), `f:2: C07: pos: [1,2] is not three numbers`},
	{sending(`"id":"C10","slot":1,"item":{"id":1,"count":1,"damage":0,"nbt":{"a":5}}`), `f:2: C10: item: nbt: 5 is not a typed tag`},
	{sending(`"id":"C01","message":` + strings.Repeat("[", 2000) + strings.Repeat("]", 2000)), `f:2: values are nested too deeply`},
}

func TestErrorsNameFileLineAndCause(t *testing.T) {
	for _, broken := range brokenTraces {
		_, err := trace.Read(strings.NewReader(broken.text), "f")
		if err == nil || !strings.HasPrefix(err.Error(), broken.want) {
			t.Errorf("got %v, want %s", err, broken.want)
		}
	}
}

// What is read can be written, and then reads and writes to the same text.
func FuzzRead(f *testing.F) {
	for _, broken := range brokenTraces {
		f.Add([]byte(broken.text))
	}
	for _, example := range examples {
		if strings.HasPrefix(example.spelled, `{"id":"C`) {
			f.Add([]byte(sending(strings.TrimSuffix(example.spelled[1:], "}"))))
		} else {
			f.Add([]byte(header + `{"tick":1,"span":2,"expect":{"A":[` + example.spelled + `]}}`))
		}
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		tr, err := trace.Read(bytes.NewReader(text), "f")
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f:") {
				t.Fatalf("the error names no file: %v", err)
			}
			return
		}
		for _, step := range tr.Steps {
			if step.Times() > 1e6 || step.Ticks() > 1e6 {
				return // the labels could overflow
			}
			for _, packets := range step.Expect {
				for _, p := range packets {
					_, _ = names().Parse(trace.Clientbound, p) // it may fail, but not panic
				}
			}
			if d := trace.Compare(step.Expect, step.Expect); d != nil {
				t.Fatalf("a step differs from itself: %v", d)
			}
		}
		written := write(t, tr)
		again, err := trace.Read(strings.NewReader(written), "f")
		if err != nil || write(t, again) != written {
			t.Fatalf("%v, after writing\n%s", err, written)
		}
	})
}
