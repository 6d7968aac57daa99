package layout

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/loot"
	"mc47/internal/world/gen/random"
)

// A style is what a biome's villages are made of.
type style struct {
	wall, post, stone, floor, soil, paving, foundation paint

	roof block.ID // its stairs, or air where roofs are flat
}

func styleOf(id biome.ID) style {
	timber := style{
		wall: planks, post: plain(block.Log), stone: cobble, floor: planks, roof: block.SpruceStairs,
		soil: plain(block.Grass), paving: plain(block.Gravel), foundation: footing(block.Cobblestone.With(0)),
	}
	switch id {
	case biome.Savanna:
		timber.post, timber.roof = plain(block.Log2), block.AcaciaStairs
	case biome.Desert:
		return style{
			wall: sandstone, post: smooth, stone: sandstone, floor: smooth,
			soil: plain(block.Sand), paving: smooth, foundation: footing(block.Sandstone.With(0)),
		}
	}
	return timber
}

func (st style) legend() legend {
	return legend{
		',': st.soil, ':': st.paving, '!': st.foundation, '#': st.stone, '_': st.floor, 'w': st.wall, 'L': st.post,
		'g': plain(block.GlassPane), 'f': fence, '|': ironBars, '~': water, '%': lava, '=': plain(block.StoneSlab),
		'D': door(block.WoodenDoor, south), 'd': door(block.WoodenDoor, north), 'H': facing(block.Ladder, west),
		'i': torch, 'n': facing(block.Torch, north), 's': facing(block.Torch, south),
		'<': facing(block.OakStairs, west), '>': facing(block.OakStairs, east), 'p': plain(block.WoodenPressurePlate),
		'k': bookshelf, 'c': plain(block.CraftingTable), 'C': plain(block.DoubleStoneSlab),
		'F': holding(facing(block.Furnace, north), nil), '$': chest(loot.Blacksmith, north),
		'v': anyVillager, '1': villager(1), '2': villager(2), '3': villager(3), '4': villager(4),
	}
}

func villager(profession int) paint {
	return entity(air, "Villager", nbt.Field{Name: "Profession", Tag: nbt.Int(profession)})
}

func anyVillager(s sketch, pos geom.BlockPos) { villager(s.random.Intn(5))(s, pos) }

// A building faces its road from the north edge of its plan, which starts at the floor.
type building struct {
	name        string
	least, most int // in one village
	plan        blueprint
	roofed      int // how many rows of the plan lie under a roof, eaves included
}

var buildings = []building{
	{"hut", 2, 5, hutOfOne, 7}, {"small house", 2, 4, smallHouse, 7}, {"large house", 0, 3, largeHouse, 9},
	{"butcher", 0, 2, butcher, 7}, {"library", 0, 2, library, 8}, {"church", 0, 1, church, 0}, {"smithy", 0, 1, smithy, 0},
	{"field", 2, 4, smallField, 0}, {"field", 1, 4, largeField, 0},
}

// size has a layer for the foundation, and room for the roof or to cut the land away.
func (b building) size() size {
	whole := b.plan.size()
	whole.height = 1 + max(whole.height+(b.roofed+1)/2, steepest+1)
	return whole
}

func (b building) draw(s sketch, st style) {
	s.layers(0, 0, st.foundation)
	s.layers(1, s.height-1, air)
	letters := st.legend()
	letters['x'], letters['a'], letters['b'] = variant(block.Farmland, 7), anyCrop(s.random), anyCrop(s.random)
	s.stamp(0, 1, 0, b.plan, letters)
	if b.roofed > 0 {
		s.length = b.roofed
		drawRoof(s.raised(1+b.plan.size().height), st)
	}
}

// anyCrop is one kind, unevenly ripe.
func anyCrop(r *random.Stream) paint {
	crop := random.Pick(r, block.Wheat, block.Wheat, block.Carrots, block.Potatoes)
	return func(s sketch, pos geom.BlockPos) { variant(crop, 2+s.random.Intn(6))(s, pos) }
}

// drawRoof has its ridge along the road.
func drawRoof(s sketch, st style) {
	s.inside(1, 0, 0, st.wall)
	if st.roof == block.Air {
		s.walls(1, 1, 1, variant(block.StoneSlab, 1))
		return
	}
	for y := range (s.length + 1) / 2 {
		s.fill(1, y, y, s.width-2, y, s.length-1-y, st.wall)
		if 2*y+1 == s.length {
			s.fill(0, y, y, s.width-1, y, y, st.wall)
			return
		}
		s.twofold(func(s sketch) { s.fill(0, y, y, s.width-1, y, y, facing(st.roof, south)) })
	}
}
