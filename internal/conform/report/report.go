// Package report collects the results of a conformance run, prints them as
// they come, and writes them as JSON and as JUnit XML.
package report

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
)

// ErrNothingJudged ends a run in which no rule passed or failed.
var ErrNothingJudged = errors.New("no rule could be judged")

var labels = map[Status]string{Passed: "pass", Failed: "FAIL", Skipped: "skip", Known: "known"}

// Report is a run in progress. It is safe for concurrent use.
type Report struct {
	name      string
	out       io.Writer
	selection Selection

	mu      sync.Mutex
	results []Result
}

// New starts the report of the run called name, which prints to out.
func New(name string, out io.Writer) *Report { return NewSelected(name, out, Selection{}) }

// NewSelected is New for some of the rules.
func NewSelected(name string, out io.Writer, selection Selection) *Report {
	return &Report{name: name, out: out, selection: selection}
}

// AddAll adds results that are known together, the worst first.
func (r *Report) AddAll(results []Result) {
	results = slices.Clone(results)
	for i, result := range results {
		results[i] = r.judge(result)
	}
	slices.SortStableFunc(results, worstFirst)
	for _, result := range results {
		r.record(result)
	}
}

// Add records a result and prints its line.
func (r *Report) Add(result Result) { r.record(r.judge(result)) }

func (r *Report) judge(result Result) Result {
	if r.Expects(result.Rule) {
		return expect(result)
	}
	return result
}

func (r *Report) record(result Result) {
	if !r.Wants(result.Rule) {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.results = append(r.results, result)
	r.printf("%-5s %-21s  %s\n", labels[result.Status], Printable(result.Rule), result.finding())
	for _, line := range result.Detail {
		r.printf("      %s\n", Printable(line))
	}
}

// Note prints a line that is no result, such as the address listened on.
func (r *Report) Note(text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.printf("%s\n", Printable(text))
}

// printf ignores a closed output, which changes no verdict.
func (r *Report) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(r.out, format, args...)
}

// Finish prints the closing count, if there are results, and sums the run up.
// stopped is the error that ended the run early, or nil.
func (r *Report) Finish(stopped error) Summary {
	r.mu.Lock()
	defer r.mu.Unlock()
	s := Summary{Name: r.name, Results: slices.Clone(r.results)}
	slices.SortStableFunc(s.Results, worstFirst)
	for _, result := range s.Results {
		switch result.Status {
		case Passed:
			s.Passed++
		case Failed:
			s.Failed++
		case Skipped:
			s.Skipped++
		case Known:
			s.Known++
		}
	}
	count := fmt.Sprintf("%d passed, %d failed, %d skipped", s.Passed, s.Failed, s.Skipped)
	if s.Known > 0 {
		count += fmt.Sprintf(", %d known to fail", s.Known)
	}
	if len(s.Results) > 0 {
		r.printf("%s\n", count)
	}
	if stopped == nil && s.Passed+s.Failed+s.Known == 0 {
		stopped = ErrNothingJudged
	}
	if stopped != nil {
		s.Error = stopped.Error()
	}
	return s
}
