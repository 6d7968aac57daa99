package portal

import (
	"maps"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
)

const (
	// maxSearches run at once for those who are not urgent, so that a farm cannot keep the workers from the chunks.
	maxSearches = 8

	// An answer is forgotten at one of these periods, once it has been unused for so long. In ticks.
	forgetPeriod = 100
	forgetAfter  = 300

	// frameReach, with the ring of chunks that a wait adds, covers any frame around a block.
	frameReach = maxSide + 1 - 16
)

// Request asks for the other end of a portal.
type Request struct {
	Goal   geom.Vec
	Urgent bool // it does not queue
	// Wanted is asked before each costly step.
	Wanted func() bool
	// Done is given a cell of the portal, whose chunks are loaded. It comes once, and perhaps at once.
	// Nothing is found if the request is no longer wanted, or if the disk fails.
	Done func(pos geom.BlockPos, found bool)
}

type answer struct {
	pos      geom.BlockPos
	lastUsed int64 // the world's age
}

// Finder finds and builds the portals of one world. Workers do its searching.
type Finder struct {
	world   *world.World
	answers map[[2]int]answer // by the goal's x and z
	queue   []Request
	running int
	built   int // portals, so far
}

// NewFinder returns one that remembers nothing yet.
func NewFinder(w *world.World) *Finder { return &Finder{world: w, answers: map[[2]int]answer{}} }

// Find starts a request, or queues it.
func (f *Finder) Find(r Request) {
	switch {
	case f.recall(r):
	case r.Urgent || f.running < maxSearches:
		f.running++
		f.search(r)
	default:
		f.queue = append(f.queue, r)
	}
}

// Tick starts the requests whose turn has come, and forgets old answers.
func (f *Finder) Tick() {
	for len(f.queue) > 0 && f.running < maxSearches {
		next := f.queue[0]
		f.queue[0] = Request{}
		f.queue = f.queue[1:]
		f.Find(next)
	}
	age := f.world.Age
	if age%forgetPeriod == 0 && len(f.answers) > 0 {
		maps.DeleteFunc(f.answers, func(_ [2]int, a answer) bool { return age-a.lastUsed > forgetAfter })
	}
}

func columnOf(goal geom.Vec) [2]int { return [2]int{geom.Floor(goal.X), geom.Floor(goal.Z)} }

// recall answers as for the last traveller with that goal. As in vanilla, the portal may be gone.
func (f *Finder) recall(r Request) bool {
	known, remembered := f.answers[columnOf(r.Goal)]
	if remembered {
		f.running++
		f.answer(r, known.pos)
	}
	return remembered
}

func (f *Finder) answer(r Request, pos geom.BlockPos) {
	f.answers[columnOf(r.Goal)] = answer{pos, f.world.Age}
	f.whenLoaded(r, pos, frameReach, func() { f.end(r, pos, true) })
}

func (f *Finder) end(r Request, pos geom.BlockPos, found bool) {
	f.running--
	r.Done(pos, found)
}

func (f *Finder) fail(r Request) { f.end(r, geom.BlockPos{}, false) }

// whenLoaded goes on with a request once the chunks around a cell have come.
func (f *Finder) whenLoaded(r Request, pos geom.BlockPos, reach int, then func()) {
	if !r.Wanted() {
		f.fail(r)
		return
	}
	lo, hi := chunksAround(pos, reach)
	f.world.WhenActive(lo, hi, func(err error) {
		if err != nil || !r.Wanted() {
			f.fail(r)
			return
		}
		then()
	})
}

func (f *Finder) search(r Request) {
	if !r.Wanted() {
		f.fail(r)
		return
	}
	goal, top, builtBefore := r.Goal.Block(), ceiling(f.world.Dimension), f.built
	portals := f.world.Portals(chunksAround(goal, searchReach))
	var pos geom.BlockPos
	var found bool
	var err error
	f.world.Jobs.Go(func() { pos, found, err = nearest(portals, goal, top) }, func() {
		switch {
		case err != nil:
			f.fail(r)
		case found:
			f.answer(r, pos)
		default:
			f.whenLoaded(r, goal, siteReach+siteMargin-16, func() { f.findSite(r, builtBefore) })
		}
	})
}

func (f *Finder) findSite(r Request, builtBefore int) {
	w := f.world
	land, top := groundAround(w, r.Goal.Block()), ceiling(w.Dimension)
	forward := directions[w.Rand.IntN(len(directions))]
	var chosen site
	w.Jobs.Go(func() { chosen = land.chooseSite(r.Goal, forward, top) }, func() {
		f.whenLoaded(r, chosen.pos, frameReach, func() { f.build(r, chosen, builtBefore) })
	})
}

func (f *Finder) build(r Request, chosen site, builtBefore int) {
	w := f.world
	if f.built != builtBefore { // those who set out together have to find the first one's portal
		f.search(r)
		return
	}
	corners := []geom.BlockPos{chosen.pos.Add(-2, 0, -2), chosen.pos.Add(-2, 0, 2), chosen.pos.Add(2, 0, -2), chosen.pos.Add(2, 0, 2)}
	if slices.ContainsFunc(corners, func(pos geom.BlockPos) bool { return !w.Editable(pos) }) {
		f.fail(r)
		return
	}
	chosen.build(w)
	if !w.Block(chosen.pos).Is(block.Portal) {
		f.fail(r)
		return
	}
	f.built++
	f.answer(r, chosen.pos)
}
