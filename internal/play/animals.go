package play

import (
	"mc47/internal/entity"
	"mc47/internal/tracker"
)

func (a audience) Leashed(e *entity.Entity) { a.tracker.ToViewers(e, tracker.LeashPacket(e)) }
