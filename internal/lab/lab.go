// Package lab shows what a network does to a player's position. It runs the
// real server and model clients in stepped time, so a run always repeats.
package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"mc47/internal/client"
	"mc47/internal/lab/rig"
)

const (
	minTicks, maxTicks = 5, 2000
	maxDelay           = 2 * time.Second
)

// Experiment is what to run. Both clients have the same kind of link.
type Experiment struct {
	rig.Link
	Course string
	Ticks  int    // 0 is the course's own length
	Seed   uint64 // of jitter and stalls
}

// Example is four steps of 0.20 blocks, over a link of one tick.
func Example() Experiment {
	return Experiment{Link: rig.Link{Latency: client.TickLength, StallEvery: 2 * time.Second}, Course: "steps", Seed: 1}
}

// Result is what an experiment measured.
type Result struct {
	Experiment
	Samples     []Sample  // from tick 1 on
	Showings    []Showing // A's own view first, for comparison
	Undisturbed Track     // the walk that Recoveries are measured against
	Recoveries  []Recovery
}

// Run carries out an experiment.
func Run(ctx context.Context, e Experiment) (_ *Result, err error) {
	e.Ticks = cmp.Or(e.Ticks, courses[e.Course].ticks)
	if err := e.check(); err != nil {
		return nil, err
	}
	r := &Result{Experiment: e}
	r.Samples, err = e.watch(ctx)
	if err != nil {
		return nil, err
	}
	truth := r.track(predictedOf)
	r.Showings = []Showing{
		judge("A's own screen", truth, truth),
		judge("three-step chase (vanilla)", r.track(displayedOf), truth),
		judge("interpolation", show(start, r.Samples, interpolate), truth),
		judge("dead reckoning", show(start, r.Samples, reckon), truth),
	}
	r.Undisturbed, r.Recoveries, err = e.compareRecoveries(ctx)
	if err != nil {
		return nil, err
	}
	return r, nil
}

func (e Experiment) check() error {
	var errs []error
	if _, known := courses[e.Course]; !known {
		errs = append(errs, fmt.Errorf("course must be %s, not %q", CourseNames(), e.Course))
	}
	if e.Ticks != 0 && (e.Ticks < minTicks || e.Ticks > maxTicks) {
		errs = append(errs, fmt.Errorf("ticks must be from %d to %d, not %d", minTicks, maxTicks, e.Ticks))
	}
	return errors.Join(append(errs,
		checkTime("latency", e.Latency, 0, maxDelay),
		checkTime("jitter", e.Jitter, 0, maxDelay),
		checkTime("stall", e.Stall, 0, maxDelay),
		checkTime("stall-every", e.StallEvery, 10*client.TickLength, time.Minute),
	)...)
}

// checkTime refuses parts of a tick, which the rig would silently drop.
func checkTime(name string, d, low, high time.Duration) error {
	if d < low || d > high || d%client.TickLength != 0 {
		return fmt.Errorf("%s must be from %v to %v in whole ticks of %v, not %v", name, low, high, client.TickLength, d)
	}
	return nil
}
