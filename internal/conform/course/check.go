package course

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"mc47/internal/conform/report"
	"mc47/internal/trace"
)

// maxCapture is room for about three hours of play.
const maxCapture = 64 << 20

// header is as much of a first line as tells the kinds of capture apart.
type header struct {
	GameMode string // of a course
	Username string // of a login
	Start    *displayed
	Ticks    int
}

// Check runs a capture through the model: a course, or a recording of how
// another player is displayed. An error names the file.
func Check(r io.Reader, file string, tolerance float64) (report.Result, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxCapture+1))
	if err != nil {
		return report.Result{}, err
	}
	if len(data) > maxCapture {
		return report.Result{}, fmt.Errorf("%s: a capture may have %d MiB at most", file, maxCapture>>20)
	}
	name := Name(file)
	first, rest, _ := bytes.Cut(bytes.TrimSpace(data), []byte("\n"))

	var h header
	_ = json.Unmarshal(first, &h) // the course reader names the fault of a broken one
	switch {
	case h.Username != "":
		return report.Skip(name, "it records a login, and no movement"), nil
	case h.GameMode == "" && h.Start != nil:
		c, err := readRemote(&h, bytes.FieldsFunc(rest, func(r rune) bool { return r == '\n' }), file)
		if err != nil {
			return report.Result{}, err
		}
		d, err := c.run(tolerance)
		return result(name, len(c.ticks), d), inFile(file, err)
	}
	c, err := trace.ReadCourse(bytes.NewReader(data), file)
	if err != nil {
		return report.Result{}, err
	}
	d, err := Run(c, tolerance)
	return result(name, len(c.Ticks), d), inFile(file, err)
}

// Name is the rule that a capture stands for.
func Name(file string) string { return strings.TrimSuffix(filepath.Base(file), ".jsonl") }

func inFile(file string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}

func result(name string, ticks int, d *Difference) report.Result {
	expected := fmt.Sprintf("%d ticks as the model has them", ticks)
	switch {
	case ticks == 0:
		return report.Skip(name, "it has no ticks")
	case d == nil:
		return report.Check(name, true, expected, fmt.Sprint(ticks))
	}
	r := report.Check(name, false, expected, fmt.Sprintf("tick %d differs", d.Tick))
	r.Weight = d.Gap
	if d.Gap > 0 {
		r.Observed += fmt.Sprintf(" by %.3g block", d.Gap)
	}
	for _, f := range d.Fields {
		r.Detail = append(r.Detail, fmt.Sprintf("%-8s  model    %s", f.Name, f.Model), fmt.Sprintf("%-8s  capture  %s", "", f.Capture))
	}
	return r
}
