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
	entity.Offers
	Move    *event.Hook[MoveEvent]
	Chat    *event.Hook[ChatEvent]
	Command *event.Hook[CommandEvent]
	Use     *event.Hook[UseEvent]
	Click   *event.Hook[ClickEvent]

	// These report what has happened.
	entity.Reports
	Join       *event.Hook[Passage] // once the player is in the world
	Quit       *event.Hook[Passage] // while it still is
	Respawned  *event.Hook[*Session]
	Messaged   *event.Hook[PluginMessage]
	RolledBack *event.Hook[Rollback]
	Attacked   *event.Hook[Hit]
	PhaseEnded *event.Hook[Phase] // the main realm's also tells of the phases of the whole game
}

func newEvents(log *zap.Logger) Events {
	return Events{
		Events:     behaviour.NewEvents(log),
		Offers:     entity.NewOffers(log),
		Move:       event.NewHook[MoveEvent](log),
		Chat:       event.NewHook[ChatEvent](log),
		Command:    event.NewHook[CommandEvent](log),
		Use:        event.NewHook[UseEvent](log),
		Click:      event.NewHook[ClickEvent](log),
		Reports:    entity.NewReports(log),
		Join:       event.NewHook[Passage](log),
		Quit:       event.NewHook[Passage](log),
		Respawned:  event.NewHook[*Session](log),
		Messaged:   event.NewHook[PluginMessage](log),
		RolledBack: event.NewHook[Rollback](log),
		Attacked:   event.NewHook[Hit](log),
		PhaseEnded: event.NewHook[Phase](log),
	}
}
