package layer

import "mc47/internal/world/gen/biome"

// onBiomes makes a rule of one that speaks of biomes.
func onBiomes(r func(c *cell, here biome.ID) biome.ID) rule {
	return func(c *cell) int32 { return int32(r(c, biome.ID(c.value))) }
}

// countNeighbours counts those whose biome matches.
func (c *cell) countNeighbours(matches func(biome.ID) bool) (count int) {
	for _, value := range c.neighbours() {
		if matches(biome.ID(value)) {
			count++
		}
	}
	return count
}

func (c *cell) borders(id biome.ID) bool { return c.isNextTo(int32(id)) }

// kin counts the neighbours of the cell's own family.
func (c *cell) kin() int {
	own := biome.ID(c.value)
	return c.countNeighbours(func(id biome.ID) bool { return related(id, own) })
}

func related(a, b biome.ID) bool { return a == b || a.Biome().Family == b.Biome().Family }

var (
	warmBiomes    = []biome.ID{biome.Desert, biome.Desert, biome.Desert, biome.Savanna, biome.Savanna, biome.Plains}
	oldWarmBiomes = []biome.ID{biome.Desert, biome.Forest, biome.ExtremeHills, biome.Swampland, biome.Plains, biome.Taiga}
)

// chooseBiomes turns climates into biomes.
func chooseBiomes(k key, warmBiomes []biome.ID) rule {
	return onBiomes(func(c *cell, land biome.ID) biome.ID {
		d, isSpecial := c.dice(k), c.value >= special
		switch {
		case land == warm && isSpecial:
			return pick(d, biome.MesaPlateau, biome.MesaPlateauF, biome.MesaPlateauF)
		case land == warm:
			return pick(d, warmBiomes...)
		case land == mild && isSpecial:
			return biome.Jungle
		case land == mild:
			return pick(d, biome.Forest, biome.RoofedForest, biome.ExtremeHills, biome.Plains, biome.BirchForest, biome.Swampland)
		case land == cool && isSpecial:
			return biome.MegaTaiga
		case land == cool:
			return pick(d, biome.Forest, biome.ExtremeHills, biome.Taiga, biome.Plains)
		case land == frozen:
			return pick(d, biome.IcePlains, biome.IcePlains, biome.IcePlains, biome.ColdTaiga)
		}
		return land
	})
}

// edge parts biomes that do not go together.
func edge(c *cell, here biome.ID) biome.ID {
	switch {
	case (here == biome.MesaPlateauF || here == biome.MesaPlateau) && c.kin() < 4:
		return biome.Mesa
	case here == biome.MegaTaiga && c.kin() < 4:
		return biome.Taiga
	case here == biome.Desert && c.borders(biome.IcePlains):
		return biome.ExtremeHillsPlus
	case here != biome.Swampland:
		return here
	case c.borders(biome.Desert) || c.borders(biome.IcePlains) || c.borders(biome.ColdTaiga):
		return biome.Plains
	case c.borders(biome.Jungle):
		return biome.JungleEdge
	}
	return here
}

func sunflowers(k key) rule {
	return onBiomes(func(c *cell, here biome.ID) biome.ID {
		if here == biome.Plains && c.dice(k).oneIn(57) {
			return biome.Plains + biome.Mutated
		}
		return here
	})
}

func shore(c *cell, here biome.ID) biome.ID {
	isCoastal := c.countNeighbours(biome.ID.IsOcean) > 0
	switch {
	case here.IsOcean() || here == biome.Swampland || here == biome.River:
		return here
	case here == biome.MushroomIsland:
		if c.borders(biome.Ocean) {
			return biome.MushroomIslandShore
		}
		return here
	case related(here, biome.Jungle) && c.countNeighbours(suitsJungle) < 4:
		return biome.JungleEdge
	case here == biome.Mesa || here == biome.MesaPlateauF:
		if !isCoastal && c.kin() < 4 {
			return biome.Desert
		}
		return here
	case !isCoastal:
		return here
	case here == biome.ExtremeHills || here == biome.ExtremeHillsEdge || here == biome.ExtremeHillsPlus:
		return biome.StoneBeach
	case here.Biome().Snows:
		return biome.ColdBeach
	}
	return biome.Beach
}

func suitsJungle(id biome.ID) bool {
	return related(id, biome.Jungle) || id == biome.Forest || id == biome.Taiga || id.IsOcean()
}
