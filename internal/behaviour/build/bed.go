package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
)

func defineBed(t *behaviour.Table) {
	t.Define(block.Bed, behaviour.Block{
		Fits: bedFits, Put: putBed, NeighbourChanged: behaviour.OnAnyUpdate(checkBed), Activate: goToBed, BeforeHarvest: removeFootOfBed,
	})
}

// putBed updates around the foot before there is a head. If that comes back to the foot, it pops off.
func putBed(s *behaviour.Set, pl *behaviour.Placing) {
	s.World.SetBlock(pl.Pos, pl.State)
	s.World.SetBlock(otherHalfOfBed(pl.Pos, pl.State), pl.State.WithMeta(pl.Rule.SecondMeta(pl.Aim)))
}

func removeFootOfBed(s *behaviour.Set, p *entity.Player, pos geom.BlockPos, state block.State) {
	if state.HasBit(secondHalfBit) {
		s.RemoveFirstHalf(p, otherHalfOfBed(pos, state), state)
	}
}

func otherHalfOfBed(pos geom.BlockPos, state block.State) geom.BlockPos {
	toHead := block.Headings[state.Meta()&3]
	if state.HasBit(secondHalfBit) {
		return pos.Side(toHead.Opposite())
	}
	return pos.Side(toHead)
}

// bedFits is stricter than for other blocks: a bed replaces no liquid.
func bedFits(s *behaviour.Set, pl *behaviour.Placing) bool {
	free := func(pos geom.BlockPos) bool {
		return s.World.Editable(pos) && s.World.Block(pos).Variant().ClickReplaces && s.Anchored(pos, pl.State)
	}
	return free(pl.Pos) && free(otherHalfOfBed(pl.Pos, pl.State))
}

// checkBed asks only for the other half. A placed bed needs no floor.
func checkBed(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if !s.World.Block(otherHalfOfBed(pos, state)).Is(block.Bed) && s.Surrounded(pos) {
		s.PopOff(pos, state)
	}
}
