package mob

// sweepPlots is about the territory of four players who are apart.
const sweepPlots = 900

// sweep is one category's try at each plot of the territory. Most worlds are at their caps, and a sweep
// is a rare long tick, so it takes only some plots a tick. A category that it leaves short gets whole
// sweeps from then on, as in vanilla, so that farms keep their rates.
type sweep struct {
	left  int  // plots
	short bool // it was still due when last asked
}

// next gives the plots to try in this tick.
func (s *sweep) next(plots []*plot, due bool) []*plot {
	if s.left == 0 && due && s.short {
		return plots
	}
	if s.left == 0 {
		s.short = due
	}
	if s.left == 0 && due {
		s.left = len(plots)
	}
	end := min(s.left, len(plots))
	s.left = max(end-sweepPlots, 0)
	return plots[s.left:end]
}
