package save

import (
	"errors"
	"fmt"
	"os"

	"github.com/google/uuid"

	"mc47/internal/nbt"
)

// ErrNoOwner means that there is nothing to claim.
var ErrNoOwner = errors.New("level.dat holds no player: it is not a single-player save")

// Claim makes a player the owner of a single-player save, with the owner's present
// things, whoever had them. If the player had a file, that is kept as setAside.
func (s *Save) Claim(to uuid.UUID) (setAside string, err error) {
	if s.owner.player == nil {
		return "", ErrNoOwner
	}
	named := uuidIn(s.owner.player)
	if s.owner.claimed {
		return s.MovePlayer(named, to)
	}
	own, err := soundOrNil(s.ReadDat(PlayerFile(to)))
	if err != nil {
		return "", err
	}
	s.Remove(copiedFile(to))
	_, setAside = s.claim(to, own, to == named)
	return setAside, nil
}

// MovePlayer gives one player's file to another, who is then the owner if the
// first was. If the second had a file, that is kept as setAside.
func (s *Save) MovePlayer(from, to uuid.UUID) (setAside string, err error) {
	if from == to {
		return "", nil
	}
	things, err := s.ReadDat(PlayerFile(from))
	if absent(err) && s.owner.is(from) {
		things, err = s.owner.player, nil
	}
	if err != nil {
		return "", err
	}
	own, err := soundOrNil(s.ReadDat(PlayerFile(to)))
	if err != nil {
		return "", err
	}
	err = s.moveStatistics(from, to)
	if err != nil {
		return "", err
	}
	if own != nil {
		setAside = s.keep(PlayerFile(to), "replaced", own)
	}
	s.Remove(PlayerFile(from))
	s.Remove(copiedFile(to)) // so that these things, too, go online with the name

	switch {
	case s.Unclaimed() && from == uuidIn(s.owner.player):
		s.owner.namedFile = nil // it has been moved
		s.claim(to, things, true)
	case s.owner.is(from):
		s.makeOwner(to, things)
	default:
		s.PutPlayer(to, withUUID(things, to))
	}
	return setAside, nil
}

// keep has the next commit store tags as NAME.WHY-N, and returns that path.
func (s *Save) keep(name, why string, tags nbt.Compound) (path string) {
	aside := s.freeName(name, why)
	s.PutDat(aside, tags)
	return s.path(aside)
}

// freeName is the first NAME.WHY-N that no file has.
func (s *Save) freeName(name, why string) string {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.%s-%d", name, why, n)
		_, err := os.Lstat(s.path(aside))
		if err != nil && s.unwrittenFile(aside) == nil {
			return aside
		}
	}
}

// retire is keep for a file that is to be read no more.
func (s *Save) retire(name, why string, tags nbt.Compound) {
	s.keep(name, why, tags)
	s.Remove(name)
}
