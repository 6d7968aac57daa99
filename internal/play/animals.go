package play

import (
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/net/packet"
	"mc47/internal/tracker"
)

func (a audience) Leashed(e *entity.Entity) { a.tracker.ToViewers(e, tracker.LeashPacket(e)) }

// handleEntityAction takes the two actions of a rider. A rider's blows hold back neither.
func (s *Session) handleEntityAction(action *packet.EntityAction) {
	switch action.Action {
	case packet.HorseJump:
		mob.JumpHorse(s.Player, action.Param)
	case packet.HorseInventory:
		mob.OpenHorse(s.Player)
	default:
		s.handleAction(action.Action)
	}
}
