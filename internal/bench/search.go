package bench

import (
	"context"
	"fmt"
)

// A search ends once the largest size held is within this share of one that was not.
const searchPrecision = 0.05

// Search is the runs that found the largest size held.
type Search struct {
	Finished bool      `json:"finished"`
	Largest  *Report   `json:"largest"` // nil if none was held
	Runs     []*Report `json:"runs"`
}

// Largest doubles the number of bots until the server does not hold the scene, and
// then bisects. With an error it also returns the runs that were finished.
func Largest(ctx context.Context, o Options) (*Search, error) {
	s := &Search{}
	if o.Scene == Join || o.Scene == Churn {
		return s, fmt.Errorf("--search: the %s scene has no size to hold", o.Scene)
	}
	if err := o.check(); err != nil {
		return s, err
	}
	step := pair
	if o.Scene == Arenas {
		step = arenaSize
	}
	err := bisect(o.Bots, step, func(bots int) (held bool, err error) {
		sized := o
		sized.Bots = bots
		sized.Progress = func(stage string, done, total int) { o.progress(fmt.Sprintf("%d bots: %s", bots, stage), done, total) }
		r, err := playScene(ctx, sized)
		if err != nil {
			return false, fmt.Errorf("with %d bots: %w", bots, err)
		}
		s.Runs = append(s.Runs, r)
		if r.Held {
			s.Largest = r
		}
		return r.Held, nil
	})
	s.Finished = err == nil
	if s.Finished && o.Floor && s.Largest != nil {
		s.Largest.Floor, err = measureFloor(ctx, o, s.Largest)
	}
	return s, err
}

// bisect tries sizes that are multiples of step. Each that holds is larger than the last that did.
func bisect(first, step int, holds func(size int) (bool, error)) error {
	held, failed := 0, MaxBots+step
	for size := max(step, first/step*step); size > held; size = size / step * step {
		switch ok, err := holds(size); {
		case err != nil:
			return err
		case ok:
			held = size
		default:
			failed = size
		}
		switch {
		case failed > MaxBots:
			size = min(2*held, MaxBots)
		case float64(failed-held) <= searchPrecision*float64(held):
			return nil
		default:
			size = (held + failed) / 2
		}
	}
	return nil
}
