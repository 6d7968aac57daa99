package mob

import (
	"math"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/entity/path"
	"mc47/internal/geom"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

const (
	maxReports   = 64   // that wait
	maxDoors     = 4096 // in a level; more are not noticed
	doorLifetime = 1200 // ticks without a scan
)

// villages is those of one level.
type villages struct {
	level   *entity.Level
	now     int
	list    []*village
	doors   map[geom.BlockPos]*villageDoor
	reports []geom.BlockPos // where villagers have been, to be scanned for doors
	siege   siege
	file    villagesFile
}

type villageDoor struct {
	cell      geom.BlockPos
	inward    geom.BlockPos // two cells long
	scannedAt int
	crowd     int // ticks that villagers have lately spent behind it
	dropped   bool
}

func (d *villageDoor) insideCell() geom.BlockPos { return d.cell.Add(d.inward.X, 0, d.inward.Z) }

// hasInside reports whether a cell is on the inner side, or level with the door.
func (d *villageDoor) hasInside(cell geom.BlockPos) bool {
	return (cell.X-d.cell.X)*d.inward.X+(cell.Z-d.cell.Z)*d.inward.Z >= 0
}

func lowerDoorHalf(w *world.World, cell geom.BlockPos) geom.BlockPos {
	const upperBit = 8
	if w.Block(cell).HasBit(upperBit) {
		return cell.Side(geom.Down)
	}
	return cell
}

func newVillages(l *entity.Level) *villages {
	return &villages{level: l, doors: map[geom.BlockPos]*villageDoor{}}
}

// near is the nearest village whose centre is within its radius and a margin, or nil.
func (vs *villages) near(cell geom.BlockPos, margin int) (nearest *village) {
	least := math.Inf(1)
	for _, v := range vs.list {
		distance, reach := cellDistSq(cell, v.centre), float64(v.radius+margin)
		if distance < least && distance <= reach*reach {
			nearest, least = v, distance
		}
	}
	return nearest
}

func (vs *villages) report(cell geom.BlockPos) {
	if len(vs.reports) < maxReports && !slices.Contains(vs.reports, cell) {
		vs.reports = append(vs.reports, cell)
	}
}

func (vs *villages) tick() {
	vs.now++
	for _, v := range vs.list {
		vs.dropDoors(v)
		v.tick()
	}
	vs.list = slices.DeleteFunc(vs.list, func(v *village) bool { return len(v.doors) == 0 })
	if len(vs.reports) > 0 {
		vs.scan(vs.reports[0])
		vs.reports = slices.Delete(vs.reports, 0, 1)
	}
	vs.siege.tick(vs)
}

// dropDoors forgets those that are gone or stale. One in a chunk that is not loaded can only go stale.
func (vs *villages) dropDoors(v *village) {
	w, before := vs.level.World, len(v.doors)
	emptied := vs.level.Rand.IntN(50) == 0
	v.doors = slices.DeleteFunc(v.doors, func(d *villageDoor) bool {
		if emptied {
			d.crowd = 0
		}
		gone := !path.IsWoodenDoor(w.Block(d.cell)) && w.Column(d.cell.Chunk()) != nil
		d.dropped = gone || max(vs.now-d.scannedAt, d.scannedAt-vs.now) > doorLifetime
		if d.dropped {
			delete(vs.doors, d.cell)
		}
		return d.dropped
	})
	if len(v.doors) != before {
		v.measure()
	}
}

// scan goes chunk by chunk, which spares it a look-up for each cell.
func (vs *villages) scan(around geom.BlockPos) {
	lo, hi := around.Add(-16, -4, -16), around.Add(15, 3, 15)
	for pos := range geom.Chunks(lo.Chunk(), hi.Chunk()) {
		column, corner := vs.level.World.Column(pos), pos.Block(0, 0, 0)
		if column == nil {
			continue
		}
		from := geom.BlockPos{X: max(lo.X, corner.X), Y: max(lo.Y, 0), Z: max(lo.Z, corner.Z)}
		to := geom.BlockPos{X: min(hi.X, corner.X+15), Y: min(hi.Y, chunk.Height-1), Z: min(hi.Z, corner.Z+15)}
		for cell := range geom.Cells(from, to) {
			state := column.Block(cell.X&15, cell.Y, cell.Z&15)
			if state != 0 && path.IsWoodenDoor(state) {
				vs.noteDoor(lowerDoorHalf(vs.level.World, cell))
			}
		}
	}
}

func (vs *villages) noteDoor(cell geom.BlockPos) {
	known := vs.doors[cell]
	if known == nil {
		known = vs.doors[cell.Side(geom.Up)] // vanilla may have listed its upper half
	}
	if known != nil {
		known.scannedAt = vs.now
		return
	}
	inside, counts := vs.innerSide(cell)
	if !counts || len(vs.doors) >= maxDoors {
		return
	}
	v := vs.near(cell, villageOutskirts)
	if v == nil {
		v = &village{all: vs}
		vs.list = append(vs.list, v)
	}
	door := &villageDoor{cell: cell, inward: geom.BlockPos{}.Toward(inside, 2), scannedAt: vs.now}
	vs.doors[cell], v.doors, v.grewAt = door, append(v.doors, door), vs.now
	v.measure()
}

// innerSide is the side of a door with less sky. A door counts only if it has one.
func (vs *villages) innerSide(cell geom.BlockPos) (side geom.Face, counts bool) {
	w := vs.level.World
	side = geom.East
	if w.Block(cell).HasBit(1) {
		side = geom.South
	}
	sky := func(toward geom.Face) (cells int) {
		for steps := 1; steps <= 5; steps++ {
			if w.SkyLight(cell.Toward(toward, steps)) == chunk.MaxLight {
				cells++
			}
		}
		return cells
	}
	ahead, behind := sky(side), sky(side.Opposite())
	if behind < ahead {
		side = side.Opposite()
	}
	return side, ahead != behind && path.IsWoodenDoor(w.Block(cell))
}
