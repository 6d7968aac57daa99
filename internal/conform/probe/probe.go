// Package probe judges an unmodified protocol 47 server by playing on it with
// two bots that have no rights. The walker moves and attacks; the watcher
// stands still, sees what the server makes of that, and is hit.
//
// No verdict rests on wall time. A rule fails only once the server's own
// packets prove that it has had the ticks it needs (see wait.go).
package probe

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"regexp"
	"slices"
	"time"

	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
	"mc47/internal/net/packet"
)

const (
	tickLength = 50 * time.Millisecond
	runLimit   = 3 * time.Minute
)

// Options say whom to probe, and as whom.
type Options struct {
	Addr string // HOST:PORT
	// Name is the bots' names, less a final A and B. If it is empty they get new
	// ones, so that no run inherits another's wounds.
	Name string
	// Timeout is how long the server may stay silent.
	Timeout time.Duration
	// Log watches every connection.
	Log *session.Log
}

// Rules names all the results that a run can have.
func Rules() []string { return append(ownRules(), session.Rules(packet.Server)...) }

func ownRules() []string {
	names := []string{statusRule, legacyRule}
	for _, rule := range rules() {
		names = append(names, rule.name)
	}
	return names
}

// verdicts holds the results back until the worst is known.
type verdicts struct {
	log     *session.Log
	wants   func(rule string) bool
	results []report.Result
}

// add notes a result that rests on the session's lines after the given one.
func (v *verdicts) add(result report.Result, after int) {
	last := v.log.Lines()
	if result.Status == report.Failed && last > after {
		result.Line = after + 1
		result.Detail = append(result.Detail, fmt.Sprintf("in lines %d to %d", result.Line, last))
	}
	v.results = append(v.results, result)
}

var validName = regexp.MustCompile(`^\w{1,15}$`)

// Run adds a result for each rule, the worst first. Its error means that it could not go on.
func Run(ctx context.Context, options Options, results *report.Report) error {
	if options.Name == "" {
		options.Name = "probe_" + rand.Text()[:5] + "_"
	}
	switch {
	case !validName.MatchString(options.Name):
		return fmt.Errorf("the name %q is not 1 to 15 letters, digits and underscores", options.Name)
	case options.Timeout <= 0:
		return fmt.Errorf("no server can answer within %v", options.Timeout)
	}
	limited, cancel := context.WithTimeoutCause(ctx, runLimit, fmt.Errorf("the run took over %v: the server is too slow to judge", runLimit))
	defer cancel()

	found := &verdicts{log: options.Log, wants: results.Wants}
	err := probeListing(limited, options, found)
	if err == nil {
		err = playInRealTime(limited, options, found)
	}
	return options.Log.Conclude(ctx, packet.Server, session.Judged{Rules: ownRules(), Results: found.results, Stopped: err}, results)
}

func playInRealTime(ctx context.Context, options Options, results *verdicts) error {
	ticker := time.NewTicker(tickLength)
	defer ticker.Stop()
	sockets := newSockets(ctx, options, ticker.C)
	defer sockets.close()
	return play(sockets, options, results)
}

// setup is what a rule needs before it can be tried.
type setup int

const (
	arrived setup = iota // the walker has joined, and has not confirmed its position
	paired               // as arrived, and the watcher has joined if it can
	staged               // both stand on their marks and see each other
	alone                // the walker stands on the ground, and may be kicked
)

type rule struct {
	name  string
	needs setup
	// touchy rules are upset by a stranger's push or blow.
	touchy   bool
	severity report.Severity // if it is worse than a difference
	try      func(*run) report.Result
}

// rules lists those of play, in the order that they are tried. The refresh comes
// late, as it is judged by all that went before; illegal moves come last.
func rules() []rule {
	return []rule{
		{name: "join-order", needs: arrived, try: (*run).joinOrder},
		{name: "teleport-gate", needs: paired, try: (*run).teleportGate},
		{name: "tab-list-before-spawn", needs: paired, severity: report.Breaks, try: (*run).tabListBeforeSpawn},
		{name: "ground-change", needs: staged, try: (*run).groundChange},
		{name: "floor-negative", needs: staged, try: (*run).floorNegative},
		{name: "no-drift", needs: staged, try: (*run).noDrift},
		{name: "floor-positive", needs: staged, try: (*run).floorPositive},
		{name: "cadence", needs: staged, touchy: true, try: (*run).cadence},
		{name: "sneak-metadata", needs: staged, try: (*run).sneakMetadata},
		{name: "sprint-metadata", needs: staged, try: (*run).sprintMetadata},
		{name: "reach", needs: staged, touchy: true, try: (*run).reach},
		{name: "knockback", needs: staged, touchy: true, try: (*run).knockback},
		{name: "sprint-knockback", needs: staged, touchy: true, try: (*run).sprintKnockback},
		{name: "sprint-reset", needs: staged, touchy: true, try: (*run).sprintReset},
		{name: "refresh", needs: staged, try: (*run).refresh},
		{name: "too-quick", needs: alone, try: (*run).tooQuick},
		{name: "into-ground", needs: alone, try: (*run).intoGround},
		{name: "nan-kick", needs: alone, try: (*run).nanKick},
	}
}

// play tries every rule over a link.
func play(l link, options Options, results *verdicts) error {
	r, joinedAfter := newRun(l, options), results.log.Lines()
	if err := r.admit(r.walker, true); err != nil {
		return cmp.Or(r.fatal, err)
	}
	for _, rule := range rules() {
		if !results.needs(rule) {
			continue
		}
		before := results.log.Lines()
		result := r.judge(rule)
		if rule.needs == arrived || results.log.Lines() == before { // it went by what had come already
			before = joinedAfter
		}
		if r.fatal != nil {
			return r.fatal
		}
		result.Rule, result.Severity = rule.name, cmp.Or(rule.severity, report.Differs)
		results.add(result, before)
	}
	return nil
}

// needs reports whether a rule has to be tried. The watcher judges what the legal ones
// draw from the server, and some build on others, so only a run without the watcher
// ends with the last rule that it wants.
func (v *verdicts) needs(this rule) bool {
	if this.needs == alone {
		return v.wants(this.name)
	}
	all := rules()
	rest := all[slices.IndexFunc(all, func(r rule) bool { return r.name == this.name }):]
	return slices.ContainsFunc(session.Rules(packet.Server), v.wants) ||
		slices.ContainsFunc(rest, func(r rule) bool { return r.needs != alone && v.wants(r.name) })
}

// judge tries a rule, and withholds the verdict if the trial was not fair.
func (r *run) judge(rule rule) report.Result {
	r.lost = nil
	if err := r.prepare(rule.needs); err != nil {
		return skip(err.Error())
	}
	r.disturbance = ""
	teleports := r.teleports()
	result := rule.try(r)
	switch {
	case r.lost != nil && rule.needs != alone:
		return skip(r.lost.Error())
	case r.teleports() != teleports && rule.needs == staged:
		return skip(errTeleported.Error())
	case r.disturbance != "" && rule.touchy && result.Status == report.Failed:
		return skip(r.disturbance)
	}
	return result
}

// check and skip leave the rule's name for play to fill in.
func check(held bool, expected, observed string) report.Result {
	return report.Check("", held, expected, observed)
}

func skip(reason string) report.Result { return report.Skip("", reason) }
