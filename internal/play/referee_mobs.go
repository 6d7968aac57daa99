package play

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

// beginTrail starts to record where clients are told that a mob is. They move
// some kinds by themselves too, so what they show of those is not known.
func (z *Zone) beginTrail(e *entity.Entity) {
	switch e.Kind {
	case mob.SquidKind, mob.GhastKind, mob.GuardianKind, mob.WitherKind, mob.DragonKind:
		return
	}
	if z.Realm.Game.Settings.Rules.LagCompensation && mob.Of(e) != nil {
		z.mobTrails[e] = new(strict.Trail)
		z.mobTrails[e].Restart(packet.FixedOf(e.Pos))
	}
}

// trailOf is for a game with lag compensation. It is nil for an entity whose hits are judged as in vanilla.
func (z *Zone) trailOf(e *entity.Entity) *strict.Trail {
	if e.Player != nil {
		return &strictOf(SessionOf(e.Player)).trail
	}
	return z.mobTrails[e]
}

// shownMove is a position that the tracker has just sent.
type shownMove struct {
	entity   *entity.Entity
	pos      packet.Fixed
	absolute bool
}

// extendTrails follows the tracker's pass. In a loop of their own, the trails' cache misses overlap.
func (z *Zone) extendTrails() {
	now := z.Realm.Game.ledger.now
	for _, move := range z.shownMoves {
		trail := z.trailOf(move.entity)
		if trail != nil {
			trail.Note(now, move.pos, move.absolute)
		}
	}
	z.shownMoves = slices.Delete(z.shownMoves, 0, len(z.shownMoves))
}
