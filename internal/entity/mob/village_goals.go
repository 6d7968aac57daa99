package mob

import (
	"math"
	"slices"

	"mc47/internal/entity/ai"
	"mc47/internal/entity/path"
	"mc47/internal/geom"
)

// villageNear is the nearest whose edge is within a margin of a mob, or nil.
func villageNear(m *ai.Mob, margin int) *village {
	return PopulationOf(m.Level).villages.near(m.Pos.Block(), margin)
}

// goIndoors walks through a door at night.
type goIndoors struct {
	ai.Walk
	inside   geom.BlockPos
	beenHere bool
}

func (g *goIndoors) Start(m *ai.Mob) bool {
	const near = 16
	w, here := m.Level.World, m.Pos.Block()
	if !w.Dimension.Sky || w.IsDay() && (!w.Weather.Wet() || w.BiomeAt(here).Rains) || !m.OneIn(50) {
		return false
	}
	village := villageNear(m, 14)
	if village == nil || g.beenHere && g.inside.Corner().Sub(m.Pos).FlatLenSq() < 2*2 {
		return false
	}
	best := village.bestDoor(func(d *villageDoor) float64 {
		distance := cellDistSq(d.cell, here)
		if distance > near*near {
			return distance * 1000
		}
		return float64(d.crowd)
	})
	g.inside, g.beenHere = best.insideCell(), true
	if m.Pos.DistSq(g.inside.Corner()) > near*near {
		m.WalkToSpot(14, 3, standingIn(g.inside).Sub(m.Pos), 1)
	} else {
		m.Navigator.MoveTo(g.inside, 1)
	}
	return true
}

// stayIndoors bars all doors to a mob that is just inside one at night.
type stayIndoors struct{ door *villageDoor }

func (*stayIndoors) Uses() ai.Uses  { return 0 }
func (g *stayIndoors) Tick(*ai.Mob) { g.door.crowd++ }

func (g *stayIndoors) Start(m *ai.Mob) bool {
	if m.Level.World.IsDay() {
		return false
	}
	village, here := villageNear(m, 16), m.Pos.Block()
	if village == nil {
		return false
	}
	door := village.bestDoor(func(d *villageDoor) float64 { return cellDistSq(d.cell, here) })
	if cellDistSq(door.insideCell(), here) >= 1.5*1.5 {
		return false
	}
	g.door, m.Navigator.ThroughDoors, m.Navigator.ShunsDoors = door, false, true
	return true
}

func (g *stayIndoors) Continues(m *ai.Mob) bool {
	return !m.Level.World.IsDay() && !g.door.dropped && g.door.hasInside(m.Pos.Block())
}

func (g *stayIndoors) Stop(m *ai.Mob) {
	g.door, m.Navigator.ThroughDoors, m.Navigator.ShunsDoors = nil, true, false
}

// openDoor opens the door that a mob has run into, and closes it behind.
type openDoor struct {
	cell  geom.BlockPos
	ahead geom.Vec // from the mob to the door, at the start
	left  int
}

func (*openDoor) Uses() ai.Uses            { return 0 }
func (g *openDoor) Continues(*ai.Mob) bool { return g.left > 0 }
func (g *openDoor) Stop(m *ai.Mob)         { g.swing(m, false) }

func (g *openDoor) Start(m *ai.Mob) bool {
	cell, found := m.DoorAhead()
	if found {
		g.cell, g.ahead, g.left = cell, cell.Centre().Sub(m.Pos), 20
		g.swing(m, true)
	}
	return found
}

func (g *openDoor) Tick(m *ai.Mob) {
	g.left--
	way := g.cell.Centre().Sub(m.Pos)
	if float64(way.X*g.ahead.X)+float64(way.Z*g.ahead.Z) < 0 {
		g.left = 0
	}
}

func (g *openDoor) swing(m *ai.Mob, open bool) {
	const openBit, effectOpened, effectClosed = 4, 1003, 1006
	w := m.Level.World
	cell := lowerDoorHalf(w, g.cell)
	lower := w.Block(cell)
	if !path.IsWoodenDoor(lower) || lower.HasBit(openBit) == open {
		return
	}
	w.SetBlockQuietly(cell, lower.WithBit(openBit, open))
	effect := effectClosed
	if open {
		effect = effectOpened
	}
	m.Level.WorldEffect(effect, g.cell, 0, nil)
}

// patrol walks from door to door of a village.
type patrol struct {
	Speed     float64
	NightOnly bool

	ai.Walk
	door    geom.BlockPos
	visited []geom.BlockPos // the latest last
}

func (g *patrol) Start(m *ai.Mob) bool {
	village, here := villageNear(m, 0), m.Pos.Block()
	if village == nil || g.NightOnly && m.Level.World.IsDay() {
		return false
	}
	door := village.bestDoor(func(d *villageDoor) float64 {
		if slices.Contains(g.visited, d.cell) {
			return math.Inf(1)
		}
		return cellDistSq(d.cell, here)
	})
	if door == nil {
		return false
	}
	g.door = door.cell
	return g.plan(m) && m.Navigator.Follow(g.Speed)
}

func (g *patrol) plan(m *ai.Mob) bool {
	habit := m.Navigator.ThroughDoors
	m.Navigator.ThroughDoors = false
	defer func() { m.Navigator.ThroughDoors = habit }()
	_, found := m.Navigator.PlanTo(g.door)
	if found {
		return true
	}
	spot, found := m.SpotAlong(10, 7, g.door.Corner().Sub(m.Pos))
	if found {
		_, found = m.Navigator.PlanTo(spot)
	}
	return found
}

func (g *patrol) Continues(m *ai.Mob) bool {
	reach := float64(m.Width + 4)
	return m.Navigator.Busy() && m.Pos.DistSq(g.door.Corner()) > reach*reach
}

// Stop counts the door as visited, unless a stronger goal has come between.
func (g *patrol) Stop(m *ai.Mob) {
	const remembered = 15
	if g.Continues(m) {
		return
	}
	if len(g.visited) == remembered {
		g.visited = slices.Delete(g.visited, 0, 1)
	}
	g.visited = append(g.visited, g.door)
}
