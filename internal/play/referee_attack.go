package play

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

// heldAttack is an attack that the last reported look does not explain. It waits
// for the move that ends its tick, which has the next look.
type heldAttack struct {
	target *entity.Entity // nil if there is none
	since  int

	// The changes of sprint and sneak that came after it wait too, or it would lose its knockback.
	actions [2]packet.Action
	count   int
}

func (h *heldAttack) delays(action packet.Action) bool {
	if h.target == nil || h.count == len(h.actions) {
		return false
	}
	h.actions[h.count] = action
	h.count++
	return true
}

func (s *Session) attackAsSeen(target *entity.Entity) {
	r := s.referee
	if r.held.target != nil { // a second click in one tick has the same aim
		return
	}
	if hit := s.judgeByRay(target, r.look); hit.Refusal == "" || hit.Refusal == strict.OutOfReach {
		s.strike(target, hit)
	} else {
		r.held = heldAttack{target: target, since: s.game.ledger.now}
	}
}

func (s *Session) settleAttack(after geom.Look) {
	held := s.referee.held
	if held.target == nil {
		return
	}
	s.referee.held = heldAttack{}
	if s.zone.Level.Entity(held.target.ID) == held.target {
		s.strike(held.target, s.judgeByRay(held.target, after))
	}
	for _, action := range held.actions[:held.count] {
		s.handleAction(action)
	}
}

func (s *Session) judgeByRay(target *entity.Entity, after geom.Look) Hit {
	p, r := s.Player, s.referee
	blow := strict.Blow{Eye: p.Eyes(), Before: r.look, After: after, Reach: strict.Reach}
	if p.Mode == entity.Creative {
		blow.Reach = strict.CreativeReach
	}
	shown := r.sight.Displays(&SessionOf(target.Player).referee.trail, s.game.ledger.now)
	distance, f := blow.Judge(r.terrain, shown)
	return Hit{Refusal: f.Rule, Distance: distance, Reach: blow.Reach, Rewind: shown.Rewind}
}

// seenUpTo is the last tick that the client has read. A bot that ignores marks gets no rewind.
func (s *Session) seenUpTo() int {
	if sequence := &s.referee.sequence; sequence.Answers() {
		return sequence.Applied()
	}
	return s.game.ledger.now - 1
}
