package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/physics/piston"
)

func definePistonHead(t *behaviour.Table) {
	t.Define(block.PistonHead, behaviour.Block{NeighbourChanged: updateHead, BeforeHarvest: removeBase, Removed: popOffBase})
}

func baseOfHead(pos geom.BlockPos, head block.State) geom.BlockPos {
	return pos.Side(piston.Facing(head).Opposite())
}

func updateHead(s *behaviour.Set, pos geom.BlockPos, head block.State, by block.ID) {
	base := baseOfHead(pos, head)
	if piston.Is(s.World.Block(base)) {
		s.World.Notify(base, by)
	} else if s.Surrounded(pos) {
		s.World.SetBlock(pos, behaviour.Air)
	}
}

func removeBase(s *behaviour.Set, p *entity.Player, pos geom.BlockPos, head block.State) {
	base := baseOfHead(pos, head)
	if piston.Is(s.World.Block(base)) {
		s.RemoveFirstHalf(p, base, s.World.Block(base))
	}
}

func popOffBase(s *behaviour.Set, pos geom.BlockPos, head block.State) {
	base := baseOfHead(pos, head)
	state := s.World.Block(base)
	if piston.Is(state) && state.HasBit(piston.ExtendedBit) {
		s.PopOff(base, state)
	}
}
