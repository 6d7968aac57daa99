package play

import (
	"errors"
	"slices"

	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/text"

	"go.uber.org/zap"
)

// In ticks.
const (
	autosavePeriod = 900
	reminderPeriod = 6000 // while nothing is being saved
)

// Commit hands the world and the players, as they are now, to the save, which
// writes them as one in the background.
func (g *Game) Commit() {
	for _, s := range g.sessions {
		s.save()
	}
	for _, r := range g.realms {
		if !r.IsArena() {
			r.put()
		}
	}
	g.Committing.Fire(g)
	g.maps.Put()
	g.Save.Commit()
	g.lastLeft = false
}

// tendSave is the saving phase of a tick.
func (g *Game) tendSave() {
	// A host may well kill a server that everybody has left.
	if g.ticks%autosavePeriod == 0 || g.lastLeft || g.Save.CommitDue(g.savedChunksLoaded()) {
		g.Commit()
	}
	g.warnOfUnsavedWork()
}

func (g *Game) savedChunksLoaded() (count int) {
	for _, r := range g.realms {
		if r.IsArena() {
			continue
		}
		for _, z := range r.zones {
			count += z.World.LoadedChunks()
		}
	}
	return count
}

// SaveFailure is why the world or a list cannot be saved at present, or nil. Any goroutine may ask.
func (g *Game) SaveFailure() error { return errors.Join(g.Save.Failure(), g.Lists().Failure()) }

// warnings holds the tick at which each is next due, or 0 while all is well.
type warnings struct{ failing, off int }

func (g *Game) warnOfUnsavedWork() {
	failure := g.SaveFailure()
	switch {
	case failure == nil && g.warnings.failing != 0:
		g.warnings.failing = 0
		g.tellOperators(text.Of("Saving works again, and nothing was lost.").Colored(text.Green))
	case failure != nil && g.ticks >= g.warnings.failing:
		g.warnings.failing = g.ticks + reminderPeriod
		g.log.Warn("changes are only in memory until saving works again", zap.Error(failure))
		g.tellOperators(text.Of("The server cannot save, and keeps trying: " + failure.Error()).Colored(text.Red))
	}

	switch {
	case !g.Save.Off():
		g.warnings.off = 0
	case g.warnings.off == 0: // save-off has told the operators
		g.warnings.off = g.ticks + reminderPeriod
		g.log.Warn("saving is off; changes are only in memory until save-on")
	case g.ticks >= g.warnings.off:
		g.warnings.off = g.ticks + reminderPeriod
		g.log.Warn("saving is still off; changes are only in memory until save-on")
		g.tellOperators(text.Of("Saving is still off. Changes are only in memory until /save-on.").Colored(text.Red))
	}
}

func (g *Game) tellOperators(message text.Component) {
	for _, s := range g.sessions {
		if s.Operator() {
			s.Tell(message)
		}
	}
}

// save puts the player's files into the next commit. Of an arena, only the statistics are kept.
func (s *Session) save() {
	counts := s.statistics.Clone()
	s.game.Save.PutLazily(save.StatisticsFile(s.Player.UUID), func() ([]byte, error) { return counts.Save(), nil })
	if s.Realm().IsArena() {
		return
	}
	before := s.saved
	s.saved = cloneButItems(before) // the save has the last one
	s.Player.Save(&s.saved)
	s.windows.SaveLoose(&s.saved)
	if s.Realm() == s.game.Main() {
		s.saveVehicles()
	} else {
		keepPlace(&s.saved, before)
	}
	s.game.Save.PutPlayer(s.Player.UUID, s.saved)
}

// cloneButItems spares an autosave the copy of what is most of a player's file, and is written anew anyway.
func cloneButItems(saved nbt.Compound) nbt.Compound {
	rest := slices.Clone(saved)
	for i, field := range rest {
		if field.Name == "Inventory" || field.Name == "EnderItems" {
			rest[i].Tag = nbt.List{}
		}
	}
	return rest.Clone()
}
