package bench

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// maxSettling bounds the extra wait for a calm.
const maxSettling = 30 * time.Second

// measure plays the scene from the first login to the last goodbye.
func (s *swarm) measure(parent context.Context) (*Report, error) {
	if err := checkProcess(s.PID); err != nil {
		return nil, err
	}
	if s.Scene == Churn {
		if _, err := s.look(parent, 0); err != nil {
			return nil, fmt.Errorf("reading the server's metrics: %w", err)
		}
	}
	ctx, cancel := context.WithCancel(parent)
	defer s.disband()
	defer cancel()

	r := &Report{Scene: s.Scene, Bots: s.Bots, Online: s.Online}
	if s.Scene == Join {
		s.measureJoins(ctx, r)
	} else {
		s.measurePlay(ctx, r)
	}
	switch {
	case ctx.Err() != nil:
		return nil, errInterrupted
	case !s.everJoined && s.firstLoss != nil:
		return nil, fmt.Errorf("no bot could join: %w", s.firstLoss)
	case !s.everJoined:
		return nil, fmt.Errorf("no bot had its chunks within %v: is the server's view distance at least %d?", s.Setup, s.View)
	}
	r.Connected, r.Lost = s.inStage[travelling]+s.inStage[stationed], s.lost
	if s.firstLoss != nil {
		r.FirstLoss = fmt.Sprintf("%.200s", s.firstLoss)
	}
	r.judge()
	return r, nil
}

// setupLimit leaves out the time that --rate takes, which is not the server's doing.
func (s *swarm) setupLimit() time.Duration {
	return s.Setup + time.Duration(float64(s.Bots)/s.Rate*float64(time.Second))
}

// gather plays until every bot has reached a stage, or is lost.
func (s *swarm) gather(ctx context.Context, doing string, goal stage, limit time.Duration) {
	s.until(ctx, limit, func() bool {
		s.progress(doing, s.inStage[goal], s.Bots)
		return s.inStage[goal]+s.inStage[dropped] == s.Bots
	})
}

func (s *swarm) measureJoins(ctx context.Context, r *Report) {
	before := readUsage(s.PID)
	s.gather(ctx, "Joining", travelling, s.setupLimit())
	r.Cost = costSince(before, s.PID)
	r.Joins = s.joinFigures()
	r.CPUPerJoin = 1000 * r.ServerCores * r.Seconds / Figure(s.joins.count)
}

func (s *swarm) joinFigures() *Joins {
	return &Joins{Joined: s.joins.count, JoinP50: s.joins.percentile(50), JoinP99: s.joins.percentile(99), CPUPerJoin: unknown}
}

func (s *swarm) measurePlay(ctx context.Context, r *Report) {
	s.gather(ctx, "Taking places", stationed, s.setupLimit())
	if !s.everJoined {
		return
	}
	r.Play = &Play{Settled: s.warmUp(ctx), SetupSeconds: Figure(s.clock().Seconds()), SetupRollbacks: s.deeds.rollbacks}
	r.Stragglers = s.stragglers()

	s.measuring, s.deeds, s.skimmer.traffic = true, deeds{}, traffic{}
	s.latencies.reset()
	s.lateness.reset()
	s.joins.reset()
	before, deserted := readUsage(s.PID), s.deserted()
	if s.Scene == Churn {
		r.Samples = s.churn(ctx)
	} else {
		s.playWindow(ctx, func(time.Duration) {})
	}
	r.Cost = costSince(before, s.PID)
	if deserted {
		r.Cost = Cost{unknown, unknown, unknown, unknown, unknown} // there was no window
	}
	s.notePlay(r)
	if s.Scene == Churn {
		s.gather(ctx, "Finishing joins", stationed, maxSettling)
		r.Joins = s.joinFigures()
	}
}

// stragglers counts the bots that are still on their first way to their stations.
func (s *swarm) stragglers() (n int) {
	for _, b := range s.bots {
		if !b.everStationed && b.stage != dropped {
			n++
		}
	}
	return n
}

// warmUp waits for an unbroken calm, and reports whether one came.
func (s *swarm) warmUp(ctx context.Context) bool {
	calmSince := s.clock()
	return s.until(ctx, s.Warmup+maxSettling, func() bool {
		restless := slices.ContainsFunc(s.probes, func(p *probe) bool { return !p.calm() })
		if restless || s.inStage[stationed]+s.inStage[dropped] < s.Bots {
			calmSince = s.clock()
			return false
		}
		s.progress("Warming up", seconds(s.clock()-calmSince), seconds(s.Warmup))
		return s.clock()-calmSince >= s.Warmup
	})
}

func (s *swarm) playWindow(ctx context.Context, eachTick func(elapsed time.Duration)) {
	began := s.clock()
	s.until(ctx, s.Window, func() bool {
		eachTick(s.clock() - began)
		s.progress("Measuring", seconds(s.clock()-began), seconds(s.Window))
		return false
	})
}

func seconds(d time.Duration) int { return int(d / time.Second) }

func (s *swarm) notePlay(r *Report) {
	rate := func(n int) Figure { return Figure(n) / r.Seconds }
	var ticks int64
	var span time.Duration
	for _, p := range s.probes {
		counted, took := p.timed()
		ticks, span = ticks+counted, span+took
		r.Missing += p.missing()
	}
	t, d := s.skimmer.traffic, s.deeds
	r.TPS = Figure(ticks) / Figure(span.Seconds())
	r.LatencyP50, r.LatencyP99, r.Unmatched = s.latencies.percentile(50), s.latencies.percentile(99), d.unmatched
	r.LongestGap = Figure(d.longestGap) / Figure(time.Millisecond)
	// Updates are owed to the bots asked for, so that losing some does not help.
	r.Updates, r.UpdateShare = rate(t.updates), rate(t.updates)/Figure(vanillaUpdates*s.layout.pairs(s.Bots))
	r.Received, r.Sent, r.Packets, r.BigPackets = rate(t.received), rate(t.sent), rate(t.packets), rate(t.big)
	r.Rollbacks, r.MoveRate = d.rollbacks, rate(d.ticks)/Figure(s.inStage[loading]+s.inStage[travelling]+s.inStage[stationed])
	r.BotLateP99 = s.lateness.percentile(99)
	if s.Scene.hasFights() {
		r.Fights = &Fights{Attacks: rate(d.attacks), Knockbacks: rate(d.knockbacks), Placed: rate(d.placed), Deaths: d.deaths}
	}
}
