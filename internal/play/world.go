package play

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/world"
)

func (r *Realm) timePacket() *packet.Time {
	p := &r.spareTime
	*p = packet.Time{Age: r.Age, TimeOfDay: r.TimeOfDay}
	if !r.Rules.On(world.DoDaylightCycle) {
		p.TimeOfDay = -max(p.TimeOfDay, 1)
	}
	return p
}

func (s *Session) sendWorldState() {
	w := s.zone.World
	s.send(s.Realm().borderPacket(packet.BorderInitialise))
	s.send(s.Realm().timePacket())
	sky := &w.Weather
	if w.Dimension.Sky && sky.Wet() {
		s.send(&packet.GameState{Reason: packet.RainBegan})
		s.send(&packet.GameState{Reason: packet.RainStrength, Value: sky.Rain})
		s.send(&packet.GameState{Reason: packet.ThunderStrength, Value: sky.Thunder * sky.Rain})
	}
}

// sendWeatherChange tells those under the sky of each change of strength, and the whole realm when rain begins or ends.
func (z *Zone) sendWeatherChange(before *world.Weather) {
	if !z.World.Dimension.Sky {
		return
	}
	sky := &z.World.Weather
	if sky.Rain != before.Rain {
		z.sendAll(&packet.GameState{Reason: packet.RainStrength, Value: sky.Rain})
	}
	if sky.Thunder != before.Thunder {
		z.sendAll(&packet.GameState{Reason: packet.ThunderStrength, Value: sky.Thunder})
	}
	if sky.Wet() == before.Wet() {
		return
	}
	turn := &packet.GameState{Reason: packet.RainEnded}
	if sky.Wet() {
		turn.Reason = packet.RainBegan
	}
	z.Realm.sendAll(turn)
	z.Realm.sendAll(&packet.GameState{Reason: packet.RainStrength, Value: sky.Rain})
	z.Realm.sendAll(&packet.GameState{Reason: packet.ThunderStrength, Value: sky.Thunder})
}

// area keeps a square of chunks loaded. The zero value keeps none.
type area struct {
	world  *world.World
	centre geom.ChunkPos
	radius int32
}

func (a *area) hold(w *world.World, centre geom.ChunkPos, radius int32) {
	for pos := range centre.Around(radius) {
		w.Hold(pos)
	}
	a.release()
	*a = area{w, centre, radius}
}

func (a *area) release() {
	if a.world == nil {
		return
	}
	for pos := range a.centre.Around(a.radius) {
		a.world.Release(pos)
	}
	a.world = nil
}

// holdSpawn keeps the spawn chunks loaded. The ground for new players comes first.
func (r *Realm) holdSpawn() {
	if r.Home().World.InMemory() {
		return
	}
	r.spawnArea.hold(r.Home().World, r.Spawn.Chunk(), 2)
	r.Home().World.HoldSpawn()
}

// SetSpawn moves the world's spawn point.
func (r *Realm) SetSpawn(pos geom.BlockPos) {
	r.Spawn = pos
	r.holdSpawn()
	r.PointCompasses(pos)
}

// PointCompasses tells the players of a spawn point. Outside the overworld, setworldspawn does no more.
func (r *Realm) PointCompasses(pos geom.BlockPos) { r.sendAll(&packet.SpawnPosition{Pos: pos}) }

// SetRule changes a game rule.
func (r *Realm) SetRule(rule world.Rule, value string) {
	r.Rules[rule] = value
	if rule != world.ReducedDebugInfo {
		return
	}
	for _, s := range r.sessions {
		s.sendDebugRule()
	}
}

func (s *Session) sendDebugRule() {
	status := int8(packet.StatusFullDebug)
	if s.Realm().Rules.On(world.ReducedDebugInfo) {
		status = packet.StatusReducedDebug
	}
	s.send(&packet.EntityStatus{Entity: s.entityID(), Status: status})
}
