package world

import (
	"mc47/internal/geom"
	"mc47/internal/save"
)

// Dimension is what sets one kind of world apart from the others.
type Dimension struct {
	ID         int    // as on the wire and in players' files
	Folder     string // within a save
	Sky        bool   // it has sky light and weather
	Evaporates bool   // water cannot be placed
	Scale      float64
}

// Vanilla's dimensions. Scale is the blocks of the overworld that one of their own stands for.
var (
	Overworld = Dimension{ID: 0, Folder: save.Overworld, Sky: true, Scale: 1}
	Nether    = Dimension{ID: -1, Folder: "DIM-1", Evaporates: true, Scale: 8}
	End       = Dimension{ID: 1, Folder: "DIM1", Scale: 1}
)

// Centre is where a dimension's life begins: at the spawn, where a portal from
// there leads, or on the End's island.
func (d Dimension) Centre(spawn geom.BlockPos) geom.BlockPos {
	if d == End {
		return geom.BlockPos{}
	}
	return geom.BlockPos{X: geom.Floor(float64(spawn.X) / d.Scale), Y: spawn.Y, Z: geom.Floor(float64(spawn.Z) / d.Scale)}
}
