package play

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

const (
	noPosition    = -999 // as y: the packet's position is to be ignored
	maxCoordinate = 3e7
	maxSpeedSq    = 100 // of one packet, beyond the server's own motion

	blocksSquared = "blocks squared"
)

// handleMove validates a C03, C04, C05 or C06: vanilla's processPlayer.
func (s *Session) handleMove(move *packet.Move) {
	if !finite(move) {
		s.Kick(kick.BadPacket.Saying("Invalid move packet received"))
		return
	}
	if move.HasPos {
		s.reported = move.Vec
	}
	s.referee.takeMove(move)
}

func (s *Session) applyMove(move *packet.Move) {
	if s.Player.BetweenWorlds() {
		return
	}
	if s.Player.Vehicle != nil {
		s.stepRiding(move)
		return
	}
	if s.Player.Asleep() {
		s.stepAsleep()
		return
	}
	p, from := s.Player, s.Player.Pos
	s.gate.anchor = from
	target, look := claimed(move, p)
	if max(math.Abs(target.X), math.Abs(target.Z)) > maxCoordinate {
		s.Kick(kick.BadPacket.Saying("Illegal position"))
		return
	}

	p.Step()
	if p.InTransit() {
		p.Place(s.gate.anchor)
		return
	}
	s.sendVitals()
	p.Place(s.gate.anchor)
	p.Look = look.Mod360()
	if !s.gate.open { // the step teleported the player
		return
	}

	d := target.Sub(from)
	excess := d.LenSq() - p.Motion.LenSq()
	if excess > maxSpeedSq {
		s.rollBack(strict.Fault{Rule: strict.MovedTooQuickly, Measured: excess, Limit: maxSpeedSq, Unit: blocksSquared}, target, p.Look)
		return
	}
	if !p.NoClip && s.zone.World.Column(target.Chunk()) == nil {
		s.rollBack(strict.Fault{Rule: strict.OutranChunks}, target, p.Look)
		return
	}
	s.referee.judgeMove(move, target, look)
}

// MoveEvent comes when a change of place has passed all checks. The player stands
// at To, but nobody has been told, and it has yet to land. A cancel puts it back at From.
type MoveEvent struct {
	Session   *Session
	From, To  geom.Vec
	Cancelled bool
}

// acceptMove follows the replay of a move.
func (s *Session) acceptMove(dy float64, onGround bool) {
	p := s.Player
	if s.Realm().Events.Move.Heard() && p.Pos != s.gate.anchor {
		moved := s.Realm().Events.Move.Fire(MoveEvent{Session: s, From: s.gate.anchor, To: p.Pos})
		if !s.gate.open { // a listener has teleported the player
			return
		}
		if moved.Cancelled {
			s.correct(p.Look)
			return
		}
	}
	s.recentreView()
	p.Fall(dy, onGround)
}

func finite(move *packet.Move) bool {
	for _, v := range [...]float64{move.X, move.Y, move.Z, float64(move.Yaw), float64(move.Pitch)} {
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return false
		}
	}
	return true
}

// claimed fills in what the packet leaves out.
func claimed(move *packet.Move, p *entity.Player) (geom.Vec, geom.Look) {
	target, look := p.Pos, p.Look
	if move.HasPos && move.Y != noPosition {
		target = move.Vec
	}
	if move.HasLook {
		look = move.Look
	}
	return target, look
}

// replay moves the player to the target with collision, to see whether it could
// have got there, and leaves it on the target either way.
func (s *Session) replay(target geom.Vec, onGround bool) (errorSq float64) {
	p := s.Player
	d := target.Sub(p.Pos)

	// p.OnGround is the step's verdict, not the last packet's, so a player lifted
	// by knockback is taken to have jumped.
	if p.OnGround && !onGround && d.Y > 0 {
		p.TakeOff()
	}
	p.Replay(d)
	p.OnGround = onGround
	errorSq = target.Sub(p.Pos).FlatLenSq() // vanilla never checks the height
	p.Place(target)
	p.Travelled(d)
	return errorSq
}
