package layer

import "mc47/internal/world/gen/biome"

// Until biomes are chosen, a cell is sea or land of some climate.
const (
	sea = iota
	warm
	mild
	cool
	frozen

	// Multiples of special are added to the land on which rare biomes lie.
	special = 256
)

var allSea [4]int32

// seeds starts the continents, one of them at the origin.
func seeds(k key) Layer {
	return Layer(newGrid).each(func(c *cell) int32 {
		if c.dice(k).oneIn(10) || c.x == 0 && c.z == 0 {
			return warm
		}
		return sea
	})
}

// coast lets land grow into the sea, and the sea eat into land.
func coast(k key) rule {
	return func(c *cell) int32 {
		d := c.diagonals()
		touchesSea := d[0] == sea || d[1] == sea || d[2] == sea || d[3] == sea
		switch {
		case c.value == sea && d != allSea:
			return grownLand(c.dice(k), d)
		case c.value != sea && c.value != frozen && touchesSea && c.dice(k).oneIn(5):
			return sea
		}
		return c.value
	}
}

func grownLand(d *dice, diagonals [4]int32) int32 {
	var candidate int32
	var seen int64
	for _, land := range diagonals {
		if land == sea {
			continue
		}
		seen++
		if d.oneIn(seen) {
			candidate = land
		}
	}
	if d.oneIn(3) || candidate == frozen {
		return candidate
	}
	return sea
}

// fill turns half of the open sea into land.
func fill(k key) rule {
	return func(c *cell) int32 {
		if c.value == sea && c.neighbours() == allSea && c.dice(k).oneIn(2) {
			return warm
		}
		return c.value
	}
}

func climate(k key) rule {
	return func(c *cell) int32 {
		if c.value == sea {
			return sea
		}
		return pick[int32](c.dice(k), frozen, cool, warm, warm, warm, warm)
	}
}

func temper(c *cell) int32 {
	if c.value == warm && (c.isNextTo(cool) || c.isNextTo(frozen)) {
		return mild
	}
	return c.value
}

func thaw(c *cell) int32 {
	if c.value == frozen && (c.isNextTo(warm) || c.isNextTo(mild)) {
		return cool
	}
	return c.value
}

func markSpecial(k key) rule {
	return func(c *cell) int32 {
		d := c.dice(k)
		if c.value != sea && d.oneIn(13) {
			return c.value + special*(1+d.roll(15))
		}
		return c.value
	}
}

func mushroomIslands(k key) rule {
	return func(c *cell) int32 {
		if c.value == sea && c.diagonals() == allSea && c.dice(k).oneIn(100) {
			return int32(biome.MushroomIsland)
		}
		return c.value
	}
}

func deepen(c *cell) int32 {
	if c.value == sea && c.neighbours() == allSea {
		return int32(biome.DeepOcean)
	}
	return c.value
}
