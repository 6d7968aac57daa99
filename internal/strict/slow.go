package strict

const (
	// slowStride is the share of its push that a sneaking player has on a diagonal.
	// One that uses an item has less.
	slowStride = 0.42
	// maxHurried is how many slowed moves may be too fast. An honest one is, when a
	// change of slot ends a use: the client tells of that only in its next tick.
	maxHurried = 8
)

// judgeSlowness compares a good step with the pace of sneaking. It leaves the
// envelope's own bounds alone, since the client may not have been slowed.
func (m *Mover) judgeSlowness(s *step, slowed bool, next *envelope) {
	m.denied = false
	if !slowed {
		m.hurried = max(m.hurried-1, 0)
		return
	}
	speed, glide := m.envelope.horizontal(s, m.envelope.surroundings(s), true)
	if s.exceeds(speed) && m.hurried < maxHurried {
		m.hurried++
		return
	}
	m.denied, next.forgone = s.exceeds(speed), next.glide-glide
}

// DeniesSlowness reports whether the moves up to the last good one show that a
// client which claims to be slowed is not.
func (m *Mover) DeniesSlowness() bool { return m.denied }
