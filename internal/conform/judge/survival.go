package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"mc47/internal/conform/report"
	"mc47/internal/net/wire"
)

const usualThreshold wire.Threshold = 256

// delivery is how frames are put into writes.
type delivery int

const (
	singly   delivery = iota // each trial waits for the one before
	split                    // and its frame comes in two parts
	together                 // all come in one write
)

// round is one way to carry all the trials. The client joins again for each.
type round struct {
	rule string
	transport
	delivery delivery
	how      string
}

var rounds = []round{
	{"survival/packets", transport{threshold: wire.Uncompressed}, singly, "without compression"},
	{"survival/compression-0", transport{threshold: 0}, singly, "all compressed"},
	{"survival/compression-256", transport{threshold: usualThreshold}, singly, "compressed from 256 bytes"},
	{"survival/split-frames", transport{threshold: usualThreshold}, split, "in frames that are split"},
	{"survival/run-together", transport{threshold: usualThreshold}, together, "in one write"},
	{"survival/encrypted", transport{threshold: usualThreshold, encrypted: true}, split, "encrypted, in frames that are split"},
}

// Survival is the scene that sends every kind of packet, with its legal edge values, and
// names those after which the client dies or falls silent.
func Survival() Scene {
	var rules []string
	for _, r := range rounds {
		rules = append(rules, r.rule)
	}
	return Scene{rules: rules, play: func(ctx context.Context, h *Host) ([]report.Result, error) {
		all, err := trials()
		if err != nil {
			return nil, err
		}
		return (&survival{host: h, trials: slices.Clone(all)}).play(ctx)
	}}
}

// survival is the scene in progress.
type survival struct {
	host   *Host
	trials []trial // less those that the client has died of
	sifted bool    // a round has found all of those
}

// death is the end of a connection that the judge did not ask for.
type death struct {
	trial int    // the index of the first that was not survived, or -1 before any
	about string // what was sent
	line  int
	cause error
}

func (d *death) String() string {
	return fault{text: fmt.Sprintf("%s: %v", d.about, d.cause), line: d.line}.String()
}

// errDone ends the scene with the verdict so far, since a client that has died need not come back.
var errDone = errors.New("the client did not join again after it died")

func (s *survival) play(ctx context.Context) (results []report.Result, _ error) {
	var stopped error
	for _, r := range rounds {
		if !s.host.results.Wants(r.rule) {
			continue
		}
		if stopped != nil {
			results = append(results, report.Skip(r.rule, stopped.Error()))
			continue
		}
		sent, deaths, err := s.playRound(ctx, r)
		if err == nil || len(deaths) > 0 {
			results = append(results, r.result(sent, deaths, err))
		}
		if err == nil {
			continue
		}
		if ctx.Err() != nil || !slices.ContainsFunc(results, s.counts) {
			return results, fmt.Errorf("%s: %w", r.rule, err)
		}
		stopped = errDone
		if len(deaths) == 0 {
			results = append(results, report.Skip(r.rule, stopped.Error()))
		}
	}
	return results, nil
}

// counts reports whether a result fails the run.
func (s *survival) counts(r report.Result) bool {
	return r.Status == report.Failed && !s.host.results.Expects(r.Rule)
}

// playRound ends at the client's first death. But the first round that sends trials singly
// goes on after each, once the client is back, and spares the later rounds those trials.
func (s *survival) playRound(ctx context.Context, r round) (sent int, deaths []*death, _ error) {
	sifting := !s.sifted && r.delivery == singly
	s.sifted = s.sifted || sifting
	left := slices.DeleteFunc(slices.Clone(s.trials), func(t trial) bool { return t.uncompressed && r.threshold != wire.Uncompressed })
	sent = len(left)
	for {
		l, err := s.host.awaitJoin(ctx)
		if err != nil {
			return sent, deaths, err
		}
		if deaths == nil {
			s.host.results.Note(fmt.Sprintf("%s has joined for %s.", l.name, r.rule))
		}
		died := (&passage{link: l, round: r, careful: sifting}).run(s.host.key, left)
		if ctx.Err() != nil {
			return sent, deaths, ctx.Err()
		}
		if died == nil {
			return sent, deaths, nil
		}
		deaths = append(deaths, died)
		if !sifting || died.trial < 0 {
			return sent, deaths, nil
		}
		fatal := left[died.trial]
		s.trials = slices.DeleteFunc(s.trials, func(t trial) bool { return &t.data[0] == &fatal.data[0] })
		left = left[died.trial+1:]
	}
}

func (r round) result(sent int, deaths []*death, unfinished error) report.Result {
	expected := fmt.Sprintf("an answer to a keep-alive after each of %d packets, %s", sent, r.how)
	result := report.Check(r.rule, len(deaths) == 0, expected, "all")
	result.Severity = report.Breaks
	if len(deaths) == 0 {
		return result
	}
	result.Line, result.Observed = deaths[0].line, "none after "+deaths[0].String()
	if len(deaths) > 1 {
		result.Observed += fmt.Sprintf(", and %d more", len(deaths)-1)
	}
	for _, d := range deaths[1:] {
		result.Detail = append(result.Detail, d.String())
	}
	if unfinished != nil {
		result.Detail = append(result.Detail, "the rest was not tried: "+unfinished.Error())
	}
	return result
}
