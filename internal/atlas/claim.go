package atlas

import (
	"errors"
	"fmt"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/durable"
	"mc47/internal/save"
)

// Claim gives a player the things of the player from, or if that is Nil, those of
// a single-player save's owner. If the player had a file, that is kept at the path setAside.
func Claim(dir string, player, from uuid.UUID) (setAside string, err error) {
	err = checkClaim(dir, from)
	if err != nil {
		return "", err
	}
	folder, err := save.Open(durable.OS{}, dir, zap.NewNop())
	if err != nil {
		return "", err
	}
	if from == uuid.Nil {
		setAside, err = folder.Claim(player)
	} else {
		setAside, err = folder.MovePlayer(from, player)
	}
	if err == nil {
		folder.Commit()
	}
	return setAside, errors.Join(err, folder.Close())
}

// checkClaim comes first, since opening for writing would create a missing world,
// and stop a vanilla game that has it open from saving.
func checkClaim(dir string, from uuid.UUID) error {
	folder, err := save.OpenReadOnly(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	if from != uuid.Nil {
		_, err = folder.ReadDat(save.PlayerFile(from))
		if err != nil {
			return fmt.Errorf("the file to claim: %w", err)
		}
		return nil
	}
	level, _ := folder.Level()
	if level.Player == nil {
		return save.ErrNoOwner
	}
	return nil
}
