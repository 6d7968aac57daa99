package world

import (
	"mc47/internal/geom"
	"mc47/internal/save"
)

// Dimension is what sets one kind of world apart from the others.
type Dimension struct {
	ID           int    // as on the wire and in players' files
	Folder       string // within a save
	VillagesFile string // likewise
	Name         string // as users type it
	Sky          bool   // it has sky light and weather
	Evaporates   bool   // water cannot be placed
	Scale        float64
}

// Vanilla's dimensions. Scale is the blocks of the overworld that one of their own stands for.
var (
	Overworld = Dimension{ID: 0, Name: "overworld", VillagesFile: "data/villages.dat", Folder: save.Overworld, Sky: true, Scale: 1}
	Nether    = Dimension{ID: -1, Name: "nether", VillagesFile: "data/villages_nether.dat", Folder: save.Nether, Evaporates: true, Scale: 8}
	End       = Dimension{ID: 1, Name: "end", VillagesFile: "data/villages_end.dat", Folder: save.End, Scale: 1}
)

// Dimensions lists them in the order in which they tick.
var Dimensions = [...]Dimension{Overworld, Nether, End}

// FollowBorder brings a border of the world's own up to date. The Nether's has
// the shared one's size, around an eighth of its centre.
func (w *World) FollowBorder() {
	scale := w.Dimension.Scale
	if scale != 1 {
		*w.Border = w.Shared.Border
		w.Border.X, w.Border.Z = w.Border.X/scale, w.Border.Z/scale
	}
}

func (w *World) fitCaches() {
	const period = 20 // ticks
	if w.Age%period == 0 {
		w.terrain.pipeline.FitCaches(len(w.chunks))
	}
}

// DropCaches frees what the generator keeps for its next chunks. It is for a dimension that all have left.
func (w *World) DropCaches() { w.terrain.pipeline.DropCaches() }

// Centre is where a dimension's life begins: at the spawn, where a portal from
// there leads, or on the End's island.
func (d Dimension) Centre(spawn geom.BlockPos) geom.BlockPos {
	if d == End {
		return geom.BlockPos{}
	}
	return geom.BlockPos{X: geom.Floor(float64(spawn.X) / d.Scale), Y: spawn.Y, Z: geom.Floor(float64(spawn.Z) / d.Scale)}
}
