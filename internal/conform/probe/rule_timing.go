package probe

import (
	"fmt"
	"slices"

	"mc47/internal/conform/report"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

const (
	passPeriod    = 2  // ticks between a player's moves
	refreshPeriod = 60 // between those that are sent however small

	noBeat = "the server does not send S03 every 20 ticks, so there is nothing to count ticks by"
)

// cadence counts the moves that the watcher gets between one S03 and the next,
// while the walker circles. Delay can only lower a count, so too many is proof
// and too few needs a second trial.
func (r *run) cadence() report.Result {
	const want, tries = timePeriod / passPeriod, 4
	expected := fmt.Sprintf("%d moves in %d ticks", want, timePeriod)
	b, s := r.walker, r.stage
	b.walk(s.at(2, 2))
	r.travel()

	from := len(r.watcher.log)
	var counts []int
	r.await((tries+1)*timePeriod, func() bool {
		if len(b.route) == 0 {
			b.walk(s.at(0, 2), s.at(0, 0), s.at(2, 0), s.at(2, 2))
		}
		counts = movesPerBeat(r.watcher.log[from:], b.id)
		return len(counts) >= tries || slices.ContainsFunc(counts, func(n int) bool { return n >= want })
	})
	b.route = nil
	if len(counts) == 0 {
		return skip(noBeat)
	}
	most := slices.Max(counts)
	observed := fmt.Sprintf("%d moves in %d ticks", most, timePeriod)
	if most >= want {
		return check(most == want, expected, observed)
	}
	if steps := r.mostStepsInOneMove(s); steps > passPeriod {
		return check(false, expected, fmt.Sprintf("%s, and the steps of %d ticks in one move", observed, steps))
	}
	return skip("at most " + observed + ", which uneven delays could explain")
}

// movesPerBeat counts an entity's moves between each two S03s that are 20 ticks apart.
func movesPerBeat(log []event, id packet.EntityID) (counts []int) {
	var began *event
	var moves int
	for i, e := range log {
		switch e.packet.(type) {
		case *packet.Time:
			if began != nil && e.clock-began.clock == timePeriod {
				counts = append(counts, moves)
			}
			began, moves = &log[i], 0
		case *packet.EntityMove, *packet.EntityTeleport:
			if e.subject == id {
				moves++
			}
		}
	}
	return counts
}

// mostStepsInOneMove takes a step in each round, and so each in a tick of its own.
func (r *run) mostStepsInOneMove(s *stage) (most int) {
	const steps, stride = 16, 6 // units
	if !r.answers() {
		return 0
	}
	b := r.walker
	b.walk(s.at(0, 0))
	r.hop()
	from := len(r.watcher.log)
	for range steps {
		r.await(promptly, func() bool { return !b.asking && !r.watcher.asking })
		b.stepTo(b.pos.Add(geom.Vec{Z: stride * unit}), true)
		r.tick()
	}
	r.pause(promptly)
	for _, move := range logged[*packet.EntityMove](r.watcher, b, from) {
		most = max(most, int(move.DZ)/stride)
	}
	return most
}

// refresh reads the walker's log of the watcher, who has stood still throughout.
func (r *run) refresh() report.Result {
	const want = 2                                 // gaps
	const limit = (want+2)*refreshPeriod + settled // the first refresh may carry a remainder
	expected := fmt.Sprintf("an S15 of (0, 0, 0) for a still player every %d ticks", refreshPeriod)
	logIndex := r.stage.logIndex
	var gaps []int
	var count int
	r.awaitSince(r.stage.since, limit, func() bool {
		gaps, count = refreshGaps(r.walker.log[logIndex:], r.watcher.id)
		return len(gaps) >= want
	})
	switch {
	case count < want:
		return check(false, expected, fmt.Sprintf("%d in %d ticks", count, limit))
	case len(gaps) == 0 || len(movesPerBeat(r.walker.log[logIndex:], r.watcher.id)) == 0:
		return skip(noBeat)
	}
	held := !slices.ContainsFunc(gaps, func(gap int) bool { return gap != refreshPeriod })
	return check(held, expected, fmt.Sprintf("gaps of %v ticks, by S03", gaps[:min(len(gaps), 8)]))
}

// refreshGaps measures from each empty move to the next, where S03 kept its beat
// meanwhile and no S18 can have taken the place of one.
func refreshGaps(log []event, id packet.EntityID) (gaps []int, count int) {
	var last *event
	clock := -1
	for i, e := range log {
		switch p := e.packet.(type) {
		case *packet.Time:
			if clock >= 0 && e.clock-clock != timePeriod {
				last = nil
			}
			clock = e.clock
		case *packet.EntityTeleport:
			if e.subject == id {
				last = nil
			}
		case *packet.EntityMove:
			if e.subject != id || p.DX != 0 || p.DY != 0 || p.DZ != 0 {
				continue
			}
			count++
			if last != nil {
				gaps = append(gaps, e.clock-last.clock)
			}
			last = &log[i]
		}
	}
	return gaps, count
}
