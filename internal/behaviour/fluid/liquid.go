package fluid

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

// A liquid's metadata is its level: 0 for a source, up to 7 as it thins out, and
// from 8 on for liquid that falls.
const (
	source    = 0
	falling   = 8
	noLiquid  = -1
	slopeScan = 4 // how many steps beyond its neighbours a liquid looks for a way down
)

// liquid is water or lava. It rests as its still block, and turns into the
// flowing one while a tick is scheduled for it.
type liquid struct {
	flowing, still block.ID
	delay          int // ticks for each step
	thinning       int // levels for each step
}

func (l liquid) rows() (flowing, still behaviour.Block) {
	meetWater := func(s *behaviour.Set, pos geom.BlockPos, state block.State) { harden(s, pos, state) }
	flowing = behaviour.Block{
		Added: l.arrive, NeighbourChanged: behaviour.OnAnyUpdate(meetWater), ScheduledTick: l.flow, RandomTick: l.flow,
	}
	still = behaviour.Block{Added: meetWater, NeighbourChanged: behaviour.OnAnyUpdate(l.stir)}
	return flowing, still
}

func (l liquid) isLava() bool { return l.still == block.Lava }

func (l liquid) levelAt(s *behaviour.Set, pos geom.BlockPos) int {
	state := s.World.Block(pos)
	if state.Is(l.flowing) || state.Is(l.still) {
		return state.Meta()
	}
	return noLiquid
}

func (l liquid) arrive(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if !harden(s, pos, state) {
		s.World.Schedule(pos, l.flowing, l.delayIn(s), 0)
	}
}

func (l liquid) stir(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if !harden(s, pos, state) {
		s.World.SetBlockQuietly(pos, l.flowing.With(state.Meta()))
	}
}

// flow is one step: the cell takes the level that its neighbours give it, and spreads.
func (l liquid) flow(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	level := state.Meta()
	next := l.fedLevel(s, pos, level)
	switch next {
	case level: // spreading stirs it again, so clients see it flow for one more step
		s.World.SetBlockQuietly(pos, l.still.With(level))
	case noLiquid:
		s.World.SetBlock(pos, behaviour.Air)
		level = next
	default:
		s.World.SetBlockQuietly(pos, l.flowing.With(next))
		s.World.Schedule(pos, l.flowing, l.delayOfChange(s, level, next), 0)
		s.World.NotifyNeighbours(pos, l.flowing)
		level = next
	}
	l.spread(s, pos, level)
}

func (l liquid) fedLevel(s *behaviour.Set, pos geom.BlockPos, level int) int {
	if level == source {
		return source
	}
	fed, sources := falling, 0
	for _, side := range geom.Horizontals {
		beside := l.levelAt(s, pos.Side(side))
		if beside == source {
			sources++
		}
		if beside != noLiquid {
			fed = min(fed, l.nextLevel(s, beside))
		}
	}
	below := pos.Side(geom.Down)
	above := l.levelAt(s, pos.Side(geom.Up))
	switch {
	case sources >= 2 && !l.isLava() && (s.World.Block(below).IsSolid() || l.levelAt(s, below) == source):
		return source
	case above != noLiquid:
		return above | falling
	case fed == falling:
		return noLiquid
	}
	return fed
}

// nextLevel is one step on. Liquid that falls feeds its neighbours as a source does.
func (l liquid) nextLevel(s *behaviour.Set, level int) int {
	if level >= falling {
		level = source
	}
	if s.World.Dimension.Evaporates { // lava runs as far as water there
		return level + 1
	}
	return level + l.thinning
}

// delayIn makes lava run faster where there is no sky.
func (l liquid) delayIn(s *behaviour.Set) int {
	if l.isLava() && !s.World.Dimension.Sky {
		return l.delay / 3
	}
	return l.delay
}

// delayOfChange makes lava recede more slowly than it spreads, three times in four.
func (l liquid) delayOfChange(s *behaviour.Set, from, to int) int {
	if l.isLava() && from < to && to < falling && !s.OneIn(4) {
		return 4 * l.delayIn(s)
	}
	return l.delayIn(s)
}

func (l liquid) spread(s *behaviour.Set, pos geom.BlockPos, level int) {
	below := pos.Side(geom.Down)
	switch {
	case l.canEnter(s, below) && l.isLava() && s.World.Block(below).IsWater():
		s.World.SetBlock(below, block.Stone.With(0))
		fizz(s, below)
	case l.canEnter(s, below) && level == noLiquid: // a cell that dries up lets a last drop fall
		l.enter(s, below, falling-1)
	case l.canEnter(s, below):
		l.enter(s, below, level|falling)
	case level == source || level != noLiquid && dams(s.World.Block(below)):
		l.spreadSideways(s, pos, level)
	}
}

// spreadSideways goes only to the sides that are nearest to a way down.
func (l liquid) spreadSideways(s *behaviour.Set, pos geom.BlockPos, level int) {
	next := l.nextLevel(s, level)
	if level >= falling {
		next = 1 // for lava too
	}
	if next >= falling {
		return
	}
	sides := [...]geom.Face{geom.North, geom.South, geom.West, geom.East}
	var distances [len(sides)]int
	around := slope{liquid: l, set: s, origin: pos}
	for i, side := range sides {
		distances[i] = around.distanceToDrop(0, 0, side, slopeScan)
	}
	nearest := slices.Min(distances[:])
	for i, side := range sides {
		if distances[i] == nearest && l.canEnter(s, pos.Side(side)) {
			l.enter(s, pos.Side(side), next)
		}
	}
}

func dams(state block.State) bool {
	return state.Kind().BlocksMovement || state.Is(block.Ladder) || state.Is(block.Reeds) || state.Kind().Material == "portal"
}

func (l liquid) canEnter(s *behaviour.Set, pos geom.BlockPos) bool {
	state := s.World.Block(pos)
	return l.levelAt(s, pos) == noLiquid && !state.IsLava() && !dams(state)
}

// enter washes away what is in a cell. Lava leaves no drops.
func (l liquid) enter(s *behaviour.Set, pos geom.BlockPos, level int) {
	state := s.World.Block(pos)
	switch {
	case state == behaviour.Air:
	case l.isLava():
		fizz(s, pos)
	default:
		s.DropBlock(pos, state, 1)
	}
	s.World.SetBlock(pos, l.flowing.With(level))
}
