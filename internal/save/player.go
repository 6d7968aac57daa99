package save

import (
	"path/filepath"
	"strings"

	"github.com/google/uuid"

	"mc47/internal/nbt"
)

const (
	playerDir       = "playerdata"
	legacyPlayerDir = "players"
	datSuffix       = ".dat"
)

// PlayerFile is the name of a player's file within a save.
func PlayerFile(id uuid.UUID) string { return playerDir + "/" + id.String() + datSuffix }

// LegacyPlayerFile is PlayerFile for versions before 1.7.6, which filed players
// by name. A name that is no plain file name has none.
func LegacyPlayerFile(name string) (file string, ok bool) {
	if strings.ContainsAny(name, "/\\:*?\"<>|\x00") || !filepath.IsLocal(name+datSuffix) {
		return "", false
	}
	return legacyPlayerDir + "/" + name + datSuffix, true
}

// Players lists those that have a file under their UUID on the disk, in order.
func (f *Folder) Players() (ids []uuid.UUID, err error) {
	names, err := f.list(playerDir)
	for _, name := range names {
		id, notUUID := uuid.Parse(strings.TrimSuffix(name, datSuffix))
		if notUUID == nil && name == id.String()+datSuffix {
			ids = append(ids, id)
		}
	}
	return ids, err
}

// PutPlayer has the next commit replace a player's file, and for the owner also
// the player in level.dat. Nothing may change the tags afterwards.
func (s *Save) PutPlayer(id uuid.UUID, saved nbt.Compound) {
	s.PutDat(PlayerFile(id), saved)
	if s.owner.is(id) {
		s.followOwner(saved)
	}
}
