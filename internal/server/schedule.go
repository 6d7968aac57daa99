package server

import "time"

const (
	tickLength = 50 * time.Millisecond

	// A late server runs the ticks it missed back to back. As in vanilla, it
	// gives up on all but maxDebt of them, at most once per skipPause.
	maxDebt   = 2 * time.Second
	skipPause = 15 * time.Second
)

// schedule says when ticks are due. Deadlines follow each other, not the clock,
// so lateness does not add up and an idle server makes 20.00 ticks a second.
type schedule struct {
	due      time.Time
	lastSkip time.Time
	counted  time.Time // how far takeSecond has reported
}

func (s *schedule) restart(now time.Time) { s.due, s.counted = now, now }

// advance notes that a tick begins, and returns how many it gave up on.
func (s *schedule) advance(now time.Time) (skipped int) {
	late := now.Sub(s.due)
	if late > maxDebt && now.Sub(s.lastSkip) >= skipPause {
		skipped = int((late - maxDebt) / tickLength)
		s.due, s.lastSkip = now.Add(-maxDebt), now
	}
	s.due = s.due.Add(tickLength)
	return skipped
}

// takeSecond returns the time that has passed, in pieces of about a second, and
// 0 between them. A stall of the server's own is not held against its clients.
func (s *schedule) takeSecond(now time.Time) time.Duration {
	elapsed := now.Sub(s.counted)
	if elapsed < time.Second {
		return 0
	}
	s.counted = now
	return min(elapsed, maxDebt)
}
