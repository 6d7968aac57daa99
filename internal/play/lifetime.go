package play

import (
	"go.uber.org/zap"

	"mc47/internal/entity"
	"mc47/internal/event"
)

// Lifetimes tell those who keep track of realms and sessions when one begins or ends, and when all is saved. No realm is ticking then.
type Lifetimes struct {
	RealmAdded   *event.Hook[*Realm]
	RealmRemoved *event.Hook[*Realm]
	SessionEnded *event.Hook[*Session] // after all else of a quit
	Committing   *event.Hook[*Game]    // what is put into the save now is part of the commit
}

func newLifetimes(log *zap.Logger) Lifetimes {
	return Lifetimes{
		RealmAdded:   event.NewHook[*Realm](log),
		RealmRemoved: event.NewHook[*Realm](log),
		Committing:   event.NewHook[*Game](log),
		SessionEnded: event.NewHook[*Session](log),
	}
}

// Left reports whether the player has quit the game.
func (s *Session) Left() bool { return s.left }

// ZoneOf is the zone of a level.
func (g *Game) ZoneOf(level *entity.Level) *Zone { return level.Audience.(audience).Zone }
