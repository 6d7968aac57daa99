package client

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/physics/piston"
)

// movingBlock is one that the client animates by itself, from a piston's S24.
type movingBlock struct {
	piston.Moving
	pos geom.BlockPos
}

// MayMove reports whether a piston may take a block from a cell to another.
func (w *World) MayMove(from, to geom.BlockPos) bool {
	return w.Space.Border.Holds(from) && holdsHeight(from) && holdsHeight(to)
}

// MovingBox is the box of the moving block in a cell, if it has one.
func (w *World) MovingBox(pos geom.BlockPos) (geom.Box, bool) {
	m := w.movingAt[pos]
	if m == nil {
		return geom.Box{}, false
	}
	return m.Obstacle(w, pos)
}

// stroke acts out a block event, if it is a piston's. No block is updated by that:
// the server sends what follows from it.
func (w *World) stroke(event *packet.BlockAction) {
	base := w.Block(event.Pos)
	if !piston.Is(base) {
		return
	}
	facing := piston.Facing(base)
	front, beyond := event.Pos.Side(facing), event.Pos.Toward(facing, 2)
	if event.Action == piston.Extend {
		if w.shift(event.Pos, facing, true) {
			w.startMoving(front, piston.Moving{Carried: piston.Part(block.PistonHead, base), Facing: facing, Extending: true})
			w.set(event.Pos, base.WithBit(piston.ExtendedBit, true))
		}
		return
	}
	w.land(w.movingAt[front])
	w.startMoving(event.Pos, piston.Moving{Carried: base.WithBit(piston.ExtendedBit, false), Facing: facing})
	pushed := w.movingAt[beyond]
	switch {
	case base.Is(block.Piston):
		w.set(front, 0)
	case pushed != nil && pushed.Extending && pushed.Facing == facing:
		w.land(pushed)
	case piston.Movable(w, beyond, facing.Opposite()):
		w.set(front, 0)
		w.shift(event.Pos, facing, false)
	}
}

func (w *World) shift(pos geom.BlockPos, facing geom.Face, pushes bool) bool {
	structure, possible := piston.Gather(w, pos, facing, pushes)
	if !possible {
		return false
	}
	for _, cell := range structure.Broken {
		w.set(cell, 0)
	}
	for _, cell := range slices.Backward(structure.Moved) {
		carried := w.Block(cell)
		w.set(cell, 0)
		w.startMoving(cell.Side(structure.Forward), piston.Moving{Carried: carried, Facing: facing, Extending: pushes})
	}
	return true
}

func (w *World) startMoving(pos geom.BlockPos, moving piston.Moving) {
	w.set(pos, block.PistonExtension.With(int(moving.Facing)))
	m := &movingBlock{moving, pos}
	w.moving, w.movingAt[pos] = append(w.moving, m), m
}

// land does nothing for nil.
func (w *World) land(m *movingBlock) {
	if m != nil {
		delete(w.movingAt, m.pos)
		w.set(m.pos, m.Carried)
	}
}

// tickPistons follows the player's own move and its report, so a shove is reported a tick later.
func (w *World) tickPistons(player *physics.Body) {
	w.moving = slices.DeleteFunc(w.moving, func(m *movingBlock) bool { return w.movingAt[m.pos] != m })
	for _, m := range w.moving {
		lands := m.Arrived()
		shove, shoves := m.Advance(w, m.pos)
		switch {
		case !shoves || player.NoClip || !shove.Box.Overlaps(&player.Box):
		case shove.Launches:
			player.Motion = shove.Launch(player.Motion)
		default:
			player.Move(&w.Space, shove.By)
		}
		if lands {
			w.land(m)
		}
	}
}
