package mob

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
)

const (
	effectDragonDeath = 1018

	dragonDeathTicks = 200
	exitHeight       = 64
)

// ascend is a tick of its death.
func (d *dragon) ascend() {
	d.deathTicks++
	if d.deathTicks == 1 {
		d.Level.Audience.GlobalEffect(effectDragonDeath, d.Pos.Block())
	}
	if d.deathTicks > 150 && d.deathTicks%5 == 0 {
		d.shed(1000)
	}
	d.Place(d.Pos.Up(float64(float32(0.1))))
	d.Yaw += 20
	if d.deathTicks == dragonDeathTicks {
		d.shed(2000)
		buildExit(d.Level.World, geom.BlockPos{X: geom.Floor(d.Pos.X), Y: exitHeight, Z: geom.Floor(d.Pos.Z)})
		d.Removed = true
	}
}

func (d *dragon) shed(experience int) {
	if d.dropsLoot() {
		d.Level.SpawnExperience(d.Pos, experience)
	}
}

// buildExit makes the portal home, with the egg on its column.
func buildExit(w *world.World, centre geom.BlockPos) {
	const portalRadius, rimRadius, headroom = 2.5, 3.5, 32
	bedrock := block.Bedrock.With(0)
	for cell := range geom.Cells(centre.Add(-3, -1, -3), centre.Add(3, headroom, 3)) {
		distanceSq := cell.Corner().Sub(centre.Corner()).FlatLenSq()
		inner := distanceSq <= portalRadius*portalRadius
		switch {
		case distanceSq > rimRadius*rimRadius, cell.Y < centre.Y && !inner:
		case cell.Y > centre.Y:
			w.SetBlock(cell, 0)
		case cell.Y == centre.Y && inner:
			w.SetBlock(cell, block.EndPortal.With(0))
		default:
			w.SetBlock(cell, bedrock)
		}
	}
	for height := range 4 {
		w.SetBlock(centre.Add(0, height, 0), bedrock)
	}
	for i, side := range [...]geom.Face{geom.East, geom.West, geom.South, geom.North} { // as torches number them, from 1
		w.SetBlock(centre.Add(0, 2, 0).Side(side), block.Torch.With(i+1))
	}
	w.SetBlock(centre.Add(0, 4, 0), block.DragonEgg.With(0))
}
