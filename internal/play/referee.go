package play

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

// A referee decides which of one client's moves and attacks count.
// Vanilla's goes by each packet alone. The strict one also knows what the client has been told.
type referee interface {
	// takeMove passes a move on to Session.applyMove, unless it is stale or only answers a teleport.
	takeMove(*packet.Move)
	// judgeMove ends applyMove: it takes the player to the target, or rolls it back.
	judgeMove(move *packet.Move, target geom.Vec, look geom.Look)
	// judgeAttack ends in Session.strike, though perhaps not at once.
	judgeAttack(target *entity.Entity)
	// delays reports whether it will pass an action on later.
	delays(packet.Action) bool
	// admitsSteering may lessen the keys of a C0C.
	admitsSteering(*packet.Steer) bool
	// correctsRiders reports whether a rider who claims to be far from its seat is put back.
	correctsRiders() bool
	// correction is the S08 that returns the player to its anchor.
	correction(geom.Look) packet.Teleport
	// teleport sends an S08, though perhaps not at once.
	teleport(packet.Teleport)
	// rollBack corrects a refused move.
	rollBack(geom.Look)

	// The rest tell it what happens.
	received(packet.Packet)
	handled()
	sent(packet.Packet)
	sentChunks([]geom.ChunkPos)
	clicked(place *packet.Place, beside geom.BlockPos)
	enteredZone(*Zone)
	spawned()
	beforeRollback()
}

func newReferee(s *Session) referee {
	vanilla := vanillaReferee{session: s}
	if !s.game.Settings.Rules.SequenceNumbers {
		return &vanilla
	}
	return &strictReferee{vanillaReferee: vanilla, sequence: strict.NewSequence(s.game.ledger.now - 1)}
}
