package tracker

import (
	"iter"

	"mc47/internal/entity"
	"mc47/internal/net/packet"
)

// Baseline is the position that an entity's next relative move starts from.
func (t *Tracker) Baseline(e *entity.Entity) (pos packet.Fixed, tracked bool) {
	en := t.byID[e.ID]
	if en != nil {
		return en.pos, true
	}
	return packet.Fixed{}, false
}

// Players lists the players that the client has been shown.
func (v *Viewer) Players() iter.Seq[entity.ID] {
	return func(yield func(entity.ID) bool) {
		for en := range v.seen() {
			if en.Player != nil && !yield(en.ID) {
				return
			}
		}
	}
}
