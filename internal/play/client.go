package play

import (
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/score/stat"
	"mc47/internal/tracker"
)

// client turns what happens to a player into packets for its own connection.
type client struct{ *Session }

// SessionOf is the session of any player in the game.
func SessionOf(p *entity.Player) *Session { return p.Client.(*client).Session }

func (c client) Update()   { c.update() }
func (c client) PickedUp() { c.windows.SendChanges() }

func (c client) Displaced() { c.Teleport(packet.Teleport{Vec: c.Player.Pos, Look: c.Player.Look}) }

func (c client) VehicleChanged() {
	attach := tracker.AttachPacket(&c.Player.Entity)
	c.send(&attach)
}

func (c client) FinishedUsing() {
	c.send(&packet.EntityStatus{Entity: c.entityID(), Status: packet.StatusFinishedUsing})
}

func (c client) EffectChanged(e item.Effect) { c.send(tracker.EffectPacket(c.Player.ID, e)) }

func (c client) EffectEnded(id item.EffectID) {
	c.send(&packet.RemoveEffect{Entity: c.entityID(), Effect: int8(id)})
}

func (c client) ArrowHit() { c.send(&packet.GameState{Reason: packet.ArrowHitPlayer}) }

func (c client) Cursed() { c.send(&packet.GameState{Reason: packet.ElderGuardian}) }

func (c client) KnockedBack() {
	c.send(&packet.Velocity{Entity: c.entityID(), Speed: packet.SpeedOf(c.Player.Motion)})
}

func (c client) CombatBegan() { c.send(&packet.Combat{Event: packet.EnterCombat}) }

func (c client) CombatEnded(ticks int, opponent entity.ID) {
	c.send(&packet.Combat{Event: packet.EndCombat, Duration: int32(ticks), Opponent: packet.EntityID(opponent)})
}

func (c client) VisibilityChanged() {
	if !c.left {
		c.zone.tracker.Rescan(c.viewer)
	}
}

// leaveBodiesBehind precedes a change of realm. An arrow or a mob may still know a body
// that the player had there, and must not reach the session from that realm's goroutine.
// So those bodies get a session that has quit, and whose packets go nowhere.
func (s *Session) leaveBodiesBehind(next *entity.Player) {
	absent := &Session{
		Player: s.Player, game: s.game, zone: s.zone, log: s.log, properties: s.properties, left: true,
		conn: &conn.Conn{Out: conn.NewBatch(s.game.Settings.Threshold)}, statistics: statistics{Sheet: &stat.Sheet{}},
	}
	s.Player.Client.(*client).Session = absent
	absent.referee = &vanillaReferee{session: absent}
	absent.showInventory()
	next.Client = &client{s}
}
