package entity

import (
	"mc47/internal/score"
)

// HolderName is what the scoreboard knows the entity by.
func (e *Entity) HolderName() string {
	if e.Player != nil {
		return e.Player.Name
	}
	if e.holder != nil {
		return e.holder.Name()
	}
	return e.UUID.String()
}

// Holder has the entity's scores and its team. It may be nil, which has neither.
func (e *Entity) Holder() *score.Holder {
	if e.holder != nil {
		return e.holder
	}
	return e.findHolder()
}

// findHolder keeps what it finds while the entity is in its level, since selectors ask very often.
func (e *Entity) findHolder() *score.Holder {
	l := e.Level
	if l.byID[e.ID] != e {
		return l.Scores.Holder(e.HolderName())
	}
	e.holder = l.Scores.Pin(e.HolderName())
	return e.holder
}

// Team is nil if the entity is on none.
func (e *Entity) Team() *score.Team { return e.Holder().Team() }

func (e *Entity) releaseHolder() {
	if e.holder != nil {
		e.Level.Scores.Unpin(e.holder)
		e.holder = nil
	}
}

// forgetScores is for an entity that is gone for good, as a player never is.
func (e *Entity) forgetScores() {
	if e.Player != nil {
		return
	}
	name := e.HolderName()
	e.Level.Scores.ResetAll(name)
	e.Level.Scores.Leave(name)
}
