package play

import (
	"errors"
	"fmt"

	"go.uber.org/zap"

	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/score"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
)

// OpenSave makes a realm of a further save, which stays open and is part of every commit. It blocks for a few small files.
func (g *Game) OpenSave(name string, o world.Options) (*Realm, error) {
	for _, r := range g.realms {
		if !r.IsArena() && r.dimensions.Name == name {
			return r, nil
		}
	}
	folder, err := g.Save.OpenNested(name)
	if err != nil {
		return nil, err
	}
	scoreboard, err := ReadData(folder, score.File, "the scoreboard", g.log)
	if err != nil {
		return nil, err
	}
	dimensions, err := DimensionsOf(folder, g.log)
	if err != nil {
		return nil, err
	}
	home, err := world.OpenNested(folder, name, o, g.Main().Jobs.Sibling(), g.log)
	if err != nil {
		return nil, err
	}
	dimensions.Name = name
	r := g.addRealm(home, dimensions)
	r.Scores.Load(scoreboard)
	return r, nil
}

// put hands all of a realm to its save.
func (r *Realm) put() {
	r.putZones()
	if r.Scores.Changed() {
		r.dimensions.Save.PutDat(score.File, r.Scores.Save())
	}
	r.dimensions.Save.PutLevel(r.LevelDat())
}

// ReadData returns nil if the save has no such file that makes sense. A disk that fails is an
// error, since starting afresh would overwrite the file.
func ReadData(folder save.Store, file, what string, log *zap.Logger) (nbt.Compound, error) {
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

// DimensionsOf reads ahead what a tick needs to open any dimension of a save.
func DimensionsOf(folder save.Store, log *zap.Logger) (*Dimensions, error) {
	villages := map[world.Dimension]nbt.Compound{}
	for _, dimension := range world.Dimensions {
		saved, err := ReadData(folder, dimension.VillagesFile, "the list of villages", log)
		if err != nil {
			return nil, err
		}
		villages[dimension] = saved
	}
	return &Dimensions{Save: folder, Villages: villages}, nil
}
