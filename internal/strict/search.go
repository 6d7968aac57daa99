package strict

import (
	"math"
	"slices"

	"mc47/internal/geom"
)

// search looks for the states and inputs that give one move.
type search struct {
	*Mover
	claim  *Claim
	target geom.Vec // the claimed position, or else the one that it is within 0.03 of
	most   Powers
	due    int // pushes

	outlooks []outlook
	likely   int // of the outlooks
	options  []Powers

	hidesKeys bool // inputs that give the same move may leave different states
	thorough  bool // so the search goes on after a match
	doubtful  bool // the likely tries have failed
	liberty   int  // the price of the state in hand
	pushed    bool // it has just applied a push
	work      int
	maxWork   int
	passEnd   int // the work at which the pass in hand gives up

	trial, retrial guess // kept here, since physics would move them to the heap
	found          []guess
	best           match
	nearest        miss
}

// match is an input that gives the move, and what it costs to believe that.
type match struct {
	input
	error float64
	price int
}

// score weighs a tick of liberty as a small error.
func (m *match) score() float64 { return m.error + float64(m.price)*1e-5 }

// miss is the legal move that came nearest.
type miss struct {
	guess
	from     geom.Vec
	wanted   geom.Vec
	distance float64
}

func (s *search) begin(m *Mover, c *Claim) {
	s.Mover, s.claim, s.target, s.most, s.due = m, c, c.Pos, m.licence.Most(), m.due()
	from := m.guesses[0].Pos
	if !c.HasPos {
		s.target = m.reported
		if m.placed && m.reported.DistSq(from) > 1 {
			s.target = m.placedAt
		}
	}
	s.work, s.maxWork = 0, max(min(maxWork-m.spent.work, mostWork), leastWork)
	s.found, s.doubtful, s.liberty = s.found[:0], false, 0
	s.thorough, s.hidesKeys = false, false
	s.best, s.nearest.distance = match{error: math.Inf(1)}, math.Inf(1)
	if s.most.NoClip {
		return
	}
	m.stage.set(m.terrain)
	s.mergeGuesses()
	region := around(from, s.target)
	m.terrain.focus(region)
	s.outlooks, s.likely = m.terrain.outlooks(s.outlooks[:0], region)
	s.options = m.licence.options(s.options[:0])
}

// mergeGuesses drops those that differ only in a motion that a velocity has replaced. They would use up the search's work.
func (s *search) mergeGuesses() {
	for i := len(s.guesses) - 1; i > 0 && s.due > s.dropped; i-- {
		g := s.guesses[i]
		s.applyPushes(&g, s.due)
		repeats := slices.ContainsFunc(s.guesses[:i], func(other guess) bool {
			s.applyPushes(&other, s.due)
			return g.like(&other) && other.posBlur.flat >= g.posBlur.flat && other.posBlur.height >= g.posBlur.height
		})
		if repeats {
			s.guesses = slices.Delete(s.guesses, i, i+1)
		}
	}
}

func (s *search) exact() bool { return s.best.score() < rounding }

// doubts reports whether blocks near the move are changing.
func (s *search) doubts() bool { return s.outlooks[0] != present }

// run tries the likely before the rare, and stops at an exact match.
func (s *search) run() {
	shoved := s.shoves()
	if shoved.met && s.bound(shoved, 0) {
		return
	}
	if s.onPhantom || s.standsOnNothing() { // or each move on a boat would cost a whole search
		s.onPhantom = false
		s.tryPhantoms()
	}
	if !s.exact() {
		s.tryLikely()
	}
	if !s.exact() && !s.claim.HasPos && s.placed && s.target != s.placedAt {
		s.target = s.placedAt // bots measure from their answer to a teleport
		s.tryLikely()
	}
	if s.exact() && s.claim.OnGround && s.lacksFlag() { // a blur has taken a floor for a hover
		s.tryPhantoms()
	}
	if s.exact() {
		return
	}
	s.doubtful = true
	for _, try := range [...]func(*search){(*search).tryEarly, (*search).tryPhantoms, (*search).tryBotLadders, (*search).tryRims, (*search).tryOffsets, (*search).tryStops} {
		try(s)
		if s.exact() {
			return
		}
	}
	if len(s.found) == 0 {
		s.pardon()
	}
}

// beginPass gives one way to explain the move half of the work that is left, so that none starves those after it.
func (s *search) beginPass() { s.passEnd = (s.work + s.maxWork) / 2 }

func (s *search) outOfWork() bool { return s.work >= s.passEnd }

func (s *search) tryLikely() {
	s.beginPass()
	for i := range s.guesses {
		s.tryStates(&s.guesses[i], s.imminent(), s.outlooks[:s.likely])
	}
}

// tryEarly is for a client that has applied more than its answers show.
func (s *search) tryEarly() {
	if s.imminent() == s.sent() && s.likely == len(s.outlooks) && !s.turnsLate() && !s.claim.sneakInDoubt {
		return
	}
	s.beginPass()
	for i := range s.guesses {
		s.tryStates(&s.guesses[i], s.sent(), s.outlooks)
	}
}

// dodge is the price of a liberty that would end a push.
func (s *search) dodge(otherwise int) int {
	g := &s.guesses[0]
	if g.knocked > 0 || g.pushes < s.due {
		return dodgePrice
	}
	return otherwise
}

// tryOffsets starts from the rim of each blur, where an edge or a wall may act otherwise.
func (s *search) tryOffsets() {
	s.beginPass()
	for i := range s.guesses {
		blurred := s.guesses[i].posBlur
		for cell := range geom.Cells(geom.BlockPos{X: -1, Y: -1, Z: -1}, geom.BlockPos{X: 1, Y: 1, Z: 1}) {
			sideways := cell.Y == 0 && (cell.X != 0 || cell.Z != 0) && blurred.flat > 0
			upright := cell.Y != 0 && cell.X == 0 && cell.Z == 0 && blurred.height > 0
			if s.exact() || s.outOfWork() || !sideways && !upright {
				continue
			}
			g, way := s.guesses[i], cell.Corner()
			s.stage.outlook = s.outlooks[0]
			s.slideWithin(&g, geom.Vec{X: way.X * blurred.flat, Y: way.Y * blurred.height, Z: way.Z * blurred.flat})
			s.feelWeb(&g)
			g.posBlur = g.posBlur.plus(g.posBlur)
			s.tryStates(&g, s.imminent(), s.outlooks[:s.likely])
		}
	}
}

// tryStates tries a guess with each number of pushes up to one, in each outlook and with each set of powers.
func (s *search) tryStates(from *guess, pushes int, outlooks []outlook) {
	g := *from
	g.knocked = max(g.knocked-1, 0)
	s.applyPushes(&g, s.due)
	for {
		s.pushed = g.pushes > from.pushes
		for _, s.stage.outlook = range outlooks {
			for i := range s.options {
				if !repeatsFor(&g, s.options[:i], s.options[i]) {
					s.options[i].grantTo(&g.Player)
					s.tryInputs(&g)
				}
			}
		}
		if g.pushes >= pushes || s.outOfWork() {
			return
		}
		s.applyPushes(&g, g.pushes+1)
	}
}

// consider keeps a state that gives the move, if it is affordable and about as good as the best.
func (s *search) consider(g *guess, m *match) bool {
	const asGood = 1e-3
	limit := maxError
	if s.pushed && !g.InWater {
		limit = maxPushedError
	}
	if m.error > max(min(limit, maxErrors-s.spent.errors), rounding) || m.price > maxLiberties-s.spent.liberties {
		return false
	}
	lead := s.best.score() - m.score()
	switch {
	case lead < -asGood || lead < 0 && m.price > s.best.price:
		return false
	case lead > asGood:
		s.found = s.found[:0]
	}
	if m.price >= dodgePrice {
		g.knocked = 0
	}
	known := slices.ContainsFunc(s.found, func(other guess) bool { return g.like(&other) })
	switch {
	case lead > tight && !known:
		s.found = slices.Insert(s.found[:min(len(s.found), maxGuesses-1)], 0, *g)
	case !known && len(s.found) < maxGuesses:
		s.found = append(s.found, *g)
	case !known && g.OnGround == s.claim.OnGround && s.lacksFlag(): // the only one that agrees with the client must not be crowded out
		s.found[len(s.found)-1] = *g
	}
	if lead > tight {
		s.best = *m
	}
	if s.exact() && s.spent.work > maxWork/2 { // the rest is kept for moves that have no match yet
		s.passEnd = min(s.passEnd, workPerTick/2)
	}
	return true
}
