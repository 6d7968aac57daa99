package mob

import (
	"mc47/internal/entity/ai"
	"mc47/internal/entity/path"
	"mc47/internal/geom"
	"mc47/internal/world"
)

const (
	doorBreakTicks = 240
	noCracks       = -1
)

// World effects.
const (
	doorBattered = 1010
	doorBroken   = 1012
	blockBroken  = 2001
)

// breakDoor batters the closed door that a mob has run into. It gives way only on hard.
type breakDoor struct {
	door          geom.BlockPos
	ticks, cracks int
}

func (*breakDoor) Uses() ai.Uses { return 0 }

func (g *breakDoor) Start(m *ai.Mob) bool {
	door, found := m.DoorAhead()
	*g = breakDoor{door: door, cracks: noCracks}
	return found && g.closed(m.Level.World)
}

func (g *breakDoor) closed(w *world.World) bool {
	const openBit, upperBit = 4, 8
	state := w.Block(g.door)
	if state.IsDoor() && state.HasBit(upperBit) {
		state = w.Block(g.door.Side(geom.Down))
	}
	return path.IsWoodenDoor(state) && !state.HasBit(openBit)
}

func (g *breakDoor) Continues(m *ai.Mob) bool {
	return g.ticks <= doorBreakTicks && g.closed(m.Level.World) && m.Pos.DistSq(g.door.Corner()) < 2*2
}

func (g *breakDoor) Tick(m *ai.Mob) {
	l := m.Level
	if m.OneIn(20) {
		l.WorldEffect(doorBattered, g.door, 0, nil)
	}
	g.ticks++
	cracks := g.ticks * 10 / doorBreakTicks
	if cracks != g.cracks {
		g.cracks = cracks
		l.Audience.Cracks(&m.Entity, g.door, cracks)
	}
	if g.ticks != doorBreakTicks || l.World.Difficulty != world.Hard {
		return
	}
	wood := l.World.Block(g.door).ID()
	l.World.SetBlock(g.door, 0)
	l.WorldEffect(doorBroken, g.door, 0, nil)
	l.WorldEffect(blockBroken, g.door, int(wood), nil)
}

func (g *breakDoor) Stop(m *ai.Mob) { m.Level.Audience.Cracks(&m.Entity, g.door, noCracks) }
