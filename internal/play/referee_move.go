package play

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

func (r *strictReferee) takeMove(move *packet.Move) {
	s := r.session
	r.moves, r.moved = r.moves+1, true
	if move.HasLook {
		r.settleAttack(move.Look)
		r.look = move.Look
	} else {
		r.settleAttack(r.look)
	}
	if r.confirmsUnseen(move) {
		r.sendWithheld()
	}
	t := &r.pending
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
	r.sequence.Move()
	r.pulse.Move(r.sequence.Frame())
	r.claim = strict.Claim{Pos: move.Vec, HasPos: move.HasPos && move.Y != noPosition, OnGround: move.OnGround, Yaw: r.look.Yaw}
	if !s.gate.open {
		r.dropMove()
	} else if !s.Player.BetweenWorlds() && r.payForMove(move) {
		s.applyMove(move)
	}
	r.mover.Note(&r.claim)
	r.posture.EndTick()
}

// enforces reports whether moves are checked, and refusals carried out.
func (r *strictReferee) enforces() bool {
	rules := &r.session.game.Settings.Rules
	return rules.CheckMoves && !rules.ReportOnly
}

// refuse reports a fault of the strict rules, and corrects it if they are enforced.
func (r *strictReferee) refuse(f strict.Fault, claimed, nearest geom.Vec) {
	s := r.session
	refusal := Rollback{Session: s, Fault: f, From: s.Player.Pos, Claimed: claimed, Nearest: nearest, Waived: !r.enforces()}
	if refusal.Waived {
		s.reportMove(refusal)
		return
	}
	s.gate.anchor = s.Player.Pos
	s.refuseMove(refusal, s.Player.Look)
}

// payForMove reports whether the move is to be applied.
func (r *strictReferee) payForMove(move *packet.Move) bool {
	s := r.session
	if !s.game.Settings.Rules.CheckMoves {
		return true
	}
	p := s.Player
	target, _ := claimed(move, p)
	// A move that goes nowhere needs no correction. So one who stands through a freeze keeps its reserve.
	if r.budget.Short() && target == p.Pos && !r.mover.Falls() {
		return !r.enforces()
	}
	f := r.budget.Spend()
	if !f.Found() {
		s.digging.timing.Move()
	} else if !p.Asleep() {
		r.refuse(f, target, p.Pos)
	}
	return !f.Found() || !r.enforces()
}

func (r *strictReferee) checkPulse() {
	p := r.session.Player
	if !p.Alive() || p.Asleep() || p.Vehicle != nil || p.BetweenWorlds() || r.pending.withheld > 0 {
		r.pulse.Excuse()
	}
	f := r.pulse.EndTick(r.terrain, p.Pos, &r.licence)
	if f.Found() {
		r.owed = int(f.Measured)
		r.refuse(f, p.Pos, p.Pos)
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
	r.allowRide()
	r.claim.Flying, r.claim.Stance = p.Flying, r.posture.Stance(r.sequence.Applied(), p.UsingItem())
	verdict := r.mover.Move(&r.claim)
	s.Realm().charge(s, work{tried: verdict.Work})
	if verdict.Found() {
		r.refuse(verdict.Fault, target, verdict.Nearest)
	}
	switch {
	case !r.enforces():
		if verdict.Found() {
			r.mover.Resume(target)
		}
		r.vanillaReferee.judgeMove(move, target, look)
	case !verdict.Found():
		r.endSlowness(verdict)
		dy := target.Y - p.Pos.Y
		s.replay(target, verdict.OnGround)
		s.acceptMove(dy, verdict.OnGround)
	}
}

// endSlowness lets go of the keys that an honest client has let go of without a word.
func (r *strictReferee) endSlowness(verdict strict.Verdict) {
	p := r.session.Player
	if p.Sneaking && !verdict.Sneaks && !r.posture.Sneaks() {
		p.SetSneaking(false)
	}
	if p.UsingItem() && !verdict.Uses && r.posture.Hurry() {
		p.StopUsingItem()
	}
}
