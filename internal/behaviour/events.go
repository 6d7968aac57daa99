package behaviour

import (
	"go.uber.org/zap"

	"mc47/internal/event"
)

// Events are the hooks of players' work on blocks. The zones of a realm share them.
type Events struct {
	Break *event.Hook[BreakEvent]
	Place *event.Hook[PlaceEvent]
}

// NewEvents returns hooks without listeners.
func NewEvents(log *zap.Logger) Events {
	return Events{Break: event.NewHook[BreakEvent](log), Place: event.NewHook[PlaceEvent](log)}
}
