package world

const millisecondsPerTick = 50

// MoveBorder takes the border from one size to another, over some time or at once.
func (s *Shared) MoveBorder(from, to float64, milliseconds int64) {
	if milliseconds == 0 {
		from = to
	}
	saved := &s.stored.Border
	s.Border.Size, saved.Size, saved.TargetSize, saved.MillisToTarget = from, from, to, milliseconds
}

// CentreBorder moves the border's centre.
func (s *Shared) CentreBorder(x, z float64) {
	s.Border.X, s.Border.Z = x, z
	s.stored.Border.CentreX, s.stored.Border.CentreZ = x, z
}

// BorderMoves reports whether the border is on its way to another size.
func (s *Shared) BorderMoves() bool { return s.stored.Border.MillisToTarget > 0 }

// BorderTarget is the size at which the border will come to rest.
func (s *Shared) BorderTarget() float64 {
	if s.BorderMoves() {
		return s.stored.Border.TargetSize
	}
	return s.Border.Size
}

// AdvanceBorder moves the border on by a tick, where vanilla reads the clock. It reports whether it has just come to rest.
func (s *Shared) AdvanceBorder() (arrived bool) {
	if !s.BorderMoves() {
		return false
	}
	left, target := s.stored.Border.MillisToTarget, s.stored.Border.TargetSize
	step := min(left, millisecondsPerTick)
	s.MoveBorder(s.Border.Size+(target-s.Border.Size)*float64(step)/float64(left), target, left-step)
	return !s.BorderMoves()
}
