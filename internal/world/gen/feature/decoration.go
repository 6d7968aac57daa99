package feature

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/tree"
)

// Decoration is the steps that depend on the biome, with some ores.
func Decoration(ores []biome.Ore) []Step {
	steps := []Step{{"before", func(p *Population) { p.addSpecials(p.biome.Before) }}}
	for _, ore := range ores {
		steps = append(steps, Step{"ores." + ore.Name, func(p *Population) { p.scatterOre(ore) }})
	}
	return slices.Concat(steps, afterOres)
}

var afterOres = []Step{
	{"sand", func(p *Population) { p.discs(p.biome.Sand, disc{block.Sand, 5, 2, isEarth}) }},
	{"clay", func(p *Population) { p.discs(p.biome.Clay, disc{block.Clay, 2, 1, isDirt}) }},
	{"gravel", func(p *Population) { p.discs(p.biome.Gravel, disc{block.Gravel, 4, 2, isEarth}) }},
	{"trees", (*Population).growTrees},
	{"hugeMushrooms", (*Population).growHugeMushrooms},
	{"flowers", (*Population).growFlowers},
	{"grass", func(p *Population) { p.atAnyHeight(p.biome.Grass, p.grassPatch) }},
	{"deadBushes", func(p *Population) { p.atAnyHeight(p.biome.DeadBushes, p.deadBushPatch) }},
	{"lilies", func(p *Population) { p.atAnyHeight(p.biome.Lilies, p.lilyPatch) }},
	{"mushrooms", (*Population).growMushrooms},
	{"reeds", func(p *Population) { p.atAnyHeight(p.biome.Reeds+10, p.reedPatch) }},
	{"pumpkins", func(p *Population) { p.atAnyHeight(p.onceIn(32), p.pumpkinPatch) }},
	{"cacti", func(p *Population) { p.atAnyHeight(p.biome.Cacti, p.cactusPatch) }},
	{"waterSprings", (*Population).waterSprings},
	{"lavaSprings", (*Population).lavaSprings},
	{"after", func(p *Population) { p.addSpecials(p.biome.After) }},
}

// onceIn draws a count that is 1 once in n times, and else 0.
func (p *Population) onceIn(n int) int {
	if p.OneIn(n) {
		return 1
	}
	return 0
}

func (p *Population) growTrees() {
	for range p.biome.Trees + p.onceIn(10) {
		spot := p.spot()
		p.trees.Grow(p.drawTree(p.biome.TreeMix), p.surface(spot))
	}
}

// A chance is a kind of tree that is taken once in some times, or else the next of its mix.
type chance struct {
	kind  tree.Kind
	oneIn int
}

// first draws through the chances, and takes the last kind if none comes up.
func (p *Population) first(last tree.Kind, chances ...chance) tree.Kind {
	for _, c := range chances {
		if p.OneIn(c.oneIn) {
			return c.kind
		}
	}
	return last
}

func (p *Population) drawTree(mix string) tree.Kind {
	switch mix {
	case "plain":
		return p.first(tree.Oak, chance{tree.BigOak, 10})
	case "forest":
		return p.first(tree.Oak, chance{tree.Birch, 5})
	case "birch":
		return tree.Birch
	case "tallBirch":
		return random.Pick(p.Stream, tree.Birch, tree.TallBirch)
	case "spruce":
		return tree.Spruce
	case "swamp":
		return tree.SwampOak
	case "roofed":
		return p.drawTreeOnceIn(3, "forest", tree.DarkOak)
	case "hills":
		return p.drawTreeOnceIn(3, "plain", tree.Spruce)
	case "taiga":
		return p.first(tree.Spruce, chance{tree.Pine, 3})
	case "megaPine":
		if p.OneIn(3) {
			return p.first(tree.GiantPine, chance{tree.GiantSpruce, 13})
		}
		return p.drawTree("taiga")
	case "megaSpruce":
		return p.first(tree.Spruce, chance{tree.GiantSpruce, 3}, chance{tree.Pine, 3})
	case "savanna":
		return p.first(tree.Acacia, chance{tree.Oak, 5})
	case "jungle":
		return p.first(tree.Jungle, chance{tree.BigOak, 10}, chance{tree.Bush, 2}, chance{tree.GiantJungle, 3})
	case "jungleEdge":
		return p.first(tree.Jungle, chance{tree.BigOak, 10}, chance{tree.Bush, 2})
	}
	return tree.Oak
}

func (p *Population) drawTreeOnceIn(n int, mix string, otherwise tree.Kind) tree.Kind {
	if p.OneIn(n) {
		return p.drawTree(mix)
	}
	return otherwise
}

// growHugeMushrooms keeps the first one's colour, as vanilla does.
func (p *Population) growHugeMushrooms() {
	var colour block.ID
	for i := range p.biome.HugeMushrooms {
		foot := p.surface(p.spot())
		if i == 0 {
			colour = p.trees.TossMushroom()
		}
		p.trees.GrowMushroom(colour, foot)
	}
}

func (p *Population) growMushrooms() {
	brown := func(pos geom.BlockPos) { p.mushroomPatch(pos, block.BrownMushroom) }
	red := func(pos geom.BlockPos) { p.mushroomPatch(pos, block.RedMushroom) }
	for range p.biome.Mushrooms {
		if p.OneIn(4) {
			brown(p.surface(p.spot()))
		}
		p.atAnyHeight(p.onceIn(8), red)
	}
	p.atAnyHeight(p.onceIn(4), brown)
	p.atAnyHeight(p.onceIn(8), red)
}
