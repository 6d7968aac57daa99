package layer

import "mc47/internal/world/gen/biome"

const noRiver = -1

// river runs between odd tags, even tags and the sea.
func river(c *cell) int32 {
	for _, other := range c.neighbours() {
		if other&1 != c.value&1 || (other == 0) != (c.value == 0) {
			return int32(biome.River)
		}
	}
	return noRiver
}

func (l Layer) withRivers(rivers Layer) Layer {
	return func(w Window) Grid {
		land := l(w)
		for i, value := range rivers(w).Cells {
			if value != noRiver {
				land.Cells[i] = int32(riverThrough(biome.ID(land.Cells[i])))
			}
		}
		return land
	}
}

func riverThrough(id biome.ID) biome.ID {
	switch id {
	case biome.Ocean, biome.DeepOcean:
		return id
	case biome.IcePlains:
		return biome.FrozenRiver
	case biome.MushroomIsland, biome.MushroomIslandShore:
		return biome.MushroomIslandShore
	}
	return biome.River
}
