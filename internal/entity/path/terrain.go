package path

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

// cell is what a block means to a walker. Collision shapes play no part.
type cell uint8

const (
	clearCell cell = iota
	solidCell
	fenceCell // cannot be stepped onto
	waterCell
	lavaCell
	hatchCell // a closed trapdoor
	railCell
	doorCell // whether it is open is in its lower half
)

const (
	openBit      = 4 // of doors, gates and trapdoors
	upperHalfBit = 8
	deepSnow     = 4 // the metadata of five layers
)

var cells = func() (table [1 << 12]cell) {
	for i := range table {
		table[i] = classify(block.State(i))
	}
	return table
}()

func classify(s block.State) cell {
	trapdoor := s.Is(block.Trapdoor) || s.Is(block.IronTrapdoor)
	switch {
	case s.IsWater():
		return waterCell
	case s.IsLava():
		return lavaCell
	case s.IsRail():
		return railCell
	case s.IsDoor():
		return doorCell
	case trapdoor && !s.HasBit(openBit):
		return hatchCell
	case s.IsGate() && s.HasBit(openBit):
		return clearCell
	case trapdoor, s.IsFenceLike():
		return fenceCell
	case s.Is(block.SnowLayer) && s.Meta() >= deepSnow:
		return solidCell
	}
	switch s.ID() {
	case block.StandingSign, block.WallSign, block.StandingBanner, block.WallBanner, block.StonePressurePlate,
		block.WoodenPressurePlate, block.LightWeightedPressurePlate, block.HeavyWeightedPressurePlate:
		return clearCell
	}
	if s.Kind().BlocksMovement {
		return solidCell
	}
	return clearCell
}

func cellOf(s block.State) cell { return cells[int(s)%len(cells)] }

// IsWoodenDoor reports whether the state is half of a door that a mob can open.
func IsWoodenDoor(s block.State) bool { return cellOf(s) == doorCell && !s.Is(block.IronDoor) }

// Passable reports whether a walker's body fits through a cell.
func Passable(blocks block.Source, pos geom.BlockPos) bool {
	state := blocks.Block(pos)
	switch cellOf(state) {
	case solidCell, fenceCell, lavaCell:
		return false
	case doorCell:
		if state.HasBit(upperHalfBit) {
			state = blocks.Block(pos.Side(geom.Down))
		}
		return state.HasBit(openBit)
	}
	return true
}

// room is what a node's cells add up to.
type room uint8

const (
	unknown room = iota
	open
	afloat // usable with nothing underneath
	barred
	fenced    // nor can it be stepped onto
	dangerous // nor can it be dropped onto
)

// roomAt judges a node by the first of its cells that is in the way.
func (w *Walker) roomAt(blocks block.Source, at geom.BlockPos) room {
	found := open
	for x := range w.Width {
		for y := range w.Height {
			for z := range w.Width {
				switch r := w.roomIn(blocks, at.Add(x, y, z)); r {
				case open:
				case afloat:
					found = afloat
				default:
					return r
				}
			}
		}
	}
	return found
}

func (w *Walker) roomIn(blocks block.Source, pos geom.BlockPos) room {
	state := blocks.Block(pos)
	kind := cellOf(state)
	switch {
	case w.Swims && kind == waterCell:
		return afloat
	case w.Swims, kind == solidCell:
		return barred
	case kind == clearCell:
		return open
	case kind == fenceCell, kind == railCell && !w.OnRails:
		return fenced
	case kind == waterCell && w.AvoidsWater, kind == lavaCell && !w.InLava:
		return dangerous
	case kind == waterCell, kind == hatchCell:
		return afloat
	case kind == doorCell && !w.passesDoor(blocks, pos, state):
		return barred
	}
	return open
}

func (w *Walker) passesDoor(blocks block.Source, pos geom.BlockPos, door block.State) bool {
	if IsWoodenDoor(door) && (w.ShunsDoors || w.ThroughDoors) {
		return !w.ShunsDoors
	}
	return Passable(blocks, pos)
}
