package layout

import (
	"mc47/internal/block"
	"mc47/internal/nbt"
	"mc47/internal/world/gen/loot"
	"mc47/internal/world/gen/structure"
)

var (
	sandstone = plain(block.Sandstone)
	chiselled = variant(block.Sandstone, 1)
	smooth    = variant(block.Sandstone, 2)
	orange    = variant(block.StainedHardenedClay, 1)
	blue      = variant(block.StainedHardenedClay, 11)
)

// A pyramid is a pillared hall under a stepped roof. The mosaic in its floor hides a shaft.
func pyramid(site structure.Site) []*structure.Piece {
	const floor, depth = 64, 14
	whole := size{21, depth + 15, 21}
	s := newSketch(string(site.Kind), frame{site.Chunk.Block(0, floor-depth, 0), south}, whole, site.Random)
	hall := s.raised(depth)
	drawPyramidHall(hall)
	drawCrypt(s, depth)
	hall.stamp(7, 0, 7, mosaic, legend{'o': orange, 'b': blue})
	return alone(site, s)
}

var mosaic = parse(`
	---o---
	-o-o-o-
	--obo--
	oob-boo
	--obo--
	-o-o-o-
	---o---`)

var pyramidGate = parse(`
	S...S S...S C...C ooboo -SCS-
	-...- -...- -...- ----- -----`)

func drawPyramidHall(s sketch) {
	s.layers(-1, -1, footing(block.Sandstone.With(0)))
	s.layers(0, 0, sandstone)
	s.layers(1, 5, air)
	s.walls(1, 1, 4, sandstone)
	s.walls(1, 3, 3, orange)
	for inset := 2; inset <= 10; inset++ {
		s.walls(inset, inset+2, inset+3, sandstone)
		s.inside(inset+1, inset+2, inset+2, air)
	}
	s.set(10, 14, 10, chiselled)
	s.fourfold(func(s sketch) {
		s.stamp(8, 1, 0, pyramidGate, legend{'S': smooth, 'C': chiselled, 'o': orange, 'b': blue})
		s.set(10, 9, 6, air) // lets daylight fall on the mosaic
		s.set(10, 8, 6, air)
		s.fill(6, 1, 6, 6, 7, 6, smooth)
		s.set(6, 3, 6, chiselled)
		s.fill(0, 1, 0, 2, 7, 2, smooth)
		s.fill(0, 6, 0, 2, 6, 2, orange)
		s.fill(1, 8, 1, 1, 10, 1, chiselled)
	})
}

// drawCrypt has a trap right under the shaft, and a chest in each of four niches.
func drawCrypt(s sketch, depth int) {
	s.inside(6, 0, 6, sandstone)
	s.inside(8, 0, depth-1, smooth)
	s.inside(9, 3, depth-1, air)
	s.inside(9, 1, 1, plain(block.TNT))
	s.set(10, 3, 10, plain(block.StonePressurePlate))
	s.fourfold(func(s sketch) {
		s.fill(9, 4, 8, 11, 4, 8, chiselled)
		s.fill(10, 3, 7, 10, 4, 8, air)
		s.set(10, 3, 7, chest(loot.Temple, south))
	})
}

// The ground floor of a jungle temple. The west passage leads over two tripwires
// to a chest. In the east, two blocks shut the vault: a lever that is thrown and
// thrown back has its piston pull one of them aside.
var junglePlan = parse(`
	#####..##### #####..##### ####C..C####
	#.........H# #.........H# #.........H#
	#..........# ...........# #..........#
	#..........# #..........# #..........#
	#...##.....# #...##.....# #...##.....#
	#...##.....# #...##...... #...##.....#
	#>=<##.....# #...D#.....# #..v##.....#
	#...##.....# #...##.....# #...##.....#
	#...##l....# #...##.l..l# #...##.....#
	#...##C#.### #...###C.#C# #...########
	#>=<##e.C### #...D###C.w# #..v########
	#...####.### #...####.### #...########
	#...###...## #...###...## #...########
	#.$.###.$.## #...###...## #...########
	############ ############ ############`)

func jungleTemple(site structure.Site) []*structure.Piece {
	const attached = 4
	s := onMeanGround(site, size{12, 11, 15}, -1)
	s.layers(0, 0, footing(block.MossyCobblestone.With(0)))
	s = s.raised(1)
	stones := sometimes(3, cobble, plain(block.MossyCobblestone))
	carved := variant(block.StoneBrick, 3)
	s.layers(0, 4, stones)
	s.layers(5, 9, air)
	s.stamp(0, 1, 0, junglePlan, legend{
		'#': nothing, 'C': carved, 'H': facing(block.Ladder, west), '$': chest(loot.Temple, north),
		'>': facingWith(block.TripwireHook, east, attached), '<': facingWith(block.TripwireHook, west, attached),
		'=': variant(block.Tripwire, attached), 'D': filled(facing(block.Dispenser, west), loot.Dispenser),
		'v': facing(block.Vine, east), 'l': facing(block.Lever, north),
		'e': facing(block.StickyPiston, east), 'w': facing(block.StickyPiston, west),
	})
	s.set(10, 4, 1, facing(block.Ladder, west))
	drawJungleShrine(s, stones, carved)
	return alone(site, s)
}

// drawJungleShrine is open to all sides, on the temple's roof.
func drawJungleShrine(s sketch, stones, carved paint) {
	s.walls(0, 5, 5, sometimes(4, air, variant(block.CobblestoneWall, 1)))
	s.twofold(func(s sketch) {
		s.fill(0, 5, 0, 0, 6, 0, stones)
		s.fill(11, 5, 0, 11, 6, 0, stones)
		for z := 3; z <= 11; z += 4 {
			s.fill(3, 5, z, 3, 7, z, stones)
		}
	})
	s.inside(3, 8, 8, stones)
	s.walls(2, 7, 7, variant(block.StoneSlab, 3|8))
	s.walls(3, 7, 7, stones)
	s.inside(4, 9, 9, stones)
	s.fill(5, 5, 7, 6, 5, 7, carved)
}

var hutPlan = parse(`
	------- ..ppp.. ..f.f.. ....... ....... ....... .......
	-!---!- .LpppL. .f...f. .f...f. >ppppp< ....... .......
	------- .ppppp. .Lp.pL. .Lp.pL. >ppppp< .>ppp<. ..sss..
	------- .ppppp. .p...p. .p...p. >p...p< .>ppp<. ..sss..
	------- .ppppp. .p.W.p. .f...o. >p...p< .>ppp<. ..sss..
	------- .ppppp. .p...p. .p...p. >p...p< .>ppp<. ..sss..
	------- .ppppp. .pc.Up. .p...p. >p...p< .>ppp<. ..sss..
	-!---!- .LpppL. .LpppL. .LpfpL. >ppppp< .>ppp<. ..sss..
	------- ....... ....... ....... ....... ....... .......`)

func witchHut(site structure.Site) []*structure.Piece {
	const spruce = 1
	s := onMeanGround(site, hutPlan.size(), 1)
	mushroom := nbt.Compound{{Name: "Item", Tag: nbt.String("minecraft:red_mushroom")}, {Name: "Data", Tag: nbt.Int(0)}}
	s.stamp(0, 0, 0, hutPlan, legend{
		'!': footing(block.Log.With(0)), 'L': plain(block.Log), 'p': variant(block.Planks, spruce), 'f': fence,
		'>': facing(block.SpruceStairs, east), '<': facing(block.SpruceStairs, west), 's': variant(block.WoodenSlab, spruce),
		'c': plain(block.CraftingTable), 'U': variant(block.Cauldron, 2), 'o': holding(plain(block.FlowerPot), mushroom),
		'W': entity(air, "Witch", persistent),
	})
	return alone(site, s)
}
