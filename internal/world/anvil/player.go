package anvil

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/google/uuid"

	"mc47/internal/durable"
	"mc47/internal/nbt"
)

const datSuffix = ".dat"

// ReadPlayer returns a player's file. The error is ErrAbsent for a new player,
// and ErrDamaged for a file that makes no sense.
func (s *Save) ReadPlayer(id uuid.UUID) (nbt.Compound, error) {
	return s.readPlayer(s.playerPath(id))
}

// ReadLegacyPlayer is ReadPlayer for versions before 1.7.6, which filed players
// by name. A name that is no plain file name is absent.
func (s *Save) ReadLegacyPlayer(name string) (nbt.Compound, error) {
	if strings.ContainsAny(name, "/\\:*?\"<>|\x00") || !filepath.IsLocal(name+datSuffix) {
		return nil, fmt.Errorf("player %q: %w", name, ErrAbsent)
	}
	return s.readPlayer(s.path(legacyPlayerDir, name+datSuffix))
}

func (s *Save) readPlayer(path string) (player nbt.Compound, err error) {
	err = s.reading(func() error {
		s.files.RLock()
		defer s.files.RUnlock()
		player, err = readDat(s.disk, path)
		return err
	})
	return player, err
}

// WritePlayer replaces a player's file. A damaged one is kept as UUID.dat.damaged-N.
func (s *Save) WritePlayer(id uuid.UUID, player nbt.Compound) error {
	return s.writing(func() error {
		s.files.Lock()
		defer s.files.Unlock()
		path := s.playerPath(id)
		_, err := readDat(s.disk, path)
		if err := makeWay(s.disk, path, err); err != nil {
			return err
		}
		return replaceDat(s.disk, path, player)
	})
}

// SetPlayerAside renames a player's file to UUID.dat.replaced-N, and returns that
// path, or "" if there is no file.
func (s *Save) SetPlayerAside(id uuid.UUID) (aside string, err error) {
	err = s.writing(func() error {
		s.files.Lock()
		defer s.files.Unlock()
		aside, err = durable.SetAside(s.disk, s.playerPath(id), "replaced")
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return aside, err
}

// Players lists those that have a file under their UUID, in order.
func (s *Save) Players() (ids []uuid.UUID, err error) {
	names, err := s.list(playerDir)
	for _, name := range names {
		if id, err := uuid.Parse(strings.TrimSuffix(name, datSuffix)); err == nil && name == id.String()+datSuffix {
			ids = append(ids, id)
		}
	}
	return ids, err
}

func (s *Save) playerPath(id uuid.UUID) string { return s.path(playerDir, id.String()+datSuffix) }
