package server

import (
	"errors"
	"fmt"

	"go.uber.org/zap"

	"mc47/internal/nbt"
	"mc47/internal/play"
	"mc47/internal/save"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
)

// readData returns nil if the save has no such file that makes sense. A disk that fails is an
// error, since starting afresh would overwrite the file.
func readData(folder *save.Save, file, what string, log *zap.Logger) (nbt.Compound, error) {
	saved, err := folder.ReadDat(file)
	switch {
	case errors.Is(err, anvil.ErrAbsent):
	case errors.Is(err, anvil.ErrDamaged):
		log.Error(what+" is damaged, and starts empty; its file is set aside when a new one is saved", zap.Error(err))
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", what, err)
	}
	return saved, nil
}

// dimensionsOf reads ahead what a tick needs to open any dimension of a save.
func dimensionsOf(folder *save.Save, log *zap.Logger) (*play.Dimensions, error) {
	villages := map[world.Dimension]nbt.Compound{}
	for _, dimension := range world.Dimensions {
		saved, err := readData(folder, dimension.VillagesFile, "the list of villages", log)
		if err != nil {
			return nil, err
		}
		villages[dimension] = saved
	}
	return &play.Dimensions{Save: folder, Villages: villages}, nil
}
