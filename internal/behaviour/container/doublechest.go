package container

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

// chestFits lets chests stand in pairs, and in no larger group.
func chestFits(s *behaviour.Set, pl *behaviour.Placing) bool {
	id := pl.State.ID()
	sides := chestSides(s, pl.Pos, id)
	return len(sides) == 0 || len(sides) == 1 && len(chestSides(s, pl.Pos.Side(sides[0]), id)) == 0
}

func chestSides(s *behaviour.Set, pos geom.BlockPos, id block.ID) (sides []geom.Face) {
	for _, side := range geom.Horizontals {
		if s.Beside(pos, side).Is(id) {
			sides = append(sides, side)
		}
	}
	return sides
}

// putChest turns a new pair to the player, unless the player faces along it.
func putChest(s *behaviour.Set, pl *behaviour.Placing) {
	s.World.SetBlock(pl.Pos, pl.State)
	front := geom.Face(pl.State.Meta())
	for _, side := range chestSides(s, pl.Pos, pl.State.ID()) {
		if side == front.Left() || side == front.Right() {
			s.World.SetBlock(pl.Pos.Side(side), pl.State)
			s.World.SetBlock(pl.Pos, pl.State)
		}
	}
}

// alignChests turns a new pair away from a wall, or else as the older chest
// faces, or else south or east.
func alignChests(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	for _, side := range chestSides(s, pos, state.ID()) {
		other, front := pos.Side(side), geom.South
		if side == geom.North || side == geom.South {
			front = geom.East
		}
		if geom.Face(s.World.Block(other).Meta()) == front.Opposite() {
			front = front.Opposite()
		}
		blocked := func(side geom.Face) bool {
			return s.Beside(pos, side).Kind().OpaqueCube || s.Beside(other, side).Kind().OpaqueCube
		}
		if blocked(front) && !blocked(front.Opposite()) {
			front = front.Opposite()
		}
		s.World.SetBlock(pos, state.WithMeta(int(front)))
		s.World.SetBlock(other, state.WithMeta(int(front)))
	}
}
