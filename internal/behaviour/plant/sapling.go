package plant

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/tree"
)

const readyBit = 8 // a sapling's second stage, from which it becomes a tree

// The metadata of the saplings.
const (
	oakSapling = iota
	spruceSapling
	birchSapling
	jungleSapling
	acaciaSapling
	darkOakSapling
)

// What a sapling becomes alone, and in a square of four. Each draws from its list.
var (
	loneTrees = map[int][]tree.Kind{
		oakSapling:    append(slices.Repeat([]tree.Kind{tree.Oak}, 9), tree.BigOak),
		spruceSapling: {tree.Spruce},
		birchSapling:  {tree.Birch},
		jungleSapling: {tree.PlantedJungle},
		acaciaSapling: {tree.Acacia},
	}
	giantTrees = map[int][]tree.Kind{
		spruceSapling:  {tree.GiantPine, tree.GiantSpruce},
		jungleSapling:  {tree.GiantJungle},
		darkOakSapling: {tree.DarkOak},
	}
)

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

func speciesOf(sapling block.State) int { return sapling.Valid().Meta() &^ readyBit }

func advanceSapling(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if !state.HasBit(readyBit) {
		s.World.SetBlockUnseen(pos, state.FlipBit(readyBit))
		return
	}
	species := speciesOf(state)
	kinds, saplings := giantTrees[species], squareOfSaplings(s, pos, species)
	if kinds == nil || saplings == nil {
		kinds, saplings = loneTrees[species], []geom.BlockPos{pos}
	}
	if kinds != nil {
		growFrom(s, saplings, func(g *tree.Grower) bool { return g.Grow(kinds[g.Intn(len(kinds))], saplings[0]) })
	}
}

// squareOfSaplings finds four that include one, and lists the north-western first.
func squareOfSaplings(s *behaviour.Set, pos geom.BlockPos, species int) []geom.BlockPos {
	isOther := func(at geom.BlockPos) bool {
		state := s.World.Block(at)
		return !state.Is(block.Sapling) || speciesOf(state) != species
	}
	for _, corner := range []geom.BlockPos{pos, pos.Add(0, 0, -1), pos.Add(-1, 0, 0), pos.Add(-1, 0, -1)} {
		square := slices.Collect(geom.Cells(corner, corner.Add(1, 0, 1)))
		if !slices.ContainsFunc(square, isOther) {
			return square
		}
	}
	return nil
}
