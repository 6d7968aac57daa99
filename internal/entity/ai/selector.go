package ai

import (
	"slices"

	"mc47/internal/prefetch"
)

// Uses is a set of the controls that a goal needs for itself.
type Uses uint8

// The controls. All target goals use Aim, and so exclude each other.
const (
	Move Uses = 1 << iota
	Look
	Jump
	Aim
)

// startPeriod is the ticks between the chances that a goal has to start.
const startPeriod = 3

// Goal is one thing that a mob may be doing.
type Goal interface {
	Uses() Uses
	// Start starts the goal if its condition holds, and reports whether it did.
	Start(*Mob) bool
	// Continues is asked on each later tick, before any goal acts.
	Continues(*Mob) bool
	Tick(*Mob)
	Stop(*Mob)
}

// Plain is embedded by a goal that has nothing to do in Tick, or in Stop.
type Plain struct{}

func (Plain) Tick(*Mob) {}
func (Plain) Stop(*Mob) {}

// Walk is embedded by a goal that asks for one path, and ends with it.
type Walk struct{ Plain }

func (Walk) Uses() Uses            { return Move }
func (Walk) Continues(m *Mob) bool { return m.Navigator.Busy() }

// When is a goal that starts only if a condition holds too.
func When(holds func() bool, g Goal) Goal { return &conditional{g, holds} }

type conditional struct {
	Goal
	holds func() bool
}

func (c *conditional) Start(m *Mob) bool { return c.holds() && c.Goal.Start(m) }

// Selector is a list of goals, and chooses which of them run.
type Selector struct {
	mob     *Mob
	listed  []entry
	running []entry // in the order they started
	ticks   int
}

type entry struct {
	goal     Goal
	memory   prefetch.Span
	priority int32
	uses     Uses
}

// Add lists a goal, which must be a pointer. A lower priority is stronger.
func (s *Selector) Add(priority int, g Goal) {
	s.listed = append(s.listed, entry{g, prefetch.OfPointee(g), int32(priority), g.Uses()})
}

// Remove stops a goal and takes it off the list, if it is there. No goal of this list may call it.
func (s *Selector) Remove(g Goal) {
	s.stop(g)
	s.listed = slices.DeleteFunc(s.listed, func(e entry) bool { return e.goal == g })
}

// Runs reports whether a goal is running.
func (s *Selector) Runs(g Goal) bool { return s.place(g) >= 0 }

func (s *Selector) place(g Goal) int {
	for i := range s.running {
		if s.running[i].goal == g {
			return i
		}
	}
	return -1
}

func (s *Selector) stop(g Goal) {
	i := s.place(g)
	if i >= 0 {
		s.running = slices.Delete(s.running, i, i+1)
		g.Stop(s.mob)
	}
}

func (s *Selector) tick() {
	if s.ticks%startPeriod == 0 {
		s.choose()
	} else {
		s.stopFinished()
	}
	s.ticks++
	for i := range s.running {
		s.running[i].goal.Tick(s.mob)
	}
}

// choose goes by the listed order, so a weaker goal is displaced only when its own turn comes.
func (s *Selector) choose() {
	for _, e := range s.listed {
		blocked := s.blocks(e)
		if s.Runs(e.goal) {
			if !blocked && e.goal.Continues(s.mob) {
				continue
			}
			s.stop(e.goal)
		}
		if !blocked && e.goal.Start(s.mob) {
			s.running = append(s.running, e)
		}
	}
}

func (s *Selector) blocks(e entry) bool {
	for _, other := range s.running {
		if other.uses&e.uses != 0 && other.priority <= e.priority && other.goal != e.goal {
			return true
		}
	}
	return false
}

func (s *Selector) stopFinished() {
	for i := 0; i < len(s.running); {
		g := s.running[i].goal
		if g.Continues(s.mob) {
			i++
		} else {
			s.stop(g)
		}
	}
}

// PrefetchLists asks for the lists that the next tick reads.
func (s *Selector) PrefetchLists() { prefetch.OfSlice(s.due()).Fetch() }

// PrefetchGoals asks for the goals in them.
func (s *Selector) PrefetchGoals() {
	for _, e := range s.due() {
		e.memory.Fetch()
	}
}

// due lists the goals that the next tick asks.
func (s *Selector) due() []entry {
	if s.ticks%startPeriod == 0 {
		return s.listed
	}
	return s.running
}
