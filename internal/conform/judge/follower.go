package judge

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"mc47/internal/client"
	"mc47/internal/conform/report"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

const (
	// maxGuesses bounds the work of a tick. It is reached only by moves too
	// small to report, as when sneaking or in a web.
	maxGuesses = 48
	// Once guesses have been dropped, the true one may be among them. Until the
	// state is known again, a move that nothing explains is undecided and not a
	// fault, but only doubtMoves of them may miss by more than doubtGap.
	doubtMoves, doubtGap = 3, 0.1
	// roundingGap is more than a client loses by using doubles where vanilla has floats.
	roundingGap = 1e-6
	// maxCorrection is the largest gap that is taken for motion and not for a leap.
	maxCorrection = 4
)

// follower keeps the states that the client's player may be in. Its keys are
// hidden, and so is the tick in which a packet reached it.
type follower struct {
	mirror  *client.Client
	guesses []guess
	doubt   int

	posted     []packet.Packet // those of the server that act on the player
	knockbacks int             // among them
}

// guess is one state that fits all that the client has sent.
type guess struct {
	physics.Player
	applied int // of the posted packets
	pushed  int // knockbacks applied since the last move
	obeyed  int // knockbacks that the next move showed
}

// finding is what following one move has shown.
type finding struct {
	explained, groundAgrees, undecided bool
	nearest                            attempt          // if not explained
	missed                             *packet.Velocity // a knockback that the move should have shown
}

func (f *follower) post(p packet.Packet) {
	f.posted = append(f.posted, p)
	if f.isKnockback(p) {
		f.knockbacks++
	}
}

func (f *follower) isKnockback(p packet.Packet) bool {
	v, ok := p.(*packet.Velocity)
	return ok && v.Entity == f.mirror.Entity
}

// applyNext gives a guess one more packet. It holds a teleport back unless that has been answered.
func (f *follower) applyNext(g *guess, answered bool) bool {
	if g.applied == len(f.posted) {
		return false
	}
	p := f.posted[g.applied]
	if _, teleport := p.(*packet.Teleport); teleport {
		if !answered {
			return false
		}
		g.pushed = 0
	}
	_ = client.Affect(&g.Player, f.mirror.Entity, p) // out of range, it leaves a guess that fits no move
	g.applied++
	if f.isKnockback(p) {
		g.pushed++
	}
	return true
}

// confirm notes that the client has applied so many of the posted packets.
func (f *follower) confirm(posted int) {
	for i := range f.guesses {
		for g := &f.guesses[i]; g.applied < posted && f.applyNext(g, false); {
		}
	}
}

// arrive notes the answer to a teleport, which is the last of so many posted packets.
func (f *follower) arrive(posted int, pos geom.Vec) {
	for i := range f.guesses {
		for g := &f.guesses[i]; g.applied < posted; {
			f.applyNext(g, true)
		}
	}
	elsewhere := func(g guess) bool { return g.Pos.DistSq(pos) > Exact*Exact }
	if there := slices.DeleteFunc(slices.Clone(f.guesses), elsewhere); len(there) > 0 {
		f.guesses = there
		return
	}
	// The answer is wrong, or the true guess has been dropped.
	f.guesses = f.guesses[:1]
	f.guesses[0].Place(pos)
}

// begin takes on what the client did behind its loading screen.
func (f *follower) begin(onGround bool, told client.Reported) {
	for i := range f.guesses {
		g := &f.guesses[i]
		g.OnGround, g.Sneaking = onGround, told.Sneaking
		g.SetSprinting(told.Sprinting)
	}
}

// explains reports whether a move could be the next tick.
func (f *follower) explains(s *sighting) bool {
	for a := range f.attempts(s) {
		if a.fits() {
			return true
		}
	}
	return false
}

// follow advances the guesses by one move.
func (f *follower) follow(s *sighting) finding {
	found := finding{nearest: attempt{gap: math.Inf(1)}}
	var fitting []guess
	seen := map[guess]bool{}
	for a := range f.attempts(s) {
		if a.nearerThan(&found.nearest) {
			found.nearest = *a
		}
		if g := a.guess; a.fits() {
			g.obeyed, g.pushed = g.obeyed+g.pushed, 0
			if !seen[g] {
				seen[g], fitting = true, append(fitting, g)
			}
		}
	}
	found.explained = len(fitting) > 0
	if !found.explained {
		found.undecided = f.doubt > 0
		found.missed = f.recover(&found.nearest, s)
		return found
	}
	wrongGround := func(g guess) bool { return g.OnGround != s.OnGround }
	if honest := slices.DeleteFunc(slices.Clone(fitting), wrongGround); len(honest) > 0 {
		found.groundAgrees, fitting = true, honest
	}
	found.undecided = !found.groundAgrees && f.doubt > 0
	if s.HasPos && s.told.TicksSincePosition == 0 {
		// Two positions in a row give the motion away, unless an edge held a sneaking player back.
		f.doubt = max(f.doubt-1, 0)
	}
	f.guesses = fitting
	if len(fitting) > maxGuesses {
		f.guesses, f.doubt = fitting[:maxGuesses], doubtMoves
	}
	return found
}

// recover goes on from a move that nothing explains, as if the player had had
// the motion to make it. One fault then does not become many. It returns a knockback
// that was not followed, or nil.
func (f *follower) recover(nearest *attempt, s *sighting) (missed *packet.Velocity) {
	pos := s.told.Pos
	if s.HasPos {
		pos = s.Vec
	}
	// Two positions in a row give the motion away also if the client rounds in its own way.
	rounded := nearest.gap <= max(roundingGap, s.tolerance) && s.HasPos && s.told.TicksSincePosition == 0
	if nearest.gap > doubtGap || rounded {
		f.doubt = max(f.doubt-1, 0)
	}
	g := nearest.guess
	if gap := pos.Sub(g.Pos); nearest.gap < maxCorrection {
		before := nearest.before
		before.CutOff()
		before.Motion = before.Motion.Add(gap)
		if again := f.try(before, nearest.keys, s); client.Usable(&again.Player) == nil {
			g = again.guess
		}
	}
	g.Place(pos)
	g.Flying = s.flying
	if g.Sprinting != s.told.Sprinting {
		g.SetSprinting(s.told.Sprinting)
	}
	// A knockback that is all but followed is a fault of the physics, and not of this rule.
	const nearly = 0.01
	if nearest.gap < max(nearly, s.tolerance) || f.doubt > 0 {
		g.obeyed += g.pushed
	} else if g.pushed > 0 {
		missed = f.lastKnockback(g.applied)
	}
	g.pushed = 0
	f.guesses = []guess{g}
	return missed
}

func (f *follower) lastKnockback(applied int) *packet.Velocity {
	for _, p := range slices.Backward(f.posted[:applied]) {
		if f.isKnockback(p) {
			return p.(*packet.Velocity)
		}
	}
	return nil
}

func (j *Judge) knockbackResult() report.Result {
	const name = "knockback"
	f := &j.follower
	if f.knockbacks == 0 {
		return report.Skip(name, "no S12 was sent")
	}
	obeyed := slices.MaxFunc(f.guesses, func(a, b guess) int { return cmp.Compare(a.obeyed, b.obeyed) }).obeyed
	result := report.Check(name, obeyed == f.knockbacks,
		"each S12 as the motion of the next move", fmt.Sprintf("%d of %d followed", obeyed, f.knockbacks))
	result = j.rules.knockback.explain(result)
	for _, p := range f.posted[f.guesses[0].applied:] {
		if result.Status == report.Failed && f.isKnockback(p) {
			v := p.(*packet.Velocity)
			text := fmt.Sprintf("S12 (%d, %d, %d) cannot be judged until the S08 before it is answered", v.VX, v.VY, v.VZ)
			result.Detail = append(result.Detail, fault{text: text, line: j.lines[p]}.String())
		}
	}
	return result
}
