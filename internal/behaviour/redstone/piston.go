package redstone

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/physics/piston"
	"mc47/internal/world"
)

func definePistons(t *behaviour.Table) {
	row := behaviour.Block{
		Added: checkPiston, NeighbourChanged: behaviour.OnAnyUpdate(checkPiston), Event: stroke, ScheduledTick: resumePiston,
		Placed: func(s *behaviour.Set, _ *entity.Player, pos geom.BlockPos, _ item.Stack) {
			checkPiston(s, pos, s.World.Block(pos))
		},
	}
	t.Define(block.Piston, row)
	t.Define(block.StickyPiston, row)
}

// pistonIsFed counts the power around the cell above too, which is quasi-connectivity.
func pistonIsFed(s *behaviour.Set, pos geom.BlockPos, facing geom.Face) bool {
	above := pos.Side(geom.Up)
	for _, side := range geom.Faces {
		if side != facing && s.PowerFrom(pos, side) > 0 || side != geom.Down && s.PowerFrom(above, side) > 0 {
			return true
		}
	}
	return false
}

func checkPiston(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	facing := piston.Facing(state)
	fed, extended := pistonIsFed(s, pos, facing), state.HasBit(piston.ExtendedBit)
	if fed && !extended {
		_, possible := piston.Gather(s.World, pos, facing, true)
		if possible {
			askForStroke(s, pos, state, piston.Extend)
		}
	} else if extended && !fed {
		s.World.SetBlockQuietly(pos, state.FlipBit(piston.ExtendedBit))
		askForStroke(s, pos, state, piston.Retract)
	}
}

func askForStroke(s *behaviour.Set, pos geom.BlockPos, state block.State, action uint8) {
	s.World.AddBlockEvent(world.BlockEvent{Pos: pos, Block: state.ID(), Action: action, Param: uint8(piston.Facing(state))})
}

// resumePiston takes up a stroke that was waiting when its chunk was saved or stopped.
// One that was about to retract counts as retracted already, but still has its head.
func resumePiston(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	front := pos.Side(piston.Facing(state))
	ahead, head := s.World.Block(front), piston.Part(block.PistonHead, state)
	moving := movingBlockAt(s, front)
	if moving != nil {
		ahead = moving.Carried
	}
	if ahead == head && !state.HasBit(piston.ExtendedBit) {
		askForStroke(s, pos, state, piston.Retract)
	} else {
		checkPiston(s, pos, state)
	}
}

// stroke looks at the power again, so a pulse that is over by now does nothing.
func stroke(s *behaviour.Set, event world.BlockEvent) (shown bool) {
	pos, state := event.Pos, s.World.Block(event.Pos)
	if !s.World.Active(pos.Chunk()) { // it could push into what is not loaded
		s.World.Schedule(pos, state.ID(), 0, 0)
		return false
	}
	fed := pistonIsFed(s, pos, piston.Facing(state))
	switch {
	case event.Action == piston.Extend:
		return fed && extend(s, pos, state)
	case fed:
		s.World.SetBlockQuietly(pos, state.WithBit(piston.ExtendedBit, true))
		return false
	}
	retract(s, pos, state)
	return true
}

func extend(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	if !shift(s, pos, state, true) {
		return false
	}
	if s.World.Block(pos).Is(state.ID()) { // vanilla would write back one that has dropped
		s.World.SetBlockQuietly(pos, state.WithBit(piston.ExtendedBit, true))
	}
	s.PlaySound(pos, "tile.piston.out", 0.5, s.Jitter(0.6, 0.25))
	return true
}

func retract(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	facing := piston.Facing(state)
	front := pos.Side(facing)
	head := movingBlockAt(s, front)
	if head != nil {
		head.land()
	}
	if !s.World.Block(pos).Is(state.ID()) { // it has dropped meanwhile
		return
	}
	s.World.SetBlock(pos, piston.Part(block.PistonExtension, state))
	startMoving(s, pos, piston.Moving{Carried: state.ID().With(int(facing)), Facing: facing})
	if state.Is(block.StickyPiston) {
		pull(s, pos, state)
	} else {
		s.World.SetBlock(front, behaviour.Air)
	}
	s.PlaySound(pos, "tile.piston.in", 0.5, s.Jitter(0.6, 0.15))
}

// pull leaves a block behind that is still being pushed, which is what short pulses do.
func pull(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	facing := piston.Facing(state)
	beyond := pos.Toward(facing, 2)
	pushed := movingBlockAt(s, beyond)
	if pushed != nil && pushed.Extending && pushed.Facing == facing {
		pushed.land()
	} else if piston.Movable(s.World, beyond, facing.Opposite()) {
		s.World.SetBlock(pos.Side(facing), behaviour.Air)
		shift(s, pos, state, false)
	}
}

// shift breaks and moves the blocks of a stroke, and reports whether it can.
func shift(s *behaviour.Set, pos geom.BlockPos, state block.State, pushes bool) bool {
	w, facing := s.World, piston.Facing(state)
	structure, possible := piston.Gather(w, pos, facing, pushes)
	if !possible {
		return false
	}
	cells := slices.Concat(structure.Moved, structure.Broken)
	causes := make([]block.ID, len(cells))
	for i, cell := range slices.Backward(cells) {
		taken := w.Block(cell) // only now, since earlier updates may have dropped it
		causes[i] = taken.ID()
		if i >= len(structure.Moved) {
			s.PopOff(cell, taken)
			continue
		}
		w.SetBlock(cell, behaviour.Air)
		to := cell.Side(structure.Forward)
		w.SetBlockUnseen(to, block.PistonExtension.With(int(facing)))
		startMoving(s, to, piston.Moving{Carried: taken, Facing: facing, Extending: pushes})
	}
	front := pos.Side(facing)
	if pushes {
		w.SetBlockUnseen(front, piston.Part(block.PistonExtension, state))
		startMoving(s, front, piston.Moving{Carried: piston.Part(block.PistonHead, state), Facing: facing, Extending: true})
	}
	for i, cause := range causes { // vanilla walks the cells and the causes in opposite orders
		w.NotifyNeighbours(cells[len(cells)-1-i], cause)
	}
	if pushes {
		w.NotifyNeighbours(front, block.PistonHead)
		w.NotifyNeighbours(pos, state.ID())
	}
	return true
}
