package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

func defineTripwireHook(t *behaviour.Table) {
	row := switchRow()
	row.Placed = func(s *behaviour.Set, _ *entity.Player, pos geom.BlockPos, _ item.Stack) {
		survey{pos: pos, hook: s.World.Block(pos), byHand: true}.run(s)
	}
	row.ScheduledTick = func(s *behaviour.Set, pos geom.BlockPos, hook block.State) {
		survey{pos: pos, hook: hook}.run(s)
	}
	row.NeighbourChanged = func(s *behaviour.Set, pos geom.BlockPos, hook block.State, by block.ID) {
		if by != block.TripwireHook {
			s.CheckSupport(pos, hook)
		}
	}
	row.Removed = func(s *behaviour.Set, pos geom.BlockPos, hook block.State) {
		if hook.HasBit(attachedBit | switchedOnBit) {
			survey{pos: pos, hook: hook, removed: true}.run(s)
		}
		removeSwitch(s, pos, hook)
	}
	t.Define(block.TripwireHook, row)
}

func isHookFixedTo(state block.State, side geom.Face) bool {
	return state.Is(block.TripwireHook) && state.Anchor() == side
}

// survey is a hook's look along its line, after which it sets both hooks and the string.
type survey struct {
	pos             geom.BlockPos
	hook            block.State
	byHand, removed bool
	reporter        int // steps to the string that has asked for it, or 0
	reported        block.State
}

// line is what a survey finds.
type line struct {
	farHook      int // steps to it, or 0
	cells        [maxTripwire + 1]block.State
	attached, on bool
}

func (v survey) run(s *behaviour.Set) {
	ahead := v.hook.Anchor().Opposite()
	if !v.removed && !v.seesWholeLine(s, ahead) {
		s.World.Schedule(v.pos, block.TripwireHook, tripwirePeriod, 0)
		return
	}
	found := v.walk(s, ahead)
	if found.farHook > 0 {
		far := v.pos.Toward(ahead, found.farHook)
		hook := found.set(s, far)
		notifyBase(s, far, hook)
		v.sound(s, far, &found)
	}
	v.sound(s, v.pos, &found)
	// Vanilla would write a hook or a string that has just dropped as an item back.
	if !v.removed && s.World.Block(v.pos).Is(block.TripwireHook) {
		found.set(s, v.pos)
		if !v.byHand {
			notifyBase(s, v.pos, v.hook)
		}
	}
	if found.attached == v.hook.HasBit(attachedBit) {
		return
	}
	for steps := 1; steps < found.farHook; steps++ {
		pos, seen := v.pos.Toward(ahead, steps), found.cells[steps]
		if seen.Is(block.Tripwire) && s.World.Block(pos).Is(block.Tripwire) {
			s.World.SetBlock(pos, seen.WithBit(attachedBit, found.attached))
		}
	}
}

// seesWholeLine reports false if the string runs on into a chunk that is not loaded.
func (v survey) seesWholeLine(s *behaviour.Set, ahead geom.Face) bool {
	steps := 1
	for steps < maxTripwire && s.World.Block(v.pos.Toward(ahead, steps)).Is(block.Tripwire) {
		steps++
	}
	return s.World.Column(v.pos.Toward(ahead, steps).Chunk()) != nil
}

func (v survey) walk(s *behaviour.Set, ahead geom.Face) (found line) {
	suspended, whole, pressed := isSuspended(s, v.pos), !v.removed, false
	for steps := 1; steps <= maxTripwire; steps++ {
		cell := s.World.Block(v.pos.Toward(ahead, steps))
		if isHookFixedTo(cell, ahead) {
			found.farHook = steps
		}
		if cell.Is(block.TripwireHook) {
			break
		}
		if steps == v.reporter {
			cell = v.reported
			whole = whole && !cell.HasBit(disarmedBit)
			s.World.Schedule(v.pos, block.TripwireHook, tripwirePeriod, 0)
		}
		found.cells[steps] = cell
		whole = whole && cell.Is(block.Tripwire) && cell.HasBit(suspendedBit) == suspended
		pressed = pressed || cell.HasBit(pressedBit) && !cell.HasBit(disarmedBit)
	}
	found.attached = whole && found.farHook > 1
	found.on = found.attached && pressed
	return found
}

// set gives a hook the line's bits, and returns it.
func (l *line) set(s *behaviour.Set, pos geom.BlockPos) block.State {
	hook := s.World.Block(pos).WithBit(attachedBit, l.attached).WithBit(switchedOnBit, l.on)
	s.World.SetBlock(pos, hook)
	return hook
}

// sound goes by the surveying hook's old bits, at either end.
func (v survey) sound(s *behaviour.Set, pos geom.BlockPos, found *line) {
	sound := entity.Sound{Name: "random.click", At: nearFloor(pos), Volume: 0.4}
	wasOn, wasAttached := v.hook.HasBit(switchedOnBit), v.hook.HasBit(attachedBit)
	switch {
	case found.on && !wasOn:
		sound.Pitch = 0.6
	case !found.on && wasOn:
		sound.Pitch = 0.5
	case found.attached && !wasAttached:
		sound.Pitch = 0.7
	case !found.attached && wasAttached:
		sound.Name, sound.Pitch = "random.bowhit", 1.2/s.Jitter(0.9, 0.2)
	default:
		return
	}
	s.Level.PlaySound(sound)
}
