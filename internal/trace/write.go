package trace

import (
	"bufio"
	"io"
)

// Writer writes a trace step by step. It numbers the ticks, and folds a run of
// equal ones into one line.
type Writer struct {
	out   *bufio.Writer
	err   error
	ticks int // so far

	run     Step   // the last tick step, held back in case the next is equal
	runBody string // its text without label and count; empty if there is none
}

// NewWriter starts a trace. Errors surface in Write and Flush.
func NewWriter(w io.Writer, header Header) *Writer {
	if header.Compare == nil {
		header.Compare = []string{}
	}
	writer := &Writer{out: bufio.NewWriter(w)}
	writer.line(header)
	return writer
}

// Write adds a step, whose packets must not change before the next Flush.
func (w *Writer) Write(step Step) error {
	if !step.IsTick() {
		w.endRun()
		w.line(step)
		return w.err
	}
	times := step.Times()
	step.Tick, step.Repeat = 0, 0
	body := step.String()
	if body != w.runBody {
		w.endRun()
		w.run, w.runBody = step, body
		w.run.Tick = w.ticks + 1
	}
	w.run.Repeat += times
	w.ticks += times * step.Ticks()
	return w.err
}

// Flush writes out all steps so far.
func (w *Writer) Flush() error {
	w.endRun()
	if w.err == nil {
		w.err = w.out.Flush()
	}
	return w.err
}

func (w *Writer) endRun() {
	if w.runBody != "" {
		w.run.Repeat, w.runBody = omitOne(w.run.Repeat), ""
		w.line(w.run)
	}
}

func (w *Writer) line(v any) {
	if w.err != nil {
		return
	}
	var text []byte
	text, w.err = marshal(v)
	if w.err == nil {
		_, w.err = w.out.Write(append(text, '\n'))
	}
}
