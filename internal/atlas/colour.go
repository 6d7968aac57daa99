package atlas

import (
	"image/color"

	"mc47/internal/block"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen/biome"
)

// A paint is a colour before shading. The first 36 are numbered as on the game's own maps.
type paint uint8

const (
	none    paint = 0
	grass   paint = 1
	foliage paint = 7
	water   paint = 12
)

// The paints that those maps lack.
const (
	dryGrass paint = 36 + iota
	coldGrass
	lushGrass
	dryFoliage
	coldFoliage
	lushFoliage
	paints
)

var rgb = [paints]uint32{
	grass: 0x7FB04A, 2: 0xE3D7A3, 3: 0xC7C7C7, 4: 0xE8541A, 5: 0xA8C4F0, 6: 0xA7A7A7, foliage: 0x3F7F2C,
	8: 0xEEF2F6, 9: 0xA4A8B8, 10: 0x976D4D, 11: 0x8A8A8A, 13: 0x8F7748, 14: 0xF2EEE4, 15: 0xC9743A,
	16: 0xB24CD8, 17: 0x6699D8, 18: 0xD9B545, 19: 0x7FCC19, 20: 0xF27FA5, 21: 0x4C4C4C, 22: 0x999999,
	23: 0x4C7F99, 24: 0x7F3FB2, 25: 0x334CB2, 26: 0x664C33, 27: 0x667F33, 28: 0x994033, 29: 0x191919,
	30: 0xFAEE4D, 31: 0x5CDBD5, 32: 0x4A80FF, 33: 0x00D93A, 34: 0x815631, 35: 0x700200,
	dryGrass: 0xB0AC58, coldGrass: 0x7FA678, lushGrass: 0x5CAE3C,
	dryFoliage: 0x7F8A30, coldFoliage: 0x3C6648, lushFoliage: 0x25801E,
}

// The palette has some shades of each paint, and then water by depth.
const (
	transparent = 0
	shades      = 5
	level       = shades / 2 // the shade of flat land
	firstDepth  = uint8(paints) * shades
	depths      = 24
)

var brightness = [shades]float64{0.68, 0.85, 1, 1.09, 1.18}

func palette() (all color.Palette) {
	const shallow, deep = 0x5C9CD8, 0x1E3C84
	for _, base := range rgb {
		for _, factor := range brightness {
			all = append(all, blend(0, base, factor))
		}
	}
	for depth := range depths {
		all = append(all, blend(shallow, deep, float64(depth)/(depths-1)))
	}
	all[transparent] = color.NRGBA{}
	return all
}

func blend(from, to uint32, share float64) color.NRGBA {
	channel := func(shift int) uint8 {
		return uint8(min(float64(from>>shift&255)*(1-share)+float64(to>>shift&255)*share, 255))
	}
	return color.NRGBA{R: channel(16), G: channel(8), B: channel(0), A: 255}
}

func isLand(index uint8) bool { return index != transparent && index < firstDepth }

// shaded takes the shade of flat land to that of a slope, which rises by so many blocks.
func shaded(index uint8, rise, scale int) uint8 {
	steps := min((max(rise, -rise)+2*scale-1)/(2*scale), level)
	if rise < 0 {
		return index - uint8(steps)
	}
	return index + uint8(steps)
}

func paintOf(state block.State) paint {
	switch {
	case state.Is(block.TallGrass), state.Is(block.DoublePlant), state.Is(block.RedFlower), state.Is(block.YellowFlower):
		return none // they would only speckle the grass
	}
	return paint(state.MapColour())
}

// look returns the palette index and the height of what is seen from above.
func look(column *chunk.Column, x, z int, id biome.ID) (index, height uint8) {
	y := column.Top(x, z, func(s block.State) bool { return paintOf(s) != none }) - 1
	if id == biome.Hell && y == netherRoof {
		y = underRoof(column, x, z)
	}
	if y < 0 {
		return transparent, 0
	}
	p := paintOf(column.Block(x, y, z))
	if p != water {
		return uint8(tinted(p, id.Biome()))*shades + level, uint8(y)
	}
	depth := 0
	for depth < depths-1 && column.Block(x, y-1-depth, z).IsWater() {
		depth++
	}
	return firstDepth + uint8(depth), uint8(y)
}

const netherRoof = 127

// underRoof is the y of a Nether column's highest floor, or of its roof if it is all rock.
func underRoof(column *chunk.Column, x, z int) int {
	for y := netherRoof - 1; y >= 0; y-- {
		if column.Block(x, y+1, z) == 0 && column.Block(x, y, z) != 0 {
			return y
		}
	}
	return netherRoof
}

func tinted(p paint, climate *biome.Biome) paint {
	tints := [...]paint{dryGrass, coldGrass, lushGrass}
	if p == foliage {
		tints = [...]paint{dryFoliage, coldFoliage, lushFoliage}
	}
	switch {
	case p != grass && p != foliage:
		return p
	case climate.Rainfall < 0.1:
		return tints[0]
	case climate.Temperature < 0.35:
		return tints[1]
	case climate.Rainfall > 0.85:
		return tints[2]
	}
	return p
}
