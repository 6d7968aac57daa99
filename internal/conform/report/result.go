package report

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
)

// Status is the verdict on one rule.
type Status string

// The verdicts. A rule that could not be tried is Skipped, never Passed.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Skipped Status = "skipped"
	Known   Status = "known" // it failed, as the user expected
)

// Severity is what the breach of a rule costs.
type Severity string

// The severities.
const (
	Breaks  Severity = "breaks"  // a real peer throws, crashes, disconnects, kicks or is stuck
	Differs Severity = "differs" // it is not what vanilla does, but a real peer plays on
)

// Result is what became of one rule. Its text may come from a peer: every
// output escapes it.
type Result struct {
	Rule     string   `json:"rule"`
	Status   Status   `json:"status"`
	Severity Severity `json:"severity,omitempty"`
	Expected string   `json:"expected,omitempty"`
	Observed string   `json:"observed,omitempty"`
	// Reason says why the rule was skipped.
	Reason string `json:"reason,omitempty"`
	// Detail is further lines, printed indented below the rule's own.
	Detail []string `json:"detail,omitempty"`
	// Line is where a failure is in the session, if there is one.
	Line int `json:"line,omitempty"`
	// Weight orders the failures of one severity, the heaviest first.
	Weight float64 `json:"-"`
}

// Check returns a result that passed if held is true, and failed if not.
func Check(rule string, held bool, expected, observed string) Result {
	status := Failed
	if held {
		status = Passed
	}
	return Result{Rule: rule, Status: status, Severity: Differs, Expected: expected, Observed: observed}
}

// Skip returns the result of a rule that could not be tried.
func Skip(rule, reason string) Result {
	return Result{Rule: rule, Status: Skipped, Reason: reason}
}

// finding is the result's line without the verdict and the rule.
func (r Result) finding() string {
	if r.Status == Skipped {
		return Printable(r.Reason)
	}
	finding := Printable("expected " + r.Expected + "; observed " + r.Observed)
	if r.Status == Passed {
		return finding
	}
	return "[" + string(r.Severity) + "] " + finding
}

// worstFirst puts failures before all else, which it leaves in order.
func worstFirst(a, b Result) int {
	rank := func(r Result) (severity int, weight float64) {
		switch {
		case r.Status != Failed:
			return 0, 0
		case r.Severity == Breaks:
			return 2, r.Weight
		}
		return 1, r.Weight
	}
	severityA, weightA := rank(a)
	severityB, weightB := rank(b)
	return cmp.Or(cmp.Compare(severityB, severityA), cmp.Compare(weightB, weightA))
}

// Printable returns text as one line that a terminal shows and does not obey:
// control characters become Go escapes, and invalid UTF-8 becomes U+FFFD.
func Printable(text string) string {
	var line strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			line.WriteRune(r)
		} else {
			line.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return line.String()
}
