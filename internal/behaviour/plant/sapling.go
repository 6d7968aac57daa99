package plant

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen"
)

const readyBit = 8 // a sapling's second stage, from which it becomes a tree

// giantTrees are those that a square of four saplings becomes.
var giantTrees = map[gen.TreeKind]gen.TreeKind{gen.Spruce: gen.GiantSpruce, gen.Jungle: gen.GiantJungle, gen.DarkOak: gen.DarkOak}

func defineSapling(t *behaviour.Table) {
	t.Define(block.Sapling, behaviour.Block{RandomTick: behaviour.WhileSupported(growSapling), Fertilise: fertiliseSapling})
}

func growSapling(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if s.LightOn(pos) >= growingLight && s.OneIn(7) {
		advanceSapling(s, pos, state)
	}
}

func fertiliseSapling(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	if s.World.Rand.Float32() < 0.45 {
		advanceSapling(s, pos, state)
	}
	return true
}

func treeOf(sapling block.State) gen.TreeKind {
	return gen.TreeKind(sapling.Valid().Meta() &^ readyBit)
}

func advanceSapling(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if !state.HasBit(readyBit) {
		s.World.SetBlockUnseen(pos, state.FlipBit(readyBit))
		return
	}
	kind := treeOf(state)
	giant, ok := giantTrees[kind]
	if ok {
		corner, ok := squareOfSaplings(s, pos, kind)
		if ok {
			growTree(s, corner, giant)
			return
		}
	}
	if kind != gen.DarkOak {
		growTree(s, pos, kind)
	}
}

// squareOfSaplings finds the north-west corner of four that include one.
func squareOfSaplings(s *behaviour.Set, pos geom.BlockPos, kind gen.TreeKind) (corner geom.BlockPos, ok bool) {
	for corner := range geom.Cells(pos.Add(-1, 0, -1), pos) {
		count := 0
		for at := range geom.Cells(corner, corner.Add(1, 0, 1)) {
			state := s.World.Block(at)
			if state.Is(block.Sapling) && treeOf(state) == kind {
				count++
			}
		}
		if count == 4 {
			return corner, true
		}
	}
	return pos, false
}

// growTree does nothing unless all of the wood has room. Leaves go where they can.
func growTree(s *behaviour.Set, foot geom.BlockPos, kind gen.TreeKind) {
	tree := gen.Tree(kind, s.World.Rand)
	place := func(part gen.TreeBlock) geom.BlockPos { return foot.Add(part.Offset.X, part.Offset.Y, part.Offset.Z) }
	hasRoom := func(part gen.TreeBlock) bool {
		there := s.World.Block(place(part))
		yields := there.Is(block.Sapling) || there.Kind().Replaceable && !there.Kind().Liquid
		return s.World.Editable(place(part)) && (there == behaviour.Air || there.IsLeaves() || part.IsLog() && (yields || there.IsLog()))
	}
	if slices.ContainsFunc(tree, func(part gen.TreeBlock) bool { return part.IsLog() && !hasRoom(part) }) {
		return
	}
	for _, part := range tree {
		pos := place(part)
		if hasRoom(part) && (part.IsLog() || s.IsAir(pos)) {
			rooted := s.World.Block(pos).Is(block.Sapling)
			s.World.SetBlock(pos, part.State)
			if rooted {
				s.World.SetBlock(pos.Side(geom.Down), plainDirt)
			}
		}
	}
}
