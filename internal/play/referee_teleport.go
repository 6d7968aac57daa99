package play

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

const (
	// An S08's answer repeats its position. If that was relative, the client adds it to
	// its own, which the server does not know yet.
	echoErrorSq      = 1e-6
	relativeErrorSq  = 10 * 10
	relativePosition = packet.RelativeX | packet.RelativeY | packet.RelativeZ

	// maxStrays is how many moves may come between a teleport's mark and its answer.
	maxStrays = 3
	// maxOvertaken is how many unanswered teleports are remembered, besides the last.
	maxOvertaken = 16
	// maxWithheld is for how many ticks an S08 waits for its ground.
	maxWithheld = 200
)

// pendingTeleport is the last S08, while the gate is closed.
type pendingTeleport struct {
	mark      strict.Mark
	relative  bool
	strays    int
	withheld  int           // ticks, and 0 once it is sent
	overtaken []strict.Mark // of earlier ones, whose answers must not pass for ticks
}

// teleport withholds an S08 until the ground at its end has been sent, since a client sinks where it has none.
func (r *strictReferee) teleport(to packet.Teleport) {
	t := &r.pending
	if t.mark != 0 && t.strays == 0 && len(t.overtaken) < maxOvertaken { // with strays, its answer has gone by
		t.overtaken = append(t.overtaken, t.mark)
	}
	t.mark, t.strays = 0, 0
	if t.withheld > 0 || r.enforces() && !r.scripted() && !r.hasGround() {
		t.withheld = max(t.withheld, 1)
		return
	}
	r.sendTeleport(to)
}

// scripted reports whether the client may count on vanilla's timing. A real one answers a mark before it first moves.
// In a game that has to repeat, scripts count ticks from the join on.
func (r *strictReferee) scripted() bool {
	g := r.session.game
	return !r.sequence.Answers() && (r.moves > 0 || g.stepped || g.journal != nil)
}

// sendTeleport puts a mark first. Every move up to the mark's answer is older than the S08.
func (r *strictReferee) sendTeleport(to packet.Teleport) {
	s, t := r.session, &r.pending
	t.mark, t.relative, t.withheld = r.sendMark(s.game.ledger.now-1), to.Flags&relativePosition != 0, 0
	r.mover.Teleport(s.gate.anchor, t.relative)
	s.send(&to)
}

func (r *strictReferee) hasGround() bool {
	for chunk := range r.session.gate.anchor.Chunk().Around(1) {
		if !r.holds(chunk) {
			return false
		}
	}
	return true
}

func (r *strictReferee) holds(chunk geom.ChunkPos) bool {
	return r.session.view != nil && r.session.view.Has(chunk)
}

// awaitGround takes the view to a withheld teleport, and sends that when the chunks have gone out.
func (r *strictReferee) awaitGround() {
	s, t := r.session, &r.pending
	if t.withheld == 0 {
		return
	}
	t.withheld++
	s.recentreView()
	if r.hasGround() || t.withheld > maxWithheld {
		r.sendWithheld()
	}
}

func (r *strictReferee) sendWithheld() {
	r.sendTeleport(packet.Teleport{Vec: r.session.gate.anchor, Look: r.session.Player.Look})
}

// confirmsUnseen reports whether a move is a scripted client's answer to an S08 that is still withheld.
func (r *strictReferee) confirmsUnseen(move *packet.Move) bool {
	return r.pending.withheld > 0 && !r.sequence.Answers() && move.HasPos && move.DistSq(r.session.gate.anchor) < echoErrorSq
}

// beforeRollback comes before the S08 of a rollback.
func (r *strictReferee) beforeRollback() {
	if r.reconciles {
		r.session.send(&packet.ServerPayload{Payload: strict.Receipt(r.moves)})
	}
}

// correction leaves the look alone, since the client has turned meanwhile.
func (r *strictReferee) correction(geom.Look) packet.Teleport {
	return packet.Teleport{Vec: r.session.gate.anchor, Flags: packet.RelativeYaw | packet.RelativePitch}
}

func (r *strictReferee) rollBack(look geom.Look) {
	r.retreat(r.owed, func() { r.session.correct(look) })
	r.owed = 0
}

// retreat takes the anchor to where the player should be after some ticks, has
// the client put there, and gives it back the motion that this takes.
func (r *strictReferee) retreat(ticks int, putBack func()) {
	s := r.session
	p := s.Player
	if !r.enforces() || !p.Alive() || p.Vehicle != nil || p.Asleep() {
		putBack()
		return
	}
	to := r.mover.Correct(s.gate.anchor, ticks)
	dy := to.Pos.Y - s.gate.anchor.Y
	p.Place(to.Pos)
	if s.gate.open {
		s.acceptMove(dy, to.OnGround)
		if !s.gate.open { // a listener has placed it
			return
		}
	} else {
		p.Fall(dy, false)
	}
	s.gate.anchor = to.Pos
	putBack()
	if to.Motion != (geom.Vec{}) {
		s.send(&packet.Velocity{Entity: s.entityID(), Speed: packet.SpeedOf(to.Motion)})
	}
}

// answersTeleport goes by the position alone for a bot that ignores marks.
func (r *strictReferee) answersTeleport(move *packet.Move) bool {
	s := r.session
	limit := echoErrorSq
	if r.pending.relative {
		limit = relativeErrorSq
	}
	return r.pending.withheld == 0 && (r.sequence.Reached(r.pending.mark) || !r.sequence.Answers()) &&
		move.HasPos && move.DistSq(s.gate.anchor) < limit && s.zone.World.Column(move.Chunk()) != nil
}

func (r *strictReferee) arrive(answer *packet.Move) {
	s := r.session
	p := s.Player
	s.gate.open = true
	if r.pending.relative {
		s.gate.anchor = answer.Vec
	}
	_, look := claimed(answer, p)
	p.Place(s.gate.anchor)
	p.Look = look.Mod360()
	if r.reborn {
		r.posture.Forget()
	}
	r.pending, r.reborn = pendingTeleport{}, false
	r.mover.Place(p.Pos)
	r.mover.Turn(look.Yaw)
	s.recentreView()
}

// dropMove repeats a teleport only to a client that has read it, and whose answer was of no use.
func (r *strictReferee) dropMove() {
	s := r.session
	t, patience := &r.pending, maxStrays
	if t.withheld > 0 {
		return
	}
	if !r.sequence.Answers() {
		patience = resendAfter
	} else if !r.sequence.Reached(t.mark) {
		return
	}
	t.strays++
	if t.strays > patience && s.zone.World.Column(s.gate.anchor.Chunk()) != nil {
		*t = pendingTeleport{} // no more answers will come
		r.retreat(0, func() { s.returnToAnchor(s.Player.Look) })
	}
}
