package server

import (
	"errors"
	"fmt"

	"go.uber.org/zap"

	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/score"
	"mc47/internal/world/anvil"
)

// readScoreboard returns nil if the save has none that makes sense. A disk that fails is an
// error, since starting afresh would overwrite the file.
func readScoreboard(folder *save.Save, log *zap.Logger) (nbt.Compound, error) {
	saved, err := folder.ReadDat(score.File)
	switch {
	case errors.Is(err, anvil.ErrAbsent):
	case errors.Is(err, anvil.ErrDamaged):
		log.Error("the scoreboard is damaged, and starts empty; its file is set aside when a new one is saved", zap.Error(err))
	case err != nil:
		return nil, fmt.Errorf("cannot read the scoreboard: %w", err)
	}
	return saved, nil
}
