package gen

import "mc47/internal/block"

// A biome says what covers the land and what grows there.
type biome struct {
	id     byte // as in vanilla, whose client takes colours and weather from it
	soil   soil
	snowy  bool
	vines  bool
	trees  []share[TreeKind]    // of the places where a tree could stand
	plants []share[block.State] // of the free ground
}

// A share is a thing and the chance of picking it.
type share[T any] struct {
	thing  T
	chance float64
}

// pick takes a roll from 0 up, and finds nothing if that passes all the chances.
func pick[T any](shares []share[T], roll float64) (thing T, ok bool) {
	for _, s := range shares {
		roll -= s.chance
		if roll < 0 {
			return s.thing, true
		}
	}
	return thing, false
}

// soil is the top block, the few below it, and the few below those.
type soil struct{ top, under, base block.State }

var (
	stone = block.Stone.With(0)
	dirt  = block.Dirt.With(0)
	water = block.Water.With(0)

	turf      = soil{block.Grass.With(0), dirt, stone}
	podzol    = soil{block.Dirt.With(2), dirt, stone}
	mud       = soil{dirt, dirt, stone}
	clay      = soil{block.Clay.With(0), dirt, stone}
	sand      = soil{block.Sand.With(0), block.Sand.With(0), block.Sandstone.With(0)}
	sandstone = soil{sand.base, sand.base, sand.base}
	redSand   = soil{block.Sand.With(1), terracotta, terracotta}
	bareClay  = soil{terracotta, terracotta, terracotta}
	gravel    = soil{block.Gravel.With(0), stone, stone}
	rock      = soil{stone, stone, stone}
	snowfield = soil{block.Snow.With(0), stone, stone}

	terracotta = block.HardenedClay.With(0)
)

var (
	tallGrass  = block.TallGrass.With(1)
	fern       = block.TallGrass.With(2)
	deadBush   = block.DeadBush.With(0)
	cactus     = block.Cactus.With(0)
	pumpkin    = block.Pumpkin.With(0)
	melon      = block.MelonBlock.With(0)
	dandelion  = block.YellowFlower.With(0)
	poppy      = block.RedFlower.With(0)
	blueOrchid = block.RedFlower.With(1)
	allium     = block.RedFlower.With(2)
	azureBluet = block.RedFlower.With(3)
	redTulip   = block.RedFlower.With(4)
	pinkTulip  = block.RedFlower.With(7)
	oxeyeDaisy = block.RedFlower.With(8)
	sunflower  = block.DoublePlant.With(0)
	lilac      = block.DoublePlant.With(1)
	highGrass  = block.DoublePlant.With(2)
	largeFern  = block.DoublePlant.With(3)
	roseBush   = block.DoublePlant.With(4)
	peony      = block.DoublePlant.With(5)
)

type (
	trees  = []share[TreeKind]
	plants = []share[block.State]
)

var (
	ocean        = biome{id: 0, soil: sand}
	deepOcean    = biome{id: 24, soil: gravel}
	river        = biome{id: 7, soil: turf, plants: plants{{tallGrass, 0.1}}}
	frozenRiver  = biome{id: 11, soil: turf, snowy: true}
	beach        = biome{id: 16, soil: sand}
	coldBeach    = biome{id: 26, soil: sand, snowy: true}
	iceMountains = biome{id: 13, soil: snowfield, snowy: true}
	icePlains    = biome{id: 12, soil: turf, snowy: true, trees: trees{{Spruce, 0.01}}}
	desert       = biome{id: 2, soil: sand, plants: plants{{cactus, 0.006}, {deadBush, 0.006}}}
	mesa         = biome{id: 37, soil: redSand, plants: plants{{cactus, 0.003}, {deadBush, 0.015}}}

	plains = biome{
		id: 1, soil: turf, trees: trees{{Oak, 0.008}},
		plants: plants{{dandelion, 0.008}, {poppy, 0.006}, {azureBluet, 0.004}, {oxeyeDaisy, 0.004}, {pumpkin, 0.0002}, {highGrass, 0.015}, {tallGrass, 0.2}},
	}
	sunflowerPlains = biome{
		id: 129, soil: turf,
		plants: plants{{sunflower, 0.06}, {dandelion, 0.01}, {tallGrass, 0.2}},
	}
	forest = biome{
		id: 4, soil: turf, trees: trees{{Oak, 0.5}, {Birch, 0.12}},
		plants: plants{{poppy, 0.005}, {dandelion, 0.005}, {roseBush, 0.002}, {lilac, 0.002}, {tallGrass, 0.08}},
	}
	flowerForest = biome{
		id: 132, soil: turf, trees: trees{{Oak, 0.15}, {Birch, 0.07}},
		plants: plants{{allium, 0.03}, {redTulip, 0.03}, {pinkTulip, 0.03}, {oxeyeDaisy, 0.03}, {peony, 0.01}, {lilac, 0.01}, {tallGrass, 0.06}},
	}
	birchForest = biome{
		id: 27, soil: turf, trees: trees{{Birch, 0.6}},
		plants: plants{{dandelion, 0.006}, {peony, 0.003}, {tallGrass, 0.1}},
	}
	roofedForest = biome{
		id: 29, soil: turf, trees: trees{{DarkOak, 0.65}, {Oak, 0.15}},
		plants: plants{{roseBush, 0.003}, {tallGrass, 0.06}},
	}
	taiga = biome{
		id: 5, soil: turf, trees: trees{{Spruce, 0.5}},
		plants: plants{{largeFern, 0.01}, {fern, 0.07}, {tallGrass, 0.03}},
	}
	megaTaiga = biome{
		id: 32, soil: podzol, trees: trees{{GiantSpruce, 0.17}, {Spruce, 0.25}},
		plants: plants{{block.BrownMushroom.With(0), 0.006}, {block.RedMushroom.With(0), 0.003}, {largeFern, 0.02}, {fern, 0.12}},
	}
	coldTaiga = biome{
		id: 30, soil: turf, snowy: true, trees: trees{{Spruce, 0.4}},
		plants: plants{{fern, 0.02}},
	}
	extremeHills = biome{
		id: 3, soil: turf, trees: trees{{Spruce, 0.08}},
		plants: plants{{azureBluet, 0.004}, {tallGrass, 0.06}},
	}
	savanna = biome{
		id: 35, soil: turf, trees: trees{{Acacia, 0.06}, {Oak, 0.008}},
		plants: plants{{highGrass, 0.03}, {tallGrass, 0.3}},
	}
	jungle = biome{
		id: 21, soil: turf, vines: true, trees: trees{{GiantJungle, 0.13}, {Jungle, 0.35}, {bush, 0.45}},
		plants: plants{{melon, 0.003}, {fern, 0.1}, {tallGrass, 0.25}},
	}
	swamp = biome{
		id: 6, soil: turf, vines: true, trees: trees{{swampOak, 0.25}},
		plants: plants{{blueOrchid, 0.012}, {tallGrass, 0.1}},
	}
)
