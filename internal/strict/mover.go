package strict

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/physics"
)

const (
	// unreported is how far a client goes before it sends a position.
	unreported = 0.03
	// rounding is far more than float32 arithmetic loses in a tick.
	rounding = 1e-4
	// tight is more than float64 arithmetic loses.
	tight = 1e-6
	// maxPushes bounds the pushes that wait; older ones count as applied.
	maxPushes = 128
)

// Claim is one tick of a client, as its packets tell it.
type Claim struct {
	Pos      geom.Vec
	HasPos   bool
	OnGround bool
	Yaw      float32
	Flying   bool
	Stance
}

// Verdict is what a move comes to.
type Verdict struct {
	Fault
	Nearest geom.Vec // the legal move that is nearest to a refused one

	// These are true ones, for a false ground flag is no reason to pull a player back.
	OnGround, Sneaks, Uses bool

	Work int // the ticks that were simulated
}

// Mover follows one player's moves with the client's own physics.
type Mover struct {
	terrain *Terrain
	licence *Licence
	stage   *stage
	search  *search
	guesses []guess // the likeliest first
	spent   allowance

	pushes  []push // sent, and not known to be applied
	dropped int    // the pushes before those

	flight    int  // ticks left of the last knockback
	returning bool // the next push only gives back what a correction took

	onPhantom bool // the last move ended on a floor that the server cannot see
	enclosure enclosure
	lastWay   geom.Vec // its last move
	unsure    int      // moves for which a blur may still have left a wrong state
	reported  geom.Vec // the client's last position, even if that was refused or dropped
	yaw       float32  // and its last yaw
	lagged    bool     // which may have been behind the true one
	grounded  bool     // its last ground flag
	placed    bool     // it has sent no position since a teleport
	placedAt  geom.Vec
	applied   int  // the tick that it had read up to at its last move
	pardoned  int  // moves for which the last pardon is recent
	doubted   bool // that move was among changing blocks
	faults    int  // in quick succession
	clean     int  // moves since the last
}

// Workspace is what movers use only while they judge a move. Those of one world share it, so it stays in the caches.
// The zero value is ready.
type Workspace struct {
	stage  stage
	search search
}

// NewMover returns a mover that waits to be placed.
func NewMover(t *Terrain, l *Licence, w *Workspace) *Mover {
	return &Mover{terrain: t, licence: l, stage: &w.stage, search: &w.search, guesses: []guess{{Player: physics.NewPlayer()}}}
}

// Teleport follows the sending of an S08. An absolute one ends all motion that was
// sent before it. A relative one keeps whatever the moves that it drops have built up.
func (m *Mover) Teleport(to geom.Vec, relative bool) {
	g := m.guesses[0]
	m.applyPushes(&g, m.sent())
	if relative {
		m.loosen(&g)
	} else {
		g.Motion, g.motionBlur, g.knocked = geom.Vec{}, blur{}, 0
	}
	g.Place(to)
	m.guesses = append(m.guesses[:0], g)
	m.dropped, m.pushes = m.sent(), m.pushes[:0]
}

// loosen gives a guess any motion that keys and falls build up.
func (m *Mover) loosen(g *guess) {
	const fastestFall, jumpSpeed, glideInFlight, glideOnFoot = 4, 1, 50, 5
	most := m.licence.Most()
	g.motionBlur.flat = flatLen(g.Motion) + glideOnFoot*most.Speed + 0.5
	if most.MayFly {
		g.motionBlur.flat += glideInFlight * float64(most.FlySpeed)
	}
	g.spanHeight(-fastestFall, max(g.Motion.Y, jumpSpeed))
	g.Motion.X, g.Motion.Z = 0, 0
}

// Place follows the client's answer to an S08. That leaves it on the ground or in a web if it was.
func (m *Mover) Place(pos geom.Vec) {
	g := m.guesses[0]
	g.Place(pos)
	g.posBlur, g.hung = blur{}, 0
	m.lastWay, m.terrain.ground = geom.Vec{}, chunkSpan{}
	m.enclosure.place(m.terrain, g.Box)
	m.guesses, m.placed, m.placedAt = m.guesses[:0], true, pos
	corrected := m.faults > 0 && m.clean == 0 // then a web that was not there would end a knockback
	webbed := !corrected || g.InWeb || m.terrain.world.Touches(playerBox(m.reported).Shrink(-unreported), isWeb)
	for _, g.InWeb = range choices(false, webbed) {
		for _, g.OnGround = range choices(false, m.grounded) {
			m.guesses = append(m.guesses, g)
		}
	}
}

// Resume goes on from a place that the player has got to by no known way.
func (m *Mover) Resume(pos geom.Vec) {
	g := &m.guesses[0]
	m.applyPushes(g, m.due())
	g.Motion, m.grounded = geom.Vec{}, true
	m.loosen(g)
	m.Place(pos)
}

// Sit follows a tick that the client has spent on a vehicle that is gone. That takes all its motion.
func (m *Mover) Sit(pos geom.Vec) {
	g := &m.guesses[0]
	m.applyPushes(g, m.due())
	g.Motion, g.motionBlur, g.knocked = geom.Vec{}, blur{}, 0
	m.Place(pos)
}

// Push notes a velocity that is sent in a tick.
func (m *Mover) Push(now int, motion geom.Vec, adds bool) {
	if adds && motion == (geom.Vec{}) {
		return
	}
	if !m.returning {
		m.flight = flightMoves
	}
	m.returning = false
	if len(m.pushes) == maxPushes {
		m.dropPushes(m.dropped + 1)
	}
	m.pushes = append(m.pushes, push{tick: now, motion: motion, adds: adds})
}

// sent counts all pushes.
func (m *Mover) sent() int { return m.dropped + len(m.pushes) }

// due counts those that the client must have applied.
func (m *Mover) due() int {
	count := m.dropped
	for _, p := range m.pushes {
		if p.tick <= m.terrain.sequence.Applied() {
			count++
		}
	}
	return count
}

// imminent counts those that it is likely to have been reached by.
func (m *Mover) imminent() int {
	count, sequence := m.dropped, m.terrain.sequence
	for _, p := range m.pushes {
		if p.tick <= sequence.Applied()+1 || !sequence.Answers() {
			count++
		}
	}
	return count
}

func (m *Mover) applyPushes(g *guess, count int) {
	for g.pushes < count {
		g.apply(&m.pushes[g.pushes-m.dropped])
	}
}

func (m *Mover) dropPushes(count int) {
	for i := range m.guesses {
		m.applyPushes(&m.guesses[i], count)
	}
	m.pushes, m.dropped = slices.Delete(m.pushes, 0, count-m.dropped), count
}

// Note follows each of the client's ticks, whether or not its move was judged.
func (m *Mover) Note(c *Claim) {
	m.lagged, m.grounded = isBotTurn(m.yaw, c.Yaw), c.OnGround
	m.yaw, m.applied = c.Yaw, m.terrain.sequence.Applied()
	if c.HasPos {
		m.reported, m.placed = c.Pos, false
	}
}

// Move judges a move. After a fault the player must be placed, or the mover resumed.
func (m *Mover) Move(c *Claim) Verdict {
	m.spent.refill()
	s, from := m.search, m.guesses[0].Pos
	s.begin(m, c)
	if s.most.NoClip {
		m.Resume(s.target)
		m.dropPushes(m.due())
		return Verdict{OnGround: c.OnGround, Sneaks: true, Uses: true}
	}
	s.run()
	m.spent.work += s.work
	verdict := s.verdict()
	verdict.Work = s.work
	if verdict.Found() {
		m.guesses = append(m.guesses[:0], s.nearest.guess)
		return verdict
	}
	m.spent.errors += s.best.error
	m.spent.liberties += s.best.price
	m.adopt(s, from)
	if len(m.pushes) == 0 {
		m.flight = max(m.flight-1, 0)
	} else {
		m.dropPushes(s.due)
	}
	m.pardoned = max(m.pardoned-1, 0)
	m.countClean()
	m.terrain.countAloft(s.target, s.most)
	return verdict
}

// adopt goes on from the states that a search has found.
func (m *Mover) adopt(s *search, from geom.Vec) {
	const blurEcho = 2
	m.unsure = max(m.unsure-1, 0)
	if m.guesses[0].blurred() {
		m.unsure = blurEcho
	}
	pushes := m.guesses[0].pushes
	m.guesses, m.doubted = append(m.guesses[:0], s.found...), s.doubts()
	m.lastWay = s.target.Sub(from)
	if s.claim.HasPos {
		m.enclosure.follow(m.guesses[0].Box)
	} else if m.doubted {
		m.enclosure.addNewBlocks(m.terrain)
	}
	s.allowLaterPush(max(pushes, s.due))
	yawFitted := s.turnsLate()
	m.allowClimb(m.lastWay.Y, yawFitted)
	m.allowHop(m.lastWay.Y, yawFitted)
	if yawFitted {
		s.allowPlainStep()
	}
}

// PutsOff reports whether the client has neither taken nor acknowledged a push that is older than any view that a hit is judged by.
func (m *Mover) PutsOff(now int) bool {
	next := max(m.guesses[0].pushes, m.due())
	return next < m.sent() && now-m.pushes[next-m.dropped].tick > MaxRewind
}

// Falls reports whether the player's next move has to go somewhere.
func (m *Mover) Falls() bool { return !m.guesses[0].OnGround && !m.guesses[0].Flying }

// Turn follows the yaw in the answer to a teleport.
func (m *Mover) Turn(yaw float32) { m.yaw = yaw }
