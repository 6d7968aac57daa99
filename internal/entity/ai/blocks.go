package ai

import (
	"mc47/internal/entity/path"
	"mc47/internal/geom"
)

// SeekBlock walks to a block that it wants. A species embeds it in a goal that acts once it has Arrived.
type SeekBlock struct {
	Speed  float64
	Range  int
	Wanted func(geom.BlockPos) bool

	Plain
	Cell    geom.BlockPos
	Arrived bool
	Wait    int // start tests until the next search

	ticks    int // up on the way, and down when there
	patience int
}

func (*SeekBlock) Uses() Uses { return Move | Jump }

func (g *SeekBlock) Start(m *Mob) bool {
	if g.Wait > 0 {
		g.Wait--
		return false
	}
	g.Wait = m.Between(200, 399)
	if !g.search(m.Pos.Block()) {
		return false
	}
	g.ticks, g.patience, g.Arrived = 0, 1200+m.Level.Rand.IntN(m.Between(1200, 2399)), false
	m.Navigator.MoveTo(g.Cell.Side(geom.Up), g.Speed)
	return true
}

func (g *SeekBlock) search(from geom.BlockPos) bool {
	for _, dy := range [...]int{-1, 0, -2} {
		for ring := range g.Range {
			if g.searchRing(from.Add(0, dy, 0), ring) {
				return true
			}
		}
	}
	return false
}

func (g *SeekBlock) searchRing(centre geom.BlockPos, ring int) bool {
	for dx := -ring; dx <= ring; dx++ {
		stride := 2 * ring
		if dx == -ring || dx == ring {
			stride = 1
		}
		for dz := -ring; dz <= ring; dz += stride {
			if g.Wanted(centre.Add(dx, 0, dz)) {
				g.Cell = centre.Add(dx, 0, dz)
				return true
			}
		}
	}
	return false
}

func (g *SeekBlock) Continues(*Mob) bool {
	return g.ticks >= -g.patience && g.ticks <= 1200 && g.Wanted(g.Cell)
}

func (g *SeekBlock) Tick(m *Mob) {
	above := g.Cell.Side(geom.Up)
	g.Arrived = m.Pos.DistSq(above.Centre()) <= 1
	if g.Arrived {
		g.ticks--
		return
	}
	g.ticks++
	if g.ticks%40 == 0 {
		m.Navigator.MoveTo(above, g.Speed)
	}
}

// DoorAhead finds the wooden door that a mob on a path has run into. The cell is usually its upper half.
func (m *Mob) DoorAhead() (geom.BlockPos, bool) {
	if !m.HitWall || !m.Navigator.Busy() || m.Navigator.ShunsDoors {
		return geom.BlockPos{}, false
	}
	nodes, next := m.Navigator.Path()
	for _, node := range nodes[:min(next+2, len(nodes))] {
		door := node.Side(geom.Up)
		if door.Corner().Sub(m.Pos).FlatLenSq() <= 1.5*1.5 && path.IsWoodenDoor(m.Level.World.Block(door)) {
			return door, true
		}
	}
	door := m.Pos.Block().Side(geom.Up)
	return door, path.IsWoodenDoor(m.Level.World.Block(door))
}
