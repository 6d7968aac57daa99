package server

import (
	"time"

	"mc47/internal/command/builtin"
)

// pace remembers the last minute's ticks, for the tps command.
type pace struct {
	ticks [time.Minute / tickLength]struct {
		began time.Time
		took  time.Duration
	}
	count int
}

func (p *pace) note(began time.Time, took time.Duration) {
	tick := &p.ticks[p.count%len(p.ticks)]
	tick.began, tick.took = began, took
	p.count++
}

// Pace sums up the latest ticks that ran by the clock.
func (p *pace) Pace(ticks int) (sum builtin.Pace) {
	sum.Ticks = min(ticks, p.count, len(p.ticks))
	newest := p.ticks[max(p.count-1, 0)%len(p.ticks)]
	for i := p.count - sum.Ticks; i < p.count; i++ {
		tick := p.ticks[i%len(p.ticks)]
		sum.Span = max(sum.Span, newest.began.Sub(tick.began))
		sum.Busy += tick.took
		sum.Longest = max(sum.Longest, tick.took)
	}
	return sum
}
