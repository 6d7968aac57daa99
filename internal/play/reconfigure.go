package play

import (
	"time"

	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

// Reconfigure takes up new settings, between two ticks. The view distance and the threshold have to be the old ones.
func (g *Game) Reconfigure(settings Settings, knockback Knockback) {
	newReferees := needsOtherReferee(g.Settings.Rules, settings.Rules)
	if newReferees {
		g.settleHeldAttacks()
	}
	g.Settings, g.Knockback = settings, knockback
	for _, r := range g.realms {
		for _, z := range r.zones {
			z.Level.PVP, z.Level.SpawnProtection = settings.PVP, settings.Policy.SpawnProtection
			z.tracker.Mend = settings.Rules.MendTracker
		}
	}
	if newReferees {
		g.ledger.lastClock, g.ledger.behind = time.Time{}, 0
		for _, s := range g.sessions {
			s.replaceReferee()
		}
	}
	g.ApplyKnockback()
	g.publishStatus()
}

// needsOtherReferee reports a change to the rules that depend on a player's past.
func needsOtherReferee(old, next strict.Rules) bool {
	return old.SequenceNumbers != next.SequenceNumbers || old.CheckMoves != next.CheckMoves || old.LagCompensation != next.LagCompensation ||
		old.ReportOnly != next.ReportOnly
}

func (g *Game) settleHeldAttacks() {
	if !g.Settings.Rules.SequenceNumbers {
		return
	}
	for _, s := range g.sessions {
		r := strictOf(s)
		r.settleAttack(r.look)
	}
}

// replaceReferee starts a new one as a join does, with a teleport: after that, it knows the client's place and speed.
func (s *Session) replaceReferee() {
	old, wasStrict := s.referee.(*strictReferee)
	s.referee = newReferee(s)
	next, isStrict := s.referee.(*strictReferee)
	if isStrict {
		next.look = s.Player.Look
	}
	if wasStrict && isStrict { // the client goes on counting
		next.sequence, next.pending, next.moves, next.reconciles = old.sequence, old.pending, old.moves, old.reconciles
	}
	s.referee.enteredZone(s.zone)
	s.referee.spawned()
	if isStrict || !s.gate.open {
		s.Teleport(packet.Teleport{Vec: s.Player.Pos, Flags: packet.RelativeYaw | packet.RelativePitch})
	}
}
