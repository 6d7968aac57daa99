package play

import (
	"go.uber.org/zap"

	"mc47/internal/geom"
	"mc47/internal/strict"
)

// refusalLogPeriod is the least time between two lines about one player, in ticks.
const refusalLogPeriod = 20

// Rollback is a move that was refused.
type Rollback struct {
	Session *Session
	strict.Fault
	From, Claimed geom.Vec
	Nearest       geom.Vec // the nearest legal move, or From where moves are not predicted
	Waived        bool     // it is only reported
}

type refusalLog struct {
	moves, hits throttle
}

type throttle struct {
	quietUntil int // the session's tick
	unlogged   int
}

// rollBack refuses a move for which no nearer legal one is known than to stay.
func (s *Session) rollBack(f strict.Fault, target geom.Vec, look geom.Look) {
	s.refuseMove(Rollback{Session: s, Fault: f, From: s.gate.anchor, Claimed: target, Nearest: s.gate.anchor}, look)
}

func (s *Session) refuseMove(r Rollback, look geom.Look) {
	// The dead may not know it yet, and their respawn will place them.
	if s.game.Settings.Rules.CheckMoves && !s.Player.Alive() {
		s.Player.Place(s.gate.anchor)
		return
	}
	s.reportMove(r)
	s.referee.rollBack(look)
}

func (s *Session) reportMove(r Rollback) {
	s.Realm().Events.RolledBack.Fire(r)
	message := "rolled back a move"
	if r.Waived {
		message = "would have rolled back a move"
	}
	fields := []zap.Field{zap.String("rule", string(r.Rule)), vecField("from", r.From), vecField("to", r.Claimed), vecField("nearest", r.Nearest)}
	if r.Unit != "" {
		fields = append(fields, zap.Float64("measured", r.Measured), zap.Float64("limit", r.Limit), zap.String("unit", r.Unit))
	}
	s.logRefusal(&s.refusals.moves, message, fields...)
}

func (s *Session) reportHit(hit Hit) {
	s.Realm().Events.Attacked.Fire(hit)
	if hit.Refusal == "" || !s.game.Settings.Rules.LagCompensation {
		return
	}
	message := "refused a hit"
	if hit.Waived {
		message = "would have refused a hit"
	}
	s.logRefusal(&s.refusals.hits, message, zap.String("rule", string(hit.Refusal)), zap.Float64("distance", hit.Distance), zap.Int("rewind", hit.Rewind))
}

func (s *Session) logRefusal(t *throttle, message string, fields ...zap.Field) {
	if s.ticks < t.quietUntil {
		t.unlogged++
		return
	}
	s.log.Warn(message, append(fields, zap.Int("unlogged", t.unlogged))...)
	*t = throttle{quietUntil: s.ticks + refusalLogPeriod}
}

func vecField(key string, v geom.Vec) zap.Field { return zap.Float64s(key, []float64{v.X, v.Y, v.Z}) }
