package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// upperPlant is the upper half of any two-high plant. The lower half says which.
var upperPlant = block.DoublePlant.With(10)

const upperHalfBit = 8

func defineDoublePlant(t *behaviour.Table) {
	t.Define(block.DoublePlant, behaviour.Block{
		TwoHigh:       true,
		Faces:         behaviour.Upright,
		Fits:          func(s *behaviour.Set, pl *behaviour.Placing) bool { return roomForDoublePlant(s, pl.Pos) },
		Put:           func(s *behaviour.Set, pl *behaviour.Placing) { putDoublePlant(s, pl.Pos, pl.State) },
		Stays:         doublePlantStays,
		RandomTick:    (*behaviour.Set).CheckSupport,
		BeforeHarvest: cutDoublePlant,
		Fertilise:     copyFlower,
	})
}

func roomForDoublePlant(s *behaviour.Set, pos geom.BlockPos) bool {
	return s.Anchored(pos, upperPlant) && s.IsAir(pos.Side(geom.Up)) && s.World.Editable(pos.Side(geom.Up))
}

func putDoublePlant(s *behaviour.Set, pos geom.BlockPos, lower block.State) {
	s.World.SetBlockQuietly(pos, lower)
	s.World.SetBlockQuietly(pos.Side(geom.Up), upperPlant)
	s.World.NotifyNeighbours(pos, block.DoublePlant)
}

func doublePlantStays(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	if state.HasBit(upperHalfBit) {
		return s.Beside(pos, geom.Down).Is(block.DoublePlant)
	}
	return s.Beside(pos, geom.Up).Is(block.DoublePlant) && s.Anchored(pos, state)
}

// cutDoublePlant gives a cut through the upper half the drops of the lower.
func cutDoublePlant(s *behaviour.Set, p *entity.Player, pos geom.BlockPos, state block.State) {
	root := pos.Side(geom.Down)
	lower := s.World.Block(root)
	switch {
	case !state.HasBit(upperHalfBit) || !lower.Is(block.DoublePlant):
	case p.Mode == entity.Creative:
		s.World.SetBlock(root, behaviour.Air)
	case p.Inventory.Held().ID == item.Shears && lower.Variant().Shears != nil:
		s.Yield(root, lower, lower.Variant().Shears, nil, 1)
		s.World.SetBlock(root, behaviour.Air)
	default:
		s.Destroy(root)
	}
}

func copyFlower(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	if state.HasBit(upperHalfBit) {
		state = s.Beside(pos, geom.Down)
	}
	isFlower := state.Is(block.DoublePlant) && state.Meta() != grassMeta+1 && state.Meta() != fernMeta+1
	if isFlower {
		s.DropBlock(pos, state, 1)
	}
	return isFlower
}
