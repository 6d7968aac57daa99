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
)

// pendingTeleport is the last S08, while the gate is closed.
type pendingTeleport struct {
	mark      strict.Mark
	relative  bool
	strays    int
	overtaken []strict.Mark // of earlier ones, whose answers must not pass for ticks
}

// beforeTeleport comes just before an S08. Every move up to the mark's answer is older than it.
func (r *strictReferee) beforeTeleport(flags packet.Relative) {
	relative := flags&relativePosition != 0
	t := &r.teleport
	if t.mark != 0 && t.strays == 0 && len(t.overtaken) < maxOvertaken { // with strays, its answer has gone by
		t.overtaken = append(t.overtaken, t.mark)
	}
	t.mark, t.relative, t.strays = r.sendMark(r.session.game.ledger.now-1), relative, 0
	r.mover.Teleport(relative, r.licence.Most())
}

// beforeRollback comes before the S08 of a rollback.
func (r *strictReferee) beforeRollback() {
	if r.reconciles {
		r.session.send(&packet.ServerPayload{Payload: strict.Receipt(r.moves)})
	}
	r.retreat()
}

// correction leaves the look alone, since the client has turned meanwhile.
func (r *strictReferee) correction(geom.Look) packet.Teleport {
	return packet.Teleport{Vec: r.session.gate.anchor, Flags: packet.RelativeYaw | packet.RelativePitch}
}

// retreat lowers the anchor, if faults come in quick succession.
func (r *strictReferee) retreat() {
	s := r.session
	if s.game.Settings.Rules.CheckMoves && s.Player.Alive() {
		to := r.mover.Retreat(s.gate.anchor, r.licence.Most())
		s.Player.Fall(to.Y-s.gate.anchor.Y, false)
		s.gate.anchor = to
	}
}

func (r *strictReferee) takeMove(move *packet.Move) {
	s := r.session
	r.moves, r.moved = r.moves+1, true
	if move.HasLook {
		r.settleAttack(move.Look)
		r.look = move.Look
	} else {
		r.settleAttack(r.look)
	}
	t := &r.teleport
	if len(t.overtaken) > 0 && r.sequence.Reached(t.overtaken[0]) && move.HasPos && move.HasLook {
		t.overtaken = t.overtaken[1:]
		return
	}
	if !s.gate.open && r.answersTeleport(move) {
		r.arrive(move)
		return
	}

	// Any other move is a tick of the client.
	r.headYaw = r.look.Yaw
	r.sight.Tick(r.seenUpTo())
	r.pulse.Move()
	if !s.gate.open {
		r.dropMove()
	} else if r.payForMove(move) {
		s.applyMove(move)
	}
	r.mover.Note(claimOf(move))
}

func claimOf(move *packet.Move) strict.Claim {
	return strict.Claim{Pos: move.Vec, HasPos: move.HasPos && move.Y != noPosition, OnGround: move.OnGround}
}

// answersTeleport goes by the position alone for a bot that ignores marks.
func (r *strictReferee) answersTeleport(move *packet.Move) bool {
	s := r.session
	limit := echoErrorSq
	if r.teleport.relative {
		limit = relativeErrorSq
	}
	return (r.sequence.Reached(r.teleport.mark) || !r.sequence.Answers()) &&
		move.HasPos && move.DistSq(s.gate.anchor) < limit && s.zone.World.Column(move.Chunk()) != nil
}

func (r *strictReferee) arrive(answer *packet.Move) {
	s := r.session
	p := s.Player
	s.gate.open = true
	if r.teleport.relative {
		s.gate.anchor = answer.Vec
	}
	_, look := claimed(answer, p)
	p.Place(s.gate.anchor)
	p.Look = look.Mod360()
	r.teleport = pendingTeleport{}
	r.mover.Place(p.Pos)
	s.recentreView()
}

// dropMove repeats a teleport only to a client that has read it, and whose answer was of no use.
func (r *strictReferee) dropMove() {
	s := r.session
	t, patience := &r.teleport, maxStrays
	if !r.sequence.Answers() {
		patience = resendAfter
	} else if !r.sequence.Reached(t.mark) {
		return
	}
	t.strays++
	if t.strays > patience && s.zone.World.Column(s.gate.anchor.Chunk()) != nil {
		*t = pendingTeleport{} // no more answers will come
		r.retreat()
		s.returnToAnchor(s.Player.Look)
	}
}

func (r *strictReferee) payForMove(move *packet.Move) bool {
	s := r.session
	if !s.game.Settings.Rules.CheckMoves {
		return true
	}
	f := r.budget.Spend()
	p := s.Player
	if !f.Found() {
		s.digging.timing.Move()
	} else if !p.Asleep() {
		target, _ := claimed(move, p)
		s.gate.anchor = p.Pos
		s.rollBack(f, target, p.Look)
	}
	return !f.Found()
}

func (r *strictReferee) checkPulse() {
	s := r.session
	p := s.Player
	if !p.Alive() || p.Asleep() || p.Vehicle != nil {
		r.pulse.Excuse()
	}
	f := r.pulse.EndTick(r.terrain, p.Pos, &r.licence)
	if f.Found() {
		s.gate.anchor = p.Pos
		s.rollBack(f, p.Pos, p.Look)
	}
}

// judgeMove takes the place of vanilla's checks for blocks and for floating,
// which know nothing of what the client has yet to hear.
func (r *strictReferee) judgeMove(move *packet.Move, target geom.Vec, look geom.Look) {
	s := r.session
	p := s.Player
	if !s.game.Settings.Rules.CheckMoves || !p.Alive() {
		r.vanillaReferee.judgeMove(move, target, look)
		return
	}
	r.notePowers()
	powers := r.licence.Most()
	claim := claimOf(move)
	claim.Slowed = p.Sneaking || p.UsingItem()
	onGround, f := r.mover.Move(claim, powers)
	if f.Rule == strict.ThroughBlock && powers.Unloaded {
		f.Rule = strict.OutranChunks // it has sunk into ground that it does not have yet
	}
	if f.Found() {
		s.rollBack(f, target, p.Look)
		return
	}
	// This draws no correction, since an honest client can end a use without a word.
	if r.mover.DeniesSlowness() {
		p.SetSneaking(false)
		p.StopUsingItem()
	}
	dy := target.Y - p.Pos.Y
	s.replay(target, onGround)
	s.acceptMove(dy, onGround)
}
