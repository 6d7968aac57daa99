package play

import (
	"time"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
	"mc47/internal/world"
)

const (
	tickLength   = time.Second / 20
	forgetPeriod = 20 // ticks
)

// ledger is what the referees of a game share.
type ledger struct {
	now int // the tick whose marks will follow what is sent now

	lastClock time.Time
	behind    time.Duration // negative while the server catches up
}

// strictReferee keeps track of what one client has been sent and has applied, for package strict.
type strictReferee struct {
	vanillaReferee // for what the rules leave to it

	sequence strict.Sequence
	terrain  *strict.Terrain
	mover    *strict.Mover
	budget   strict.Budget
	pulse    strict.Pulse
	licence  strict.Licence
	trail    strict.Trail
	sight    strict.Sight

	posture    strict.Posture
	claim      strict.Claim // of the move in hand
	owed       int          // ticks that the next correction has to make up for
	reborn     bool         // it has been sent a Respawn, and has not arrived
	pending    pendingTeleport
	held       heldAttack
	look       geom.Look // the last that the client reported
	headYaw    float32   // that of its last tick, which a teleport does not turn
	moves      uint32    // received, of every kind
	moved      bool      // in this tick
	rides      bool      // as of the last tick
	rideOverBy int       // the tick by which it has been told of the end of its last ride
	reconciles bool
	spare      packet.ServerTransaction
}

// setUpRules asks the rules each time, since a reload may change them.
func (z *Zone) setUpRules() {
	rules, l := &z.Realm.Game.Settings.Rules, &z.Realm.Game.ledger
	z.tracker.Mend = rules.MendTracker
	z.tracker.Moved = func(e *entity.Entity, pos packet.Fixed, absolute bool) {
		z.showBoat(e, pos)
		if rules.LagCompensation {
			z.shownMoves = append(z.shownMoves, shownMove{e, pos, absolute})
		}
	}
	z.World.Written.On(func(w *world.Write) {
		if rules.LagCompensation || rules.CheckMoves {
			z.changes.Note(l.now, w.Pos, w.Old, w.State)
		}
	})
	z.World.Moves.On(func(m *world.Move) {
		if rules.LagCompensation || rules.CheckMoves {
			z.changes.NoteStroke(l.now, m.To, m.Facing, m.Launches)
		}
	})
}

// enteredZone forgets all that was about another zone.
func (r *strictReferee) enteredZone(z *Zone) {
	r.terrain = strict.NewTerrain(&z.Level.Space, &z.changes, &r.sequence, r.holds)
	r.mover, r.reborn = strict.NewMover(r.terrain, &r.licence, &z.workspace), true
	r.held = heldAttack{}
}

func (r *strictReferee) spawned() { r.trail.Restart(packet.FixedOf(r.session.Player.Pos)) }

// strictOf is for a game with sequence numbers, in which every referee is strict.
func strictOf(s *Session) *strictReferee { return s.referee.(*strictReferee) }

// excuseLateness pays clients for the ticks that they ran while the server was too slow to.
// The ticks in which it catches up take none of their time.
func (g *Game) excuseLateness() {
	l := &g.ledger
	if !g.Settings.Rules.CheckMoves || g.stepped {
		return
	}
	if !l.lastClock.IsZero() {
		l.behind += g.now.Sub(l.lastClock) - tickLength
	}
	l.lastClock = g.now
	missed := int(l.behind / tickLength)
	l.behind %= tickLength
	if missed == 0 {
		return
	}
	for _, s := range g.sessions {
		r := strictOf(s)
		if missed > 0 {
			r.budget.Excuse(missed)
		} else {
			r.budget.Overlook()
			r.pulse.Overlook()
		}
	}
}

// noteVelocities comes before the tracker sends them.
func (z *Zone) noteVelocities() {
	if !z.Realm.Game.Settings.Rules.CheckMoves {
		return
	}
	for _, s := range z.sessions {
		if s.Player.VelocityChanged {
			strictOf(s).mover.Push(z.Realm.Game.ledger.now, packet.SpeedOf(s.Player.Motion).Vec(), false)
		}
	}
}

// sent follows the packets that act on a client's own physics.
func (r *strictReferee) sent(p packet.Packet) {
	s := r.session
	if !s.game.Settings.Rules.CheckMoves {
		return
	}
	now := s.game.ledger.now
	r.posture.Sent(p, now)
	switch p := p.(type) {
	case *packet.Velocity:
		if p.Entity == s.entityID() {
			r.mover.Push(now, p.Vec(), false)
		}
	case *packet.Explosion:
		r.mover.Push(now, geom.Vec{X: float64(p.PushX), Y: float64(p.PushY), Z: float64(p.PushZ)}, true)
	case *packet.Respawn:
		r.reborn = true
		r.licence.Note(now, strict.Newborn())
	}
}

func (r *strictReferee) sentChunks(chunks []geom.ChunkPos) {
	if len(chunks) > 0 {
		r.terrain.SentChunks(r.session.game.ledger.now, chunks, r.session.Player.Pos)
	}
}

// clicked follows a click on a block. The client shows its outcome without waiting.
func (r *strictReferee) clicked(place *packet.Place, beside geom.BlockPos) {
	s := r.session
	if !s.game.Settings.Rules.CheckMoves || place.Item.Empty() || s.Player.Pos.DistSq(place.Pos.Centre()) >= placeReachSq {
		return
	}
	placed := place.Item.Kind().Block
	switch place.Item.ID {
	case item.WaterBucket:
		placed = block.Water
	case item.LavaBucket:
		placed = block.Lava
	}
	r.terrain.Placed(s.game.ledger.now, place.Pos, beside, placed.With(0))
}

// sendMarks closes each client's tick with a sequence number.
func (g *Game) sendMarks() {
	if !g.Settings.Rules.SequenceNumbers {
		return
	}
	l := &g.ledger
	appliedByAll := l.now
	for i, s := range g.sessions {
		fetchAhead(g.sessions[i:], forMark)
		r := strictOf(s)
		r.endTick()
		r.sendMark(l.now)
		appliedByAll = min(appliedByAll, r.sequence.Applied())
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

func (r *strictReferee) endTick() {
	s := r.session
	now := s.game.ledger.now
	if r.held.target != nil && now-r.held.since >= strict.MaxRewind {
		r.settleAttack(r.look)
	}
	r.sequence.EndTick(now, r.moved)
	r.moved = false
	r.terrain.EndTick()
	r.awaitGround()
	if s.game.Settings.Rules.CheckMoves {
		r.budget.EndTick(now - r.sequence.Applied())
		r.licence.Forget(r.sequence.Applied())
		r.notePowers()
		r.followRide()
		r.checkPulse()
	}
}

func (r *strictReferee) received(p packet.Packet) {
	rules := &r.session.game.Settings.Rules
	switch p := p.(type) {
	case *packet.KeepAlive:
		return // no sign of life, since even a frozen client echoes it
	case *packet.ClientTransaction:
		if p.Window == 0 {
			r.budget.EndFrame(r.sequence.Frame(), r.session.game.ledger.now-r.sequence.Applied())
			r.sequence.Answer(p.Action)
		}
	case *packet.UseEntity:
		r.noteRecoil(p)
	case *packet.Steer:
		r.allowRide()
	case *packet.Dig, *packet.Place:
		r.terrain.BeginClick()
	case *packet.ClientPayload:
		if rules.Reconciliation && (p.Channel == "REGISTER" || p.Channel == "UNREGISTER") {
			r.reconciles = strict.Subscribes(p.Payload, r.reconciles)
		}
	}
	if rules.CheckMoves {
		r.pulse.Hear()
		r.posture.Received(p, r.session.game.ledger.now, r.sequence.Applied())
	}
}

func (r *strictReferee) handled() { r.terrain.EndClick() }

// sendMark sends a sequence number, at a point where all packets up to a tick have been sent.
func (r *strictReferee) sendMark(complete int) strict.Mark {
	mark := r.sequence.Next(complete)
	r.spare.Action = mark.Action()
	r.session.send(&r.spare)
	return mark
}

func (r *strictReferee) notePowers() {
	r.licence.Note(r.session.game.ledger.now, strict.PowersOf(r.session.Player))
}
