package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
)

// Pistons do not move, but an extended one from a save breaks as a whole.

const extendedBit = 8

func definePistonHead(t *behaviour.Table) {
	t.Define(block.PistonHead, behaviour.Block{
		Stays: headStays, NeighbourChanged: behaviour.OnAnyUpdate((*behaviour.Set).CheckSupport),
		BeforeHarvest: removeBase, Removed: popOffBase,
	})
}

func headStays(s *behaviour.Set, pos geom.BlockPos, head block.State) bool {
	return isPiston(s.World.Block(baseOfPiston(pos, head)))
}

func removeBase(s *behaviour.Set, p *entity.Player, pos geom.BlockPos, head block.State) {
	base := baseOfPiston(pos, head)
	if isPiston(s.World.Block(base)) {
		s.RemoveFirstHalf(p, base, s.World.Block(base))
	}
}

func popOffBase(s *behaviour.Set, pos geom.BlockPos, head block.State) {
	base := baseOfPiston(pos, head)
	state := s.World.Block(base)
	if isPiston(state) && state.HasBit(extendedBit) {
		s.PopOff(base, state)
	}
}

func isPiston(state block.State) bool { return state.Is(block.Piston) || state.Is(block.StickyPiston) }

func baseOfPiston(pos geom.BlockPos, head block.State) geom.BlockPos {
	return pos.Side(geom.Face(head.Valid().Meta() & 7).Opposite())
}
