package play

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
)

// heldKey is the most that a client reports for a direction.
const heldKey = 0.98

// removalDelay is how many ticks after its end a vehicle may be taken from clients.
const removalDelay = 3

func (*vanillaReferee) admitsSteering(*packet.Steer) bool { return true }
func (*vanillaReferee) correctsRiders() bool              { return true }

// admitsSteering holds the keys to what a client can press, so that no boat is faster than another.
func (r *strictReferee) admitsSteering(steer *packet.Steer) bool {
	s := r.session
	if !s.game.Settings.Rules.CheckMoves {
		return true
	}
	sum := float64(steer.Sideways) + float64(steer.Forward)
	if math.IsNaN(sum) || math.IsInf(sum, 0) {
		s.Kick(kick.BadPacket.Saying("Invalid move packet received"))
		return false
	}
	steer.Sideways = max(-heldKey, min(steer.Sideways, heldKey))
	steer.Forward = max(-heldKey, min(steer.Forward, heldKey))
	return true
}

// correctsRiders is false where moves are checked: a rider's position counts for nothing.
func (r *strictReferee) correctsRiders() bool { return !r.session.game.Settings.Rules.CheckMoves }

// followRide places a rider whose vehicle has vanished. Its client had the seat
// somewhere else, and its moves have to be judged from a known place.
func (r *strictReferee) followRide() {
	s := r.session
	rode := r.rides
	r.rides = s.Player.Vehicle != nil
	if rode || r.rides {
		r.rideOverBy = s.game.ledger.now + removalDelay
	}
	if rode && !r.rides && s.gate.open && s.Player.Alive() {
		s.setPlayerLocation(packet.Teleport{Vec: s.Player.Pos, Look: s.Player.Look})
	}
}

// allowRide comes before a move, and after the keys that tell that it was a rider's. The client
// rides on until it hears that its vehicle has gone, which can be after the teleport that sets it down.
func (r *strictReferee) allowRide() {
	s := r.session
	unaware := s.Player.Vehicle == nil && r.sequence.Applied() < r.rideOverBy
	if unaware && s.gate.open && !r.claim.HasPos {
		r.mover.Sit(s.Player.Pos)
	}
}

// showBoat follows the sending of a boat's position.
func (z *Zone) showBoat(e *entity.Entity, pos packet.Fixed) {
	if e.Kind != entity.BoatKind || !z.Realm.Game.Settings.Rules.CheckMoves {
		return
	}
	z.hideBoat(e)
	z.shownBoats[e] = pos.Vec()
	z.changes.ShowBoat(z.Realm.Game.ledger.now, pos.Vec())
}

// hideBoat follows a boat that has left its place. Clients that are behind still show it there.
func (z *Zone) hideBoat(e *entity.Entity) {
	shown, known := z.shownBoats[e]
	if known {
		z.changes.HideBoat(z.Realm.Game.ledger.now, shown)
		delete(z.shownBoats, e)
	}
}
