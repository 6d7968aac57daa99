package behaviour

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen"
)

const readyBit = 8 // a sapling's second stage, from which it becomes a tree

// giantTrees are those that a square of four saplings becomes.
var giantTrees = map[gen.TreeKind]gen.TreeKind{gen.Spruce: gen.GiantSpruce, gen.Jungle: gen.GiantJungle, gen.DarkOak: gen.DarkOak}

func (b *Set) installSaplings() {
	row := &b.blocks[block.Sapling]
	row.RandomTick = b.whileSupported(func(pos geom.BlockPos, state block.State) {
		if b.lightOn(pos) >= growingLight && b.oneIn(7) {
			b.advanceSapling(pos, state)
		}
	})
	row.fertilise = func(pos geom.BlockPos, state block.State) bool {
		if b.world.Rand.Float32() < 0.45 {
			b.advanceSapling(pos, state)
		}
		return true
	}
}

func treeOf(sapling block.State) gen.TreeKind {
	return gen.TreeKind(sapling.Valid().Meta() &^ readyBit)
}

func (b *Set) advanceSapling(pos geom.BlockPos, state block.State) {
	if !hasBit(state, readyBit) {
		b.world.SetBlockUnseen(pos, flipBit(state, readyBit))
		return
	}
	kind := treeOf(state)
	if giant, ok := giantTrees[kind]; ok {
		if corner, ok := b.squareOfSaplings(pos, kind); ok {
			b.growTree(corner, giant)
			return
		}
	}
	if kind != gen.DarkOak {
		b.growTree(pos, kind)
	}
}

// squareOfSaplings finds the north-west corner of four that include one.
func (b *Set) squareOfSaplings(pos geom.BlockPos, kind gen.TreeKind) (corner geom.BlockPos, ok bool) {
	for corner := range geom.Cells(pos.Add(-1, 0, -1), pos) {
		count := 0
		for at := range geom.Cells(corner, corner.Add(1, 0, 1)) {
			if state := b.world.Block(at); state.Is(block.Sapling) && treeOf(state) == kind {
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
func (b *Set) growTree(foot geom.BlockPos, kind gen.TreeKind) {
	tree := gen.Tree(kind, b.world.Rand)
	place := func(part gen.TreeBlock) geom.BlockPos { return foot.Add(part.Offset.X, part.Offset.Y, part.Offset.Z) }
	hasRoom := func(part gen.TreeBlock) bool {
		there := b.world.Block(place(part))
		yields := there.Is(block.Sapling) || there.Kind().Replaceable && !there.Kind().Liquid
		return b.world.Editable(place(part)) && (there == air || there.IsLeaves() || part.IsLog() && (yields || there.IsLog()))
	}
	if slices.ContainsFunc(tree, func(part gen.TreeBlock) bool { return part.IsLog() && !hasRoom(part) }) {
		return
	}
	for _, part := range tree {
		if pos := place(part); hasRoom(part) && (part.IsLog() || b.isAir(pos)) {
			rooted := b.world.Block(pos).Is(block.Sapling)
			b.world.SetBlock(pos, part.State)
			if rooted {
				b.world.SetBlock(pos.Side(geom.Down), plainDirt)
			}
		}
	}
}
