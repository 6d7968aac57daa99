package lockstep

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"mc47/internal/trace"
)

// Failure is the step at which a replay went wrong. It has Differences or Err.
type Failure struct {
	Tick        int // counted from 1 at the start of the trace
	Line        int // of the step, in the trace's file
	Differences []trace.Difference
	Err         error    // why the step could not be played
	History     []Played // the last few steps, ending in this one
}

// Played is one run of a step, and what came of it.
type Played struct {
	Step  *trace.Step
	Tick  int
	Reply string                    // to a command
	Got   map[string][]trace.Packet // the compared packets, by receiver
}

func (f *Failure) Unwrap() error { return f.Err }

// Error is a report of several lines.
func (f *Failure) Error() string {
	var lines []string
	where := fmt.Sprintf("tick %d (line %d)", f.Tick, f.Line)
	if f.Err != nil {
		lines = append(lines, fmt.Sprintf("%s: %v", where, f.Err))
	}
	for _, d := range f.Differences {
		lines = append(lines, fmt.Sprintf("%s, receiver %s, about %s:", where, d.Receiver, d.Subject))
		lines = append(lines, listPackets("expected", d.Expected)...)
		lines = append(lines, listPackets("got     ", d.Got)...)
	}
	lines = append(lines, "leading up to it:")
	for _, played := range f.History {
		lines = append(lines, played.describe()...)
	}
	return strings.Join(lines, "\n")
}

func (p Played) describe() []string {
	switch {
	case p.Reply != "":
		return []string{fmt.Sprintf("%v -> %s", p.Step, p.Reply)}
	case !p.Step.IsTick():
		return []string{p.Step.String()}
	}
	lines := []string{fmt.Sprintf("tick %d", p.Tick)}
	for _, sent := range p.Step.Send {
		lines = append(lines, fmt.Sprintf("  %s sent %v", sent.From, sent))
	}
	for _, receiver := range slices.Sorted(maps.Keys(p.Got)) {
		lines = append(lines, listPackets(receiver+" got ", p.Got[receiver])...)
	}
	return lines
}

func listPackets(label string, packets []trace.Packet) (lines []string) {
	for _, p := range packets {
		lines = append(lines, fmt.Sprintf("  %s %v", label, p))
	}
	if lines == nil {
		return []string{"  " + label + " nothing"}
	}
	return lines
}
