package play

import (
	"go.uber.org/zap"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

const (
	resendAfter       = 20 // ticks
	rollbackLogPeriod = 20 // ticks
)

// gate holds back a client's moves after a teleport, until one confirms it.
// Those that were already on their way would undo the teleport otherwise.
type gate struct {
	open       bool
	anchor     geom.Vec // the last position that the server accepted or ordered
	lastPassed int      // the session's tick
}

// setPlayerLocation is behind every teleport and correction. It leaves the
// server's motion and the fall distance alone.
func (s *Session) setPlayerLocation(to packet.Teleport) {
	p := s.Player
	s.gate.anchor, p.Look = to.From(p.Pos, p.Look)
	s.gate.open = false
	p.Place(s.gate.anchor)
	s.referee.beforeTeleport(to.Flags)
	s.send(&to)
}

// Teleport sends the player to a place of the server's choosing.
func (s *Session) Teleport(to packet.Teleport) {
	s.setPlayerLocation(to)
	// The view follows only once the client confirms, and that move needs ground.
	s.landing.hold(s.zone.World, s.Player.Pos.Chunk(), 1)
}

func (s *Session) returnToAnchor(look geom.Look) { s.setPlayerLocation(s.referee.correction(look)) }

type rollbackLog struct {
	quietUntil int // the session's tick
	unlogged   int
}

func (s *Session) rollBack(f strict.Fault, target geom.Vec, look geom.Look) {
	// The dead may not know it yet, and their respawn will place them.
	if s.game.Settings.Rules.CheckMoves && !s.Player.Alive() {
		s.Player.Place(s.gate.anchor)
		return
	}
	s.Realm().Events.RolledBack.Fire(Rollback{Session: s, Fault: f, From: s.gate.anchor, Claimed: target})
	s.correct(look)
	if s.ticks < s.rollbacks.quietUntil {
		s.rollbacks.unlogged++
		return
	}
	fields := []zap.Field{zap.String("rule", string(f.Rule)), vecField("from", s.gate.anchor), vecField("to", target)}
	if f.Unit != "" {
		fields = append(fields, zap.Float64("measured", f.Measured), zap.Float64("limit", f.Limit), zap.String("unit", f.Unit))
	}
	s.log.Warn("rolled back a move", append(fields, zap.Int("unlogged", s.rollbacks.unlogged))...)
	s.rollbacks = rollbackLog{quietUntil: s.ticks + rollbackLogPeriod}
}

// correct takes back a move.
func (s *Session) correct(look geom.Look) {
	s.referee.beforeRollback()
	s.returnToAnchor(look)
}

func vecField(key string, v geom.Vec) zap.Field { return zap.Float64s(key, []float64{v.X, v.Y, v.Z}) }

// Rollback is a move that was refused.
type Rollback struct {
	Session *Session
	strict.Fault
	From, Claimed geom.Vec
}
