package play

import (
	"go.uber.org/zap"

	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/event"
)

// Events are the hooks of a realm. Listeners run on its goroutine.
type Events struct {
	// These come before any change, and can be cancelled.
	behaviour.Events
	Damage *event.Hook[entity.DamageEvent]
	Move   *event.Hook[MoveEvent]
	Chat   *event.Hook[ChatEvent]

	// These report what has happened.
	entity.Reports
	RolledBack *event.Hook[Rollback]
	Attacked   *event.Hook[Hit]
	PhaseEnded *event.Hook[Phase] // the main realm's also tells of the phases of the whole game
}

func newEvents(log *zap.Logger) Events {
	return Events{
		Events:     behaviour.NewEvents(log),
		Move:       event.NewHook[MoveEvent](log),
		Damage:     event.NewHook[entity.DamageEvent](log),
		Chat:       event.NewHook[ChatEvent](log),
		Reports:    entity.NewReports(log),
		RolledBack: event.NewHook[Rollback](log),
		Attacked:   event.NewHook[Hit](log),
		PhaseEnded: event.NewHook[Phase](log),
	}
}
