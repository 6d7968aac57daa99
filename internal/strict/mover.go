package strict

import (
	"slices"

	"mc47/internal/geom"
)

const (
	// unreported is how far a client goes before it sends a position.
	unreported = 0.03
	// rounding is far more than float32 arithmetic loses in a tick.
	rounding = 1e-4
	// maxPushes bounds the pushes that wait; older ones count as applied.
	maxPushes = 128
	// forgiveAfter is how many good moves end a succession of faults.
	forgiveAfter = 20
)

// Claim is one tick of a client, as its move packet tells it.
type Claim struct {
	Pos      geom.Vec
	HasPos   bool
	OnGround bool
	Slowed   bool // by sneaking or using an item
}

// spot is a position that the true one is within fuzz of.
type spot struct {
	geom.Vec
	fuzz float64
}

// box holds the player's box wherever in the spot it is.
func (s spot) box() geom.Box { return playerBox(s.Vec).Shrink(-s.fuzz) }

// step is a claimed move, and all that it is judged by.
type step struct {
	from, to spot
	d        geom.Vec
	fuzz     float64 // of d
	onGround bool
	Powers
	*Terrain
}

// Mover follows one player's moves.
type Mover struct {
	terrain  *Terrain
	at       spot
	reported geom.Vec // the client's last position, even if that was refused or dropped
	claimed  bool     // and its last ground flag
	placed   bool     // it has not moved since a teleport
	applied  int      // the tick that it had read up to at its last move
	standing int      // moves in a row that stood on a block and denied it
	faults   int      // in quick succession
	clean    int      // moves since the last
	hurried  int      // slowed moves that were too fast, less the moves that were not slowed
	denied   bool     // the last was one too many
	wedges   wedges
	envelope envelope
	pushes   []push // sent, and not known to be applied
}

// push is an S12, which replaces the motion, or an explosion, which adds to it.
type push struct {
	tick   int
	motion geom.Vec
	adds   bool
}

// NewMover returns a mover that waits to be placed.
func NewMover(t *Terrain) *Mover { return &Mover{terrain: t} }

// Teleport follows the sending of an S08. An absolute one ends all motion that was
// sent before it. A relative one keeps whatever the moves that it drops have built up.
func (m *Mover) Teleport(relative bool, p Powers) {
	m.envelope = flatOut(p)
	if !relative {
		m.pushes, m.envelope = m.pushes[:0], envelope{}
	}
}

// Place follows the client's answer to an S08.
func (m *Mover) Place(pos geom.Vec) { m.at, m.placed = spot{Vec: pos}, true }

// Retreat is where to put a player after a fault, given its last good position. That
// gets lower with faults in quick succession, or one could hover on corrections.
func (m *Mover) Retreat(pos geom.Vec, p Powers) geom.Vec {
	const perFault, most = 0.5, 4
	t, drop := m.terrain, min(perFault*float64(m.faults), most)
	m.faults, m.clean = m.faults+1, 0
	if p.MayFly || p.Unloaded {
		drop = 0
	}
	pos = t.offWalls(pos)
	lowest, box := pos.Y-drop, playerBox(pos)
	for _, o := range t.solids(box.Sweep(geom.Vec{Y: -drop})) {
		lowest = max(lowest, min(o.Max.Y, pos.Y))
	}
	return geom.Vec{X: pos.X, Y: lowest, Z: pos.Z}
}

// Push notes a velocity that is sent in a tick.
func (m *Mover) Push(now int, motion geom.Vec, adds bool) {
	if len(m.pushes) == maxPushes {
		m.applyPush()
	}
	m.pushes = append(m.pushes, push{now, motion, adds})
}

func (m *Mover) applyPush() {
	m.envelope.allow(m.pushes[0])
	m.pushes = slices.Delete(m.pushes, 0, 1)
}

// Note follows each of the client's ticks, whether or not its move was judged.
func (m *Mover) Note(c Claim) {
	m.claimed, m.applied = c.OnGround, m.terrain.sequence.Applied()
	if c.HasPos {
		m.reported = c.Pos
	}
}

// Move judges a move. After a fault the player must be placed. It also returns the
// true ground flag, for a false one is no reason to pull a player back.
func (m *Mover) Move(c Claim, powers Powers) (onGround bool, f Fault) {
	for len(m.pushes) > 0 && m.pushes[0].tick <= m.terrain.sequence.Applied() {
		m.applyPush()
	}
	to := spot{Vec: c.Pos}
	if !c.HasPos {
		to = spot{m.at.Vec, unreported}
	}
	if powers.NoClip {
		m.denied = false
		m.at, m.placed, m.envelope = to, true, flatOut(powers) // it may come out of that mode anywhere
		return c.OnGround, Fault{}
	}
	m.terrain.focus(m.at.Vec, to.Vec)
	m.wedges.update(m.terrain, m.at, m.placed)
	if m.placed {
		m.placed = false
		m.envelope.grounded = m.claimed // a teleport leaves the client's flag as it was
		// A client measures from its last report even so, and may have gone back there.
		if !c.HasPos && m.reported.DistSq(m.at.Vec) < 1 {
			onGround, f = m.moveTo(spot{m.reported, unreported}, c, powers)
			if !f.Found() {
				return onGround, f
			}
		}
	}
	return m.moveTo(to, c, powers)
}

func (m *Mover) moveTo(to spot, c Claim, powers Powers) (onGround bool, f Fault) {
	s := step{from: m.at, to: to, d: to.Sub(m.at.Vec), fuzz: m.at.fuzz + to.fuzz, Powers: powers, Terrain: m.terrain}
	s.onGround = c.OnGround && s.mayHaveLanded(m.envelope.sink)
	shoved := s.shovesSince(m.applied)
	next, f := m.envelope.afterShoves(&s, shoved)
	// A push counts from the first move that needs it, and so only once.
	for f.Found() && len(m.pushes) > 0 {
		m.applyPush()
		next, f = m.envelope.afterShoves(&s, shoved)
	}
	if f.Found() {
		return false, f
	}
	if !s.passable(m.wedges) {
		return false, Fault{Rule: ThroughBlock}
	}
	m.judgeSlowness(&s, c.Slowed && !powers.MayFly && !shoved.met, &next)
	m.standing++
	if s.onGround || !s.surelyStands() {
		m.standing = 0
	}
	m.clean++
	if m.clean == forgiveAfter {
		m.faults = 0
	}
	m.at, m.envelope = to, next
	m.wedges.update(m.terrain, to, false)
	m.terrain.countAloft(to, powers)
	return s.onGround || m.standing > maxDenials, Fault{}
}
