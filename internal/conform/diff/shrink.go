package diff

import (
	"context"
	"slices"

	"mc47/internal/trace"
)

// maxTries bounds the scenes that are played to shrink one difference.
const maxTries = 300

// shrinker holds the smallest scene so far that shows a difference.
type shrinker struct {
	pair  Pair
	scene Scene
	steps []trace.Step
	best  outcome
	tries int
	err   error // ends the search
}

// shrink leaves out ever smaller runs of steps, then repeats, and then single packets, for as long as the servers still differ.
func (p Pair) shrink(ctx context.Context, scene Scene, whole outcome) (outcome, error) {
	s := shrinker{pair: p, scene: scene}
	s.keep(scene.steps(), whole)
	for run := len(s.steps) / 2; run > 1; run /= 2 {
		s.dropSteps(ctx, run)
	}
	for before := -1; before != len(s.steps); {
		before = len(s.steps)
		s.dropSteps(ctx, 1)
		s.dropRepeats(ctx)
	}
	s.dropPackets(ctx)
	return s.best, s.err
}

// dropSteps goes from the end, as a step can only be needed by later ones. The last step shows the difference.
func (s *shrinker) dropSteps(ctx context.Context, run int) {
	for end := len(s.steps) - 1; end > 0; end = min(end-run, len(s.steps)-1) {
		s.try(ctx, slices.Delete(slices.Clone(s.steps), max(0, end-run), end))
	}
}

// dropRepeats spares the last step, whose recording ends at the difference anyway.
func (s *shrinker) dropRepeats(ctx context.Context) {
	for i := 0; i < len(s.steps)-1; i++ {
		// Bisect between a count that is known to be too few and the one that is kept.
		for tooFew := 0; i < len(s.steps)-1 && s.steps[i].Times() > tooFew+1; {
			steps := slices.Clone(s.steps)
			steps[i].Repeat = (tooFew + steps[i].Times()) / 2
			if !s.try(ctx, steps) {
				tooFew = steps[i].Repeat
			}
		}
	}
}

func (s *shrinker) dropPackets(ctx context.Context) {
	for i := 0; i < len(s.steps); i++ {
		for j := len(s.steps[i].Send) - 1; j >= 0 && i < len(s.steps); j-- {
			steps := slices.Clone(s.steps)
			steps[i].Send = slices.Delete(slices.Clone(steps[i].Send), j, j+1)
			s.try(ctx, steps)
		}
	}
}

// try keeps steps if the servers still differ in them, and reports whether they do.
func (s *shrinker) try(ctx context.Context, steps []trace.Step) bool {
	if s.err != nil || s.tries == maxTries {
		return false
	}
	s.tries++
	var o outcome
	o, s.err = s.pair.play(ctx, s.scene.asTrace(steps))
	if s.err != nil || o.failure == nil {
		return false
	}
	s.keep(steps, o)
	return true
}

// keep adopts the steps up to the one that failed.
func (s *shrinker) keep(steps []trace.Step, o outcome) {
	played := o.failure.Line - len(warmUp())
	s.steps, s.best = steps[:max(0, played)], o
}
