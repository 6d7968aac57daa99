package mob

// sweepPlots is about the territory of four players who are apart.
const sweepPlots = 900

// sweep is one category's try at each plot of the territory. Most worlds are at their caps, and a sweep
// is a rare long tick, so it takes only some plots a tick. A category that it leaves short gets whole
// sweeps from then on, as in vanilla, so that farms keep their rates.
type sweep struct {
	left  int  // plots
	short bool // the category has not been above its cap since the last sweep
}

// next gives the plots to try in this tick.
func (s *sweep) next(plots []*plot, due bool) []*plot {
	switch {
	case s.left > 0: // one that has begun is finished, as vanilla's is, whatever the count
	case !due:
		s.short = false
	case s.short:
		return plots
	default:
		s.left, s.short = len(plots), true
	}
	end := min(s.left, len(plots))
	s.left = max(end-sweepPlots, 0)
	return plots[s.left:end]
}
