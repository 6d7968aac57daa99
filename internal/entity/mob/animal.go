package mob

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

// Animal is a mob that lives on grass.
type Animal struct{ Ageable }

// Appeal draws it to grass, and to the light.
func (a *Animal) Appeal(pos geom.BlockPos) float32 {
	if a.Level.World.Block(pos.Side(geom.Down)).Is(block.Grass) {
		return 10
	}
	return a.BrightnessAt(pos) - 0.5
}

// MaySpawn asks for grass, and for light at any hour.
func (a *Animal) MaySpawn() bool { return a.standsLitOn(block.Grass) }

func (a *Animal) standsLitOn(ground block.ID) bool {
	w, cell := a.Level.World, a.Pos.Block()
	return w.Block(cell.Side(geom.Down)).Is(ground) && max(w.SkyLight(cell), w.BlockLight(cell)) > 8
}
