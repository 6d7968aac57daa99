package layer

import "mc47/internal/world/gen/biome"

// tag gives each piece of land a random number. Rivers run where tags meet, and
// a few tags bring rare biomes.
func tag(k key) rule {
	return func(c *cell) int32 {
		if c.value == sea {
			return 0
		}
		return 2 + c.dice(k).roll(299999)
	}
}

// hills varies the biomes within themselves.
func (l Layer) hills(k key, tags Layer) Layer {
	return func(w Window) Grid {
		tagged := tags(w)
		vary := onBiomes(func(c *cell, here biome.ID) biome.ID {
			const mutatedHills, mutatedBiome = 0, 1
			luck := (tagged.At(c.x, c.z) - 2) % 29 // -2 for the sea
			if luck == mutatedBiome && here != biome.Ocean {
				return mutationOr(here, here)
			}
			d := c.dice(k)
			if !d.oneIn(3) && luck != mutatedHills {
				return here
			}
			variant := variantOf(here, d)
			if luck == mutatedHills && variant != here {
				variant = mutationOr(variant, here)
			}
			if c.kin() < 3 {
				return here
			}
			return variant
		})
		return vary.apply(l(w.grown()), w)
	}
}

func mutationOr(id, otherwise biome.ID) biome.ID {
	if id < biome.Mutated && (id + biome.Mutated).Known() {
		return id + biome.Mutated
	}
	return otherwise
}

func variantOf(id biome.ID, d *dice) biome.ID {
	variant, listed := variants[id]
	switch {
	case listed:
		return variant
	case id == biome.Plains:
		return pick(d, biome.ForestHills, biome.Forest, biome.Forest)
	case id == biome.DeepOcean && d.oneIn(3):
		return pick(d, biome.Plains, biome.Forest)
	}
	return id
}

var variants = map[biome.ID]biome.ID{
	biome.Ocean:        biome.DeepOcean,
	biome.Desert:       biome.DesertHills,
	biome.ExtremeHills: biome.ExtremeHillsPlus,
	biome.Forest:       biome.ForestHills,
	biome.Taiga:        biome.TaigaHills,
	biome.IcePlains:    biome.IceMountains,
	biome.Jungle:       biome.JungleHills,
	biome.BirchForest:  biome.BirchForestHills,
	biome.RoofedForest: biome.Plains,
	biome.ColdTaiga:    biome.ColdTaigaHills,
	biome.MegaTaiga:    biome.MegaTaigaHills,
	biome.Savanna:      biome.SavannaPlateau,
	biome.MesaPlateauF: biome.Mesa,
	biome.MesaPlateau:  biome.Mesa,
}
