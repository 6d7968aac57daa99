package session

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"mc47/internal/conform/report"
	"mc47/internal/conform/watch"
	"mc47/internal/net/packet"
)

// allPackets stands for all of the watcher's rules while none is broken.
const allPackets watch.Rule = "packets"

func ruleName(from packet.Side, rule watch.Rule) string { return fmt.Sprintf("%s/%s", from, rule) }

// Rules names the results that a side can get.
func Rules(from packet.Side) []string {
	names := []string{ruleName(from, allPackets)}
	for _, rule := range slices.Sorted(maps.Keys(watch.Due[from])) {
		names = append(names, ruleName(from, rule))
	}
	return names
}

// Broken lists the rules that one side has broken so far, the worst first.
func (l *Log) Broken(from packet.Side) (broken []Broken) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, b := range l.broken {
		if b.From == from {
			broken = append(broken, *b)
		}
	}
	slices.SortFunc(broken, func(a, b Broken) int {
		return cmp.Or(cmp.Compare(b.Effect, a.Effect), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Rule, b.Rule))
	})
	return broken
}

// Forgive takes back what one side has done against a rule so far.
func (l *Log) Forgive(from packet.Side, rule watch.Rule) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.broken, breach{from, rule})
}

func (c Citation) String() string {
	return fmt.Sprintf("line %d, %s: %s (%s)", c.Line, c.Packet, c.Detail, c.Outcome())
}

func (b Broken) result() report.Result {
	result := report.Check(ruleName(b.From, b.Rule), false, watch.Due[b.From][b.Rule], b.String())
	result.Line, result.Weight = b.Line, float64(b.Effect)
	if b.Effect > watch.Ignores {
		result.Severity = report.Breaks
	}
	if b.Times > 1 {
		result.Observed += fmt.Sprintf(", %d times in all", b.Times)
	}
	for _, other := range b.Kinds {
		if other.Packet != b.Packet {
			result.Detail = append(result.Detail, other.String())
		}
	}
	return result
}

// Results is a failure for each wanted rule that one side has broken, or else one pass for
// all its packets. A rule that the report asks for by name gets a pass of its own.
func (l *Log) Results(from packet.Side, wanted *report.Report) (results []report.Result) {
	failed := map[string]bool{}
	for _, b := range l.Broken(from) {
		result := b.result()
		if wanted.Wants(result.Rule) {
			results = append(results, result)
			failed[result.Rule] = true
		}
	}
	all := ruleName(from, allPackets)
	if len(results) == 0 {
		results = append(results, l.pass(from, all, "no packet that harms vanilla"))
	}
	for _, rule := range slices.Sorted(maps.Keys(watch.Due[from])) {
		name := ruleName(from, rule)
		named := wanted.Expects(name) || !wanted.Wants(all)
		if named && !failed[name] {
			results = append(results, l.pass(from, name, watch.Due[from][rule]))
		}
	}
	return results
}

func (l *Log) pass(from packet.Side, rule, due string) report.Result {
	l.mu.Lock()
	defer l.mu.Unlock()
	result := report.Check(rule, true, due, fmt.Sprintf("no fault in %d packets", l.packets[from]))
	if l.packets[from] == 0 {
		result = report.Skip(rule, "the "+string(from)+" sent nothing")
	}
	result.Severity = report.Breaks
	return result
}

// Judged is what a judge has found by its own rules.
type Judged struct {
	Rules   []string
	Results []report.Result
	Stopped error // why it could not finish
}

// Conclude reports a judge's own results with the watcher's, the worst first. An error that
// stopped the judge stands, unless the peer has sent what harms vanilla: that is a verdict.
func (l *Log) Conclude(ctx context.Context, from packet.Side, own Judged, results *report.Report) error {
	all := slices.Concat(own.Results, l.Results(from, results))
	if own.Stopped == nil {
		results.AddAll(all)
		return nil
	}
	// The watcher has not seen enough to pass anyone.
	watched := slices.DeleteFunc(all[len(own.Results):], func(r report.Result) bool { return r.Status != report.Failed })
	all = slices.Concat(own.Results, watched)
	harmful := func(r report.Result) bool { return r.Severity == report.Breaks && !results.Expects(r.Rule) }
	if ctx.Err() != nil || !slices.ContainsFunc(watched, harmful) {
		results.AddAll(all)
		return own.Stopped
	}
	results.Note("The run ended early: " + own.Stopped.Error())
	for _, rule := range own.Rules {
		if !slices.ContainsFunc(all, func(r report.Result) bool { return r.Rule == rule }) {
			all = append(all, report.Skip(rule, "the run ended early"))
		}
	}
	results.AddAll(all)
	return nil
}
