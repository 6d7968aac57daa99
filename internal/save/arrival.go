package save

import (
	"errors"
	"fmt"
	"slices"

	"github.com/Tnze/go-mc/offline"
	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/nbt"
)

// Login is a player who is about to join.
type Login struct {
	UUID      uuid.UUID
	Name      string
	Local     bool        // from this machine, and not through a tunnel
	Namesakes []uuid.UUID // that the name is known to have had
}

// Found is what a save holds for a login.
type Found struct {
	Login
	saved            nbt.Compound // nil for a new player
	copiedFrom       uuid.UUID    // the name's offline UUID, if saved is from its file
	legacyFile       string
	legacy           nbt.Compound // nil unless legacyFile exists
	statistics       []byte       // nil if there are none
	statisticsByName bool
	elsewhere        []uuid.UUID // namesakes whose files the player may be missing
}

func (f *Found) wentBy(id uuid.UUID) bool {
	return id != uuid.Nil && (id == f.UUID || id == f.copiedFrom)
}

// copiedFile names the account that an offline player's file was copied to.
func copiedFile(offlineID uuid.UUID) string { return playerDir + "/" + offlineID.String() + ".copied" }

// FindPlayer reads the files that may be a player's, and changes nothing: the
// login may yet be refused. The first of these counts: the UUID's own; for a
// verified account, its name's from offline mode; the name's from before 1.7.6.
func (s *Save) FindPlayer(who Login) (found *Found, err error) {
	found = &Found{Login: who}
	found.saved, err = orNil(s.ReadDat(PlayerFile(who.UUID)))
	if err != nil {
		return nil, err
	}
	err = s.findInOtherMode(found)
	if err != nil {
		return nil, err
	}
	return found, errors.Join(s.findLegacy(found), s.findStatistics(found))
}

func (s *Save) findInOtherMode(found *Found) error {
	offlineID := offline.NameToUUID(found.Name)
	verified := found.UUID != offlineID
	if verified && found.saved != nil {
		return nil
	}
	copiedTo, err := soundOrNil(s.ReadDat(copiedFile(offlineID)))
	if err != nil {
		return err
	}
	if verified && copiedTo == nil {
		found.saved, err = orNil(s.ReadDat(PlayerFile(offlineID)))
		if err != nil || found.saved != nil {
			found.copiedFrom = offlineID
			return err
		}
	}
	for _, id := range slices.Concat(found.Namesakes, []uuid.UUID{offlineID, uuidIn(copiedTo)}) {
		if id != found.UUID && !slices.Contains(found.elsewhere, id) && s.hasPlayer(id) {
			found.elsewhere = append(found.elsewhere, id)
		}
	}
	return nil
}

func (s *Save) hasPlayer(id uuid.UUID) bool {
	_, err := s.ReadDat(PlayerFile(id))
	return !absent(err)
}

// findLegacy also finds the file of a player who has a newer one, which it must never replace.
func (s *Save) findLegacy(found *Found) (err error) {
	file, hasName := LegacyPlayerFile(found.Name)
	if !hasName {
		return nil
	}
	found.legacyFile = file
	found.legacy, err = orNil(s.ReadDat(file))
	if found.saved != nil {
		return nil // the player does not need it to be readable
	}
	found.saved = found.legacy
	return err
}

// AdmitPlayer returns the tags that a player joins with, which the caller may
// change, or nil for a new player. What is taken from another file is the
// player's own from the next commit, which also sees that it is taken only once.
func (s *Save) AdmitPlayer(found *Found) nbt.Compound {
	log := s.log.With(zap.String("player", found.Name))
	saved := found.saved
	if found.copiedFrom != uuid.Nil {
		saved = withUUID(saved, found.UUID)
		s.PutDat(copiedFile(found.copiedFrom), withUUID(nil, found.UUID))
		s.PutPlayer(found.UUID, saved)
		log.Info("copied the player's file from offline mode", zap.String("from", s.path(PlayerFile(found.copiedFrom))))
	}
	if found.legacy != nil {
		saved = withUUID(saved, found.UUID)
		s.retire(found.legacyFile, "converted", found.legacy)
		s.PutPlayer(found.UUID, saved)
		log.Info("converted the player's file from before 1.7.6", zap.String("from", s.path(found.legacyFile)))
	}

	switch {
	case s.owner.is(found.copiedFrom):
		saved = s.makeOwner(found.UUID, saved)
	case s.owner.awaits(found):
		saved, _ = s.claim(found.UUID, saved, found.wentBy(uuidIn(s.owner.player)))
		log.Info("the player is the owner of this single-player save; `mc47 world claim NAME` picks another")
	case s.Unclaimed() && found.Local:
		log.Warn("the player does not get the things of this single-player save's owner; " + found.howToClaim(""))
	}
	s.reportElsewhere(found, log)
	return saved.Clone()
}

func (s *Save) reportElsewhere(found *Found, log *zap.Logger) {
	for _, id := range found.elsewhere {
		latest := s.unwrittenFile(PlayerFile(id))
		if latest != nil && latest.removed {
			continue // the player has just claimed it
		}
		log.Warn("this name has a file under another UUID, as after a change of online-mode; "+found.howToClaim(" --from "+id.String()),
			zap.String("file", s.path(PlayerFile(id))))
	}
}

func (f *Found) howToClaim(from string) string {
	// The name may hold anything, and this is made to be pasted into a shell.
	return fmt.Sprintf("to claim, stop the server and run `mc47 world claim --uuid %s%s`", f.UUID, from)
}
