package play

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

const (
	confirmDistanceSq = 0.25
	maxErrorSq        = 0.0625 // between the replayed and the reported position
	slack             = 0.0625 // by which a player may overlap a block

	floatingReach = 0.55     // below the feet, for something to stand on
	slowestFall   = -0.03125 // a slower descent is floating
	maxFloating   = 80       // packets
)

// vanillaReferee has the checks of vanilla's NetHandlerPlayServer.
type vanillaReferee struct {
	session  *Session
	floating int // move packets spent in mid-air
}

func (r *vanillaReferee) takeMove(move *packet.Move) {
	if r.passesGate(move) {
		r.session.applyMove(move)
	}
}

func (r *vanillaReferee) passesGate(move *packet.Move) bool {
	s := r.session
	g := &s.gate
	if g.open || move.HasPos && move.DistSq(g.anchor) < confirmDistanceSq && s.zone.World.Column(g.anchor.Chunk()) != nil {
		g.open, g.lastPassed = true, s.ticks
		return true
	}
	// The clock does not restart, so from now on every packet draws an S08.
	if s.ticks-g.lastPassed > resendAfter {
		s.returnToAnchor(s.Player.Look)
	}
	return false
}

func (r *vanillaReferee) judgeMove(move *packet.Move, target geom.Vec, look geom.Look) {
	s := r.session
	dy := target.Y - s.Player.Pos.Y
	startedClear := r.standsClear()
	errorSq := s.replay(target, move.OnGround)
	f := r.checkReplay(startedClear, errorSq)
	if f.Found() {
		s.rollBack(f, target, look) // vanilla echoes these angles unreduced
		return
	}
	if r.floatsTooLong(dy) {
		s.Kick(kick.Flying.Saying("Flying is not enabled on this server"))
		return
	}
	s.acceptMove(dy, move.OnGround)
}

func (r *vanillaReferee) checkReplay(startedClear bool, errorSq float64) strict.Fault {
	p := r.session.Player
	switch {
	case p.NoClip || !startedClear: // a player inside a block may leave it by any way
	case errorSq > maxErrorSq && p.Mode != entity.Creative:
		return strict.Fault{Rule: strict.MovedWrongly, Measured: errorSq, Limit: maxErrorSq, Unit: blocksSquared}
	case !r.standsClear():
		return strict.Fault{Rule: strict.MovedIntoBlock}
	}
	return strict.Fault{}
}

func (r *vanillaReferee) standsClear() bool {
	s := r.session
	return s.zone.Level.Space.Clear(&s.Player.Body, s.Player.Box.Shrink(slack))
}

// floatsTooLong counts packets, not ticks. Any block nearby, even grass, resets the count.
func (r *vanillaReferee) floatsTooLong(dy float64) bool {
	s := r.session
	p := s.Player
	around := p.Box.Grow(slack, slack, slack).Sweep(geom.Vec{Y: -floatingReach})
	if s.game.Settings.AllowFlight || p.Mode.MayFly() || s.zone.Level.Space.Touches(around, notAir) {
		r.floating = 0
	} else if dy >= slowestFall {
		r.floating++
	}
	return r.floating > maxFloating
}

func notAir(state block.State) bool { return state != 0 }

func (r *vanillaReferee) judgeAttack(target *entity.Entity) {
	r.session.strike(target, r.session.judgeByFeet(target))
}

func (r *vanillaReferee) correction(look geom.Look) packet.Teleport {
	return packet.Teleport{Vec: r.session.gate.anchor, Look: look}
}

func (r *vanillaReferee) teleport(to packet.Teleport) { r.session.send(&to) }
func (r *vanillaReferee) rollBack(look geom.Look)     { r.session.correct(look) }

func (*vanillaReferee) delays(packet.Action) bool            { return false }
func (*vanillaReferee) received(packet.Packet)               {}
func (*vanillaReferee) clicked(*packet.Place, geom.BlockPos) {}
func (*vanillaReferee) handled()                             {}
func (*vanillaReferee) sent(packet.Packet)                   {}
func (*vanillaReferee) sentChunks([]geom.ChunkPos)           {}
func (*vanillaReferee) enteredZone(*Zone)                    {}
func (*vanillaReferee) spawned()                             {}
func (*vanillaReferee) beforeRollback()                      {}
