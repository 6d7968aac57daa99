package play

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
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

func (r *strictReferee) delays(action packet.Action) bool {
	h := &r.held
	if h.target == nil || r.session.game.Settings.Rules.ReportOnly || h.count == len(h.actions) {
		return false
	}
	h.actions[h.count] = action
	h.count++
	return true
}

// noteRecoil follows any attack that may have slowed the attacker. It may still see a player who has gone.
func (r *strictReferee) noteRecoil(use *packet.UseEntity) {
	s := r.session
	target := s.zone.Level.Entity(entity.ID(use.Target))
	if use.Action == packet.Attack && (target == nil || target.Player != nil) {
		r.posture.Attack(s.Player.Inventory.Held().Enchantment(item.Knockback) > 0, r.sequence.Applied())
	}
}

// judgeAttack goes by where the client saw another player or a mob, with lag compensation.
func (r *strictReferee) judgeAttack(target *entity.Entity) {
	s := r.session
	// A stalled link looks the same, so this is no reason for a correction. But then the player swings at a frozen picture.
	if s.Player.Vehicle == nil && r.mover.PutsOff(s.game.ledger.now) {
		r.posture.Land() // its aim may be true, and so its recoil
		r.conclude(target, Hit{Refusal: strict.PutOff})
		if r.enforces() {
			return
		}
	}
	riders := target.Vehicle != nil || s.Player.Vehicle != nil // clients seat them by themselves, so what they saw is not known
	if !s.game.Settings.Rules.LagCompensation || riders || s.zone.trailOf(target) == nil || target.Player == s.Player || s.Player.Mode == entity.Spectator {
		r.strike(target, s.judgeByFeet(target))
		return
	}
	if s.game.Settings.Rules.ReportOnly {
		r.strike(target, s.judgeByFeet(target))
	}
	if r.held.target != nil { // a second click in one tick has the same aim
		return
	}
	hit := r.judgeByRay(target, r.look)
	if hit.Refusal == "" || hit.Refusal == strict.OutOfReach {
		r.conclude(target, hit)
	} else {
		r.held = heldAttack{target: target, since: s.game.ledger.now}
	}
}

func (r *strictReferee) settleAttack(after geom.Look) {
	s := r.session
	held := r.held
	if held.target == nil {
		return
	}
	r.held = heldAttack{}
	if s.zone.Level.Entity(held.target.ID) == held.target {
		r.conclude(held.target, r.judgeByRay(held.target, after))
	}
	for _, action := range held.actions[:held.count] {
		s.handleAction(action)
	}
}

// conclude acts on the verdict of the ray, or only reports it.
func (r *strictReferee) conclude(target *entity.Entity, hit Hit) {
	s := r.session
	if !s.game.Settings.Rules.ReportOnly {
		r.strike(target, hit)
	} else if hit.Refusal != "" && target.Player != nil {
		hit.Attacker, hit.Target, hit.Waived = s, SessionOf(target.Player), true
		s.reportHit(hit)
	}
}

func (r *strictReferee) strike(target *entity.Entity, hit Hit) {
	if hit.Refusal == "" {
		r.posture.Land()
	}
	r.session.strike(target, hit)
}

func (r *strictReferee) judgeByRay(target *entity.Entity, after geom.Look) Hit {
	s := r.session
	p := s.Player
	before := geom.Look{Yaw: r.headYaw, Pitch: r.look.Pitch}
	blow := strict.Blow{Eye: p.Eyes(), Before: before, After: after, Reach: strict.Reach, Width: target.Kind.Width, Height: target.Kind.Height}
	if target.Player == nil { // a sleeper is judged as if it stood
		blow.Width, blow.Height = target.Width, target.Height
	}
	if p.Mode == entity.Creative {
		blow.Reach = strict.CreativeReach
	}
	shown := r.sight.Displays(s.zone.trailOf(target), s.game.ledger.now)
	distance, f := blow.Judge(r.terrain, shown)
	return Hit{Refusal: f.Rule, Distance: distance, Reach: blow.Reach, Rewind: shown.Rewind}
}

// seenUpTo is the last tick that the client has read. A bot that ignores marks gets no rewind.
func (r *strictReferee) seenUpTo() int {
	if r.sequence.Answers() {
		return r.sequence.Applied()
	}
	return r.session.game.ledger.now - 1
}
