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

// markTeleport comes just before an S08. Every move up to the mark's answer is older than it.
func (s *Session) markTeleport(flags packet.Relative) {
	r, relative := s.referee, flags&relativePosition != 0
	t := &r.teleport
	if t.mark != 0 && t.strays == 0 && len(t.overtaken) < maxOvertaken { // with strays, its answer has gone by
		t.overtaken = append(t.overtaken, t.mark)
	}
	t.mark, t.relative, t.strays = s.sendMark(s.game.ledger.now-1), relative, 0
	r.mover.Teleport(relative, r.licence.Most())
}

// prepareCorrection comes before the S08 of a rollback.
func (s *Session) prepareCorrection() {
	r := s.referee
	if r.reconciles {
		s.send(&packet.ServerPayload{Payload: strict.Receipt(r.moves)})
	}
	s.retreat()
}

// retreat lowers the anchor, if faults come in quick succession.
func (s *Session) retreat() {
	if r := s.referee; s.game.Settings.Rules.CheckMoves && s.Player.Alive() {
		to := r.mover.Retreat(s.gate.anchor, r.licence.Most())
		s.Player.Fall(to.Y-s.gate.anchor.Y, false)
		s.gate.anchor = to
	}
}

func (s *Session) handleSequencedMove(move *packet.Move) {
	r := s.referee
	r.moves, r.moved = r.moves+1, true
	if move.HasLook {
		s.settleAttack(move.Look)
		r.look = move.Look
	} else {
		s.settleAttack(r.look)
	}
	if t := &r.teleport; len(t.overtaken) > 0 && r.sequence.Reached(t.overtaken[0]) && move.HasPos && move.HasLook {
		t.overtaken = t.overtaken[1:]
		return
	}
	if !s.gate.open && s.answersTeleport(move) {
		s.arrive(move)
		return
	}

	// Any other move is a tick of the client.
	r.sight.Tick(s.seenUpTo())
	r.pulse.Move()
	if !s.gate.open {
		s.dropMove()
	} else if s.payForMove(move) {
		s.applyMove(move)
	}
	r.mover.Note(claimOf(move))
}

func claimOf(move *packet.Move) strict.Claim {
	return strict.Claim{Pos: move.Vec, HasPos: move.HasPos && move.Y != noPosition, OnGround: move.OnGround}
}

// answersTeleport goes by the position alone for a bot that ignores marks.
func (s *Session) answersTeleport(move *packet.Move) bool {
	r, limit := s.referee, echoErrorSq
	if r.teleport.relative {
		limit = relativeErrorSq
	}
	return (r.sequence.Reached(r.teleport.mark) || !r.sequence.Answers()) &&
		move.HasPos && move.DistSq(s.gate.anchor) < limit && s.zone.World.Column(move.Chunk()) != nil
}

func (s *Session) arrive(answer *packet.Move) {
	p := s.Player
	s.gate.open = true
	if s.referee.teleport.relative {
		s.gate.anchor = answer.Vec
	}
	_, look := claimed(answer, p)
	p.Place(s.gate.anchor)
	p.Look = look.Mod360()
	s.referee.teleport = pendingTeleport{}
	s.referee.mover.Place(p.Pos)
	s.recentreView()
}

// dropMove repeats a teleport only to a client that has read it, and whose answer was of no use.
func (s *Session) dropMove() {
	t, patience := &s.referee.teleport, maxStrays
	if sequence := &s.referee.sequence; !sequence.Answers() {
		patience = resendAfter
	} else if !sequence.Reached(t.mark) {
		return
	}
	t.strays++
	if t.strays > patience && s.zone.World.Column(s.gate.anchor.Chunk()) != nil {
		*t = pendingTeleport{} // no more answers will come
		s.retreat()
		s.returnToAnchor(s.Player.Look)
	}
}

func (s *Session) payForMove(move *packet.Move) bool {
	if !s.game.Settings.Rules.CheckMoves {
		return true
	}
	f := s.referee.budget.Spend()
	if p := s.Player; !f.Found() {
		s.digging.timing.Move()
	} else if !p.Asleep() {
		target, _ := claimed(move, p)
		s.gate.anchor = p.Pos
		s.rollBack(f, target, p.Look)
	}
	return !f.Found()
}

func (s *Session) checkPulse() {
	p, r := s.Player, s.referee
	if !p.Alive() || p.Asleep() {
		r.pulse.Excuse()
	}
	if f := r.pulse.EndTick(r.terrain, p.Pos, &r.licence); f.Found() {
		s.gate.anchor = p.Pos
		s.rollBack(f, p.Pos, p.Look)
	}
}

// judgeMove takes the place of vanilla's checks for blocks and for floating,
// which know nothing of what the client has yet to hear.
func (s *Session) judgeMove(move *packet.Move, target geom.Vec) {
	p, r := s.Player, s.referee
	s.notePowers()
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
	s.recentreView()
	p.Fall(dy, onGround)
}
