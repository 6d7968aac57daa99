package report

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// Selection is what a user makes of the rules. The zero value judges them all.
type Selection struct {
	// Only and Skip hold names or patterns such as sprint-*. The name of a group,
	// such as combat, stands for all below it.
	Only, Skip []string
	// Known names the rules that are expected to fail.
	Known []string
}

// ParseKnown reads a file of expected failures: a rule on each line, and comments from a #.
func ParseKnown(text string) (rules []string) {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		rule, _, _ := strings.Cut(line, "#")
		rule = strings.TrimSpace(rule)
		if rule != "" && !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	return rules
}

// Offer names the rules of this run before it begins, and refuses a selection that
// speaks of others: a mistyped name would silently judge less.
func (r *Report) Offer(rules []string) error {
	for _, pattern := range slices.Concat(r.selection.Only, r.selection.Skip) {
		if !slices.ContainsFunc(rules, func(rule string) bool { return matches(pattern, rule) }) {
			return fmt.Errorf("%q matches no rule of %s", pattern, r.name)
		}
	}
	for _, rule := range r.selection.Known {
		if !slices.Contains(rules, rule) {
			return fmt.Errorf("the expected failure %q is no rule of %s", rule, r.name)
		}
	}
	if !slices.ContainsFunc(rules, r.Wants) {
		return fmt.Errorf("every rule of %s is left out", r.name)
	}
	return nil
}

// Wants reports whether a rule is to be judged. The results of others are dropped.
func (r *Report) Wants(rule string) bool {
	picks := func(pattern string) bool { return matches(pattern, rule) }
	only, skip := r.selection.Only, r.selection.Skip
	return (len(only) == 0 || slices.ContainsFunc(only, picks)) && !slices.ContainsFunc(skip, picks)
}

// Expects reports whether a rule is expected to fail.
func (r *Report) Expects(rule string) bool { return slices.Contains(r.selection.Known, rule) }

func matches(pattern, rule string) bool {
	pattern = strings.TrimSpace(pattern)
	whole, _ := path.Match(pattern, rule) // a broken pattern matches nothing, which Offer refuses
	return whole || strings.HasPrefix(rule, strings.TrimSuffix(pattern, "/")+"/")
}

// expect turns the verdict on an expected failure around.
func expect(result Result) Result {
	switch result.Status {
	case Failed:
		result.Status = Known
	case Passed:
		result.Status, result.Severity = Failed, Differs
		result.Expected, result.Observed = "a failure, as it is listed among the expected ones", "a pass: "+result.Observed
	}
	return result
}
