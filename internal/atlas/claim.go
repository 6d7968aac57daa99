package atlas

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/durable"
	"mc47/internal/nbt"
	"mc47/internal/save"
)

// ErrNoOwner means that there is nothing to claim.
var ErrNoOwner = errors.New("level.dat holds no player: it is not a single-player save, or it has been claimed")

// Claim moves the owner of a single-player save from level.dat to a player's
// file. If the player had a file, that is kept at the path setAside.
func Claim(dir string, player uuid.UUID) (setAside string, err error) {
	if err := checkOwned(dir); err != nil {
		return "", err
	}
	folder, err := save.Open(durable.OS{}, dir, zap.NewNop())
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	level, _ := folder.Level()
	if level.Player == nil {
		return "", ErrNoOwner
	}
	level.Player.Set("UUIDMost", nbt.Long(binary.BigEndian.Uint64(player[:8])))
	level.Player.Set("UUIDLeast", nbt.Long(binary.BigEndian.Uint64(player[8:])))

	setAside, err = durable.CopyAside(durable.OS{}, filepath.Join(dir, save.PlayerFile(player)), "replaced")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("keeping the player's present file: %w", err)
	}
	folder.PutPlayer(player, level.Player)
	level.Player = nil
	folder.PutLevel(level)
	folder.Commit()
	return setAside, nil
}

// checkOwned comes first, since opening for writing would create a missing world,
// and stop a vanilla game that has it open from saving.
func checkOwned(dir string) error {
	folder, err := save.OpenReadOnly(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	if level, _ := folder.Level(); level.Player == nil {
		return ErrNoOwner
	}
	return nil
}
