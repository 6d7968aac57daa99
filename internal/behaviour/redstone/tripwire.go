package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// The bits of string. A hook has attachedBit too.
const (
	pressedBit   = 1
	suspendedBit = 2
	attachedBit  = 4
	disarmedBit  = 8
)

const (
	maxTripwire    = 41 // cells from one hook to the other
	tripwirePeriod = 10
	stringHeight   = 0.15625
)

func defineTripwire(t *behaviour.Table) {
	t.Define(block.Tripwire, behaviour.Block{
		Added: layString, NeighbourChanged: updateString, BeforeHarvest: disarmString,
		Removed: func(s *behaviour.Set, pos geom.BlockPos, state block.State) {
			report(s, pos, state.WithBit(pressedBit, true))
		},
		Touched: func(s *behaviour.Set, pos geom.BlockPos, state block.State, _ *entity.Entity) {
			if !state.HasBit(pressedBit) {
				measureString(s, pos, state)
			}
		},
		ScheduledTick: func(s *behaviour.Set, pos geom.BlockPos, state block.State) {
			if state.HasBit(pressedBit) {
				measureString(s, pos, state)
			}
		},
	})
}

func isSuspended(s *behaviour.Set, pos geom.BlockPos) bool {
	return !s.Beside(pos, geom.Down).Variant().SolidTop
}

func layString(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	state = state.WithBit(suspendedBit, isSuspended(s, pos))
	s.World.SetBlock(pos, state)
	report(s, pos, state)
}

func updateString(s *behaviour.Set, pos geom.BlockPos, state block.State, _ block.ID) {
	if state.HasBit(suspendedBit) != isSuspended(s, pos) {
		s.PopOff(pos, state)
	}
}

func disarmString(s *behaviour.Set, p *entity.Player, pos geom.BlockPos, state block.State) {
	if p.Inventory.Held().ID == item.Shears {
		s.World.SetBlockUnseen(pos, state.WithBit(disarmedBit, true))
	}
}

func measureString(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	reach := geom.Box{Max: geom.Vec{X: 1, Y: stringHeight, Z: 1}}.Offset(pos.Corner())
	pressed := plate{fullLoad: 1}.load(s, reach) > 0
	next := state.WithBit(pressedBit, pressed)
	if s.World.SetBlock(pos, next) {
		report(s, pos, next)
	}
	if pressed {
		s.World.Schedule(pos, block.Tripwire, tripwirePeriod, 0)
	}
}

// report has the hooks to the south and the west survey. Those at the other ends learn of it from them.
func report(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	for _, side := range [...]geom.Face{geom.South, geom.West} {
		steps := 1
		for steps < maxTripwire && s.World.Block(pos.Toward(side, steps)).Is(block.Tripwire) {
			steps++
		}
		end := pos.Toward(side, steps)
		hook := s.World.Block(end)
		if isHookFixedTo(hook, side) {
			survey{pos: end, hook: hook, reporter: steps, reported: state}.run(s)
		}
	}
}
