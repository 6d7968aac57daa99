package overworld

import (
	"mc47/internal/block"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/noise"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/terrain"
)

const bedrockLayers = 5

var (
	stone      = block.Stone.With(0)
	gravel     = block.Gravel.With(0)
	coarseDirt = block.Dirt.With(1)
	podzol     = block.Dirt.With(2)
)

// A column is one of a chunk's 256, while it gets its surface.
type column struct {
	*bareChunk
	x, z     int // within the chunk
	biome    *biome.Biome
	noise    float64
	depth    int // of the soil
	seaLevel int
	drawnTo  int // the lowest height whose bedrock has been drawn
}

// soil is the top block and those under it.
type soil struct{ top, filler block.State }

// coverSurface turns the top of the stone into soil, and its bottom into bedrock.
func (g *Generator) coverSurface(c *bareChunk) {
	var lastTops [256]block.State
	corner := c.pos.Block(0, 0, 0)
	col := column{bareChunk: c, seaLevel: g.options.SeaLevel}
	for i, id := range c.biomes {
		col.x, col.z, col.biome, col.drawnTo = i&15, i>>4, biome.ID(id).Biome(), chunk.Height
		col.noise = g.soilDepth.Surface(corner.X+col.x, corner.Z+col.z)
		col.depth = int(col.noise/3 + 3 + float64(c.random.Double()*0.25))
		own := col.soil()
		lastTops[id] = own.top
		switch col.biome.Surface {
		case "mesa", "mesaForest", "bryce":
			g.mesa.cover(&col)
		case "swamp":
			col.flood()
			col.cover(own)
		default:
			col.cover(own)
		}
	}
	// Vanilla keeps the top in the biome, where carvers find what the last column left.
	for i, id := range c.biomes {
		c.tops[i] = lastTops[id]
	}
}

func (c *column) soil() soil {
	own, n := soil{c.biome.Top.State(), c.biome.Filler.State()}, c.noise
	surface := c.biome.Surface
	switch {
	case surface == "gravelHills" && (n < -1 || n > 2):
		return soil{gravel, gravel}
	case (surface == "hills" || surface == "gravelHills") && n > 1, surface == "shattered" && n > 1.75:
		return soil{stone, stone}
	case surface == "podzol" && n > 1.75, surface == "shattered" && n > -0.5:
		own.top = coarseDirt
	case surface == "podzol" && n > -0.95:
		own.top = podzol
	}
	return own
}

// mirror is the column with x and z exchanged within the chunk, which vanilla
// uses by mistake.
func (c *column) mirror() (x, z float64) {
	pos := c.pos.Block(c.z, 0, c.x)
	return float64(pos.X), float64(pos.Z)
}

func (c *column) at(y int) *block.State { return &c.volume.Blocks[terrain.Index(c.x, y, c.z)] }

// start is the highest y that the walk down has to look at.
func (c *column) start() int { return max(c.volume.Height, bedrockLayers) - 1 }

// drawDownTo catches up with vanilla, which draws for bedrock at every height.
func (c *column) drawDownTo(y int) *random.Stream {
	c.random.Skip(c.drawnTo-y, bedrockLayers)
	c.drawnTo = y
	return c.random
}

// layBedrock reports whether a cell of the lowest layers has become bedrock.
func (c *column) layBedrock(y int) bool {
	r := c.drawDownTo(y + 1)
	c.drawnTo = y
	if y > r.Intn(bedrockLayers) {
		return false
	}
	c.volume.Set(c.x, y, c.z, block.Bedrock.With(0))
	return true
}

// inOpen is the soil left to lay when the next stone is a crest: one with air above it.
const inOpen = -1

func (c *column) cover(own soil) {
	now, left := own, inOpen
	for y := c.start(); y >= 0; y-- {
		here := c.at(y)
		switch {
		case y < bedrockLayers && c.layBedrock(y):
		case *here == 0:
			left = inOpen
		case left == 0 || *here != stone:
		case left == inOpen:
			*here, left = c.crest(y, own, &now), c.depth
		default:
			*here = now.filler
			left--
			if left == 0 && now.filler.Is(block.Sand) {
				left = c.drawDownTo(y).Intn(4) + max(0, y-63)
				now.filler = terrain.SandstoneOf(now.filler)
			}
		}
	}
}

// crest chooses a crest's block, and the soil from there on.
func (c *column) crest(y int, own soil, now *soil) block.State {
	shore := c.seaLevel - 1
	if c.depth <= 0 {
		*now = soil{0, stone}
	} else if y >= shore-3 && y <= shore+2 {
		*now = own
	}
	switch {
	case y == shore && now.top == 0 && c.biome.Temperature < biome.Freezing:
		return block.Ice.With(0)
	case y == shore && now.top == 0:
		return block.Water.With(0)
	case y >= shore:
		return now.top
	case y < shore-6-c.depth:
		*now = soil{0, stone}
		return gravel
	}
	return now.filler
}

// flood makes a swamp's puddles.
func (c *column) flood() {
	const puddleLevel = 62
	x, z := c.mirror()
	wetness := noise.Meadow.At(x*0.25, z*0.25)
	if wetness <= 0 {
		return
	}
	y := c.start()
	for y > 0 && *c.at(y) == 0 {
		y--
	}
	if y != puddleLevel || *c.at(y) != stone {
		return
	}
	*c.at(y) = block.Water.With(0)
	if wetness < 0.12 {
		c.volume.Set(c.x, y+1, c.z, block.LilyPad.With(0))
	}
}
