package play

import (
	"time"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

const (
	tickLength   = time.Second / 20
	forgetPeriod = 20 // ticks
)

// ledger is what the referees of a game share.
type ledger struct {
	now int // the tick whose marks will follow what is sent now

	lastClock time.Time
	behind    time.Duration
}

// referee keeps track of what one client has been sent and has applied, for package strict.
type referee struct {
	sequence strict.Sequence
	terrain  *strict.Terrain
	mover    *strict.Mover
	budget   strict.Budget
	pulse    strict.Pulse
	licence  strict.Licence
	trail    strict.Trail
	sight    strict.Sight

	teleport   pendingTeleport
	held       heldAttack
	look       geom.Look // the last that the client reported
	moves      uint32    // received, of every kind
	moved      bool      // in this tick
	reconciles bool
	spare      packet.ServerTransaction
}

func (z *Zone) setUpRules() {
	rules, l := z.Realm.Game.Settings.Rules, &z.Realm.Game.ledger
	z.tracker.Mend = rules.MendTracker
	if rules.LagCompensation {
		z.tracker.PlayerMoved = func(p *entity.Player, pos packet.Fixed, absolute bool) {
			SessionOf(p).referee.trail.Note(l.now, pos.Vec(), absolute)
		}
	}
	if rules.LagCompensation || rules.CheckMoves {
		// A change that an entity makes is sent only in the next tick.
		z.World.Resent = func(pos geom.BlockPos) { z.changes.Note(l.now+1, pos) }
	}
}

// enter forgets all that was about another zone.
func (r *referee) enter(z *Zone) {
	r.terrain = strict.NewTerrain(&z.Level.Space, &z.changes, &r.sequence)
	r.mover = strict.NewMover(r.terrain)
	r.held = heldAttack{}
}

// followLife follows the spawn of the session's player.
func (s *Session) followLife() {
	if s.referee == nil {
		s.referee = &referee{sequence: strict.NewSequence(s.game.ledger.now - 1)}
		s.referee.enter(s.zone)
	}
	s.referee.trail.Restart(packet.FixedOf(s.Player.Pos).Vec())
}

// excuseLateness pays clients for the ticks that they ran while the server was too slow to.
func (g *Game) excuseLateness() {
	l := &g.ledger
	if !g.Settings.Rules.CheckMoves || g.stepped {
		return
	}
	if !l.lastClock.IsZero() {
		l.behind = max(l.behind+g.now.Sub(l.lastClock)-tickLength, 0)
	}
	l.lastClock = g.now
	if l.behind >= tickLength {
		for _, s := range g.sessions {
			s.referee.budget.Excuse(int(l.behind / tickLength))
		}
		l.behind %= tickLength
	}
}

// noteVelocities comes before the tracker sends them.
func (z *Zone) noteVelocities() {
	if !z.Realm.Game.Settings.Rules.CheckMoves {
		return
	}
	for _, s := range z.sessions {
		if p := s.Player; p.VelocityChanged {
			s.notePush(packet.SpeedOf(p.Motion).Vec(), false)
		}
	}
}

func (s *Session) notePush(motion geom.Vec, adds bool) {
	if s.game.Settings.Rules.CheckMoves {
		s.referee.mover.Push(s.game.ledger.now, motion, adds)
	}
}

// notePrediction follows a click on a block. The client shows its outcome without waiting.
func (s *Session) notePrediction(place *packet.Place, beside geom.BlockPos) {
	held := place.Item
	placesBlock := held.ID == item.WaterBucket || held.ID == item.LavaBucket || !held.Empty() && held.Kind().Block != 0
	if s.game.Settings.Rules.CheckMoves && placesBlock && s.Player.Pos.DistSq(place.Pos.Centre()) < placeReachSq {
		s.referee.terrain.Predict(s.game.ledger.now, place.Pos, beside)
	}
}

// sendMarks closes each client's tick with a sequence number.
func (g *Game) sendMarks() {
	if !g.Settings.Rules.SequenceNumbers {
		return
	}
	l := &g.ledger
	appliedByAll := l.now
	for _, s := range g.sessions {
		s.endRefereedTick()
		s.sendMark(l.now)
		appliedByAll = min(appliedByAll, s.referee.sequence.Applied())
	}
	l.now++
	if l.now%forgetPeriod != 0 {
		return
	}
	for _, r := range g.realms {
		for _, z := range r.zones {
			z.changes.Forget(appliedByAll)
		}
	}
}

func (s *Session) endRefereedTick() {
	r, now := s.referee, s.game.ledger.now
	if r.held.target != nil && now-r.held.since >= strict.MaxRewind {
		s.settleAttack(r.look)
	}
	r.sequence.EndTick(now, r.moved)
	r.moved = false
	if s.game.Settings.Rules.CheckMoves {
		r.budget.EndTick(now - r.sequence.Applied())
		r.terrain.EndTick()
		r.licence.Forget(r.sequence.Applied())
		s.notePowers()
		s.checkPulse()
	}
}

// notePulse leaves out keep-alives, which even a frozen client echoes.
func (s *Session) notePulse(p packet.Packet) {
	if _, echo := p.(*packet.KeepAlive); !echo && s.game.Settings.Rules.CheckMoves {
		s.referee.pulse.Hear()
	}
}

// sendMark sends a sequence number, at a point where all packets up to a tick have been sent.
func (s *Session) sendMark(complete int) strict.Mark {
	r := s.referee
	mark := r.sequence.Next(complete)
	r.spare.Action = mark.Action()
	s.send(&r.spare)
	return mark
}

func (s *Session) notePowers() {
	p := s.Player
	powers := strict.PowersOf(p)
	// The client looks for its chunk by truncating, and for blocks by flooring.
	truncated := geom.BlockPos{X: geom.Trunc(p.Pos.X), Z: geom.Trunc(p.Pos.Z)}
	powers.Unloaded = !s.view.Has(truncated.Chunk()) || !s.view.Has(p.Pos.Chunk())
	s.referee.licence.Note(s.game.ledger.now, powers)
}
