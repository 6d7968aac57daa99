package play

import (
	"mc47/internal/timing"
)

// timings is the sample that somebody has asked for.
type timings struct {
	latest, running *timing.Sample // nil for none
	began           timing.Mark
	inTick          bool // which ends with its Flush
}

// StartTimings samples some ticks from the next on, in place of any earlier sample. No realm may be ticking.
func (g *Game) StartTimings(ticks int) {
	g.stopTimings()
	sample := timing.NewSample(ticks)
	g.timings = timings{latest: sample, running: sample}
}

// Timings reports on the latest sample, as far as it has got. No realm may be ticking.
func (g *Game) Timings(rows int) timing.Report { return g.timings.latest.Report(rows) }

// Sample is nil unless the tick in hand is being sampled.
func (g *Game) Sample() *timing.Sample {
	if !g.timings.inTick {
		return nil
	}
	return g.timings.running
}

func (g *Game) beginTimedTick() {
	t := &g.timings
	if t.running == nil {
		return
	}
	for _, r := range g.realms {
		if r.Timings == nil && !r.idle() {
			r.Timings = t.running.AddSheet(r.describe())
		}
	}
	t.inTick, t.began = true, timing.Now()
}

func (g *Game) endTimedTick() {
	t := &g.timings
	if !t.inTick {
		return
	}
	t.inTick = false
	complete := t.running.EndTick(t.began)
	if complete {
		g.stopTimings()
	}
}

func (g *Game) stopTimings() {
	g.timings.running = nil
	for _, r := range g.realms {
		r.Timings = nil
	}
}

// describe names an arena by one of its players, since it has no name.
func (r *Realm) describe() string {
	switch {
	case r == r.Game.Main():
		return "the main save"
	case !r.IsArena():
		return "the save " + r.dimensions.Name
	case len(r.sessions) == 0:
		return "an empty arena"
	}
	return "the arena of " + r.sessions[0].Player.Name
}
