package layout

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/loot"
	"mc47/internal/world/gen/structure"
)

// A stronghold leads down from its spiral stair, and has its portal at the end of the longest way.
func stronghold(site structure.Site) []*structure.Piece {
	const radius, depth, fewest = 64, 33, 40
	top := max(site.SeaLevel-20, 2+depth)
	return firstComplete(func() (*maze, bool) {
		m := newMaze(site, radius, top-depth, top, strongholdDoorway)
		m.begin(spiralStair, top+1-spiralStair.height)
		m.grow(strongholdRooms, between(site, 120, 190))
		hasPortal := m.attachFarthest(portalRoom)
		m.attachFarthest(greatLibrary)
		return m, hasPortal && len(m.pieces) >= fewest
	})
}

var (
	bricks = plain(block.StoneBrick)
	// oldBricks are mossy, cracked or full of silverfish here and there.
	oldBricks = sometimes(4, variant(block.StoneBrick, 1),
		sometimes(4, variant(block.StoneBrick, 2), sometimes(16, variant(block.MonsterEgg, 2), bricks)))
	brickSlab = variant(block.StoneSlab, 5)
	ironBars  = plain(block.IronBars)
	bookshelf = plain(block.Bookshelf)

	passage, landing, hall = size{5, 5, 9}, size{5, 5, 5}, size{11, 8, 11}

	spiralStair  = room{name: "spiral stair", size: size{5, 11, 5}, floor: 6, exits: []exit{{2, 0, 4, south}}, draw: drawSpiralStair, weight: 4}
	portalRoom   = room{name: "portal room", size: size{11, 9, 17}, draw: drawPortalRoom}
	greatLibrary = room{name: "library", size: size{13, 10, 15}, draw: drawGreatLibrary}

	strongholdRooms = []room{
		spiralStair,
		{name: "corridor", size: passage, exits: sides(passage, 0, south), draw: drawPassage, weight: 14},
		{name: "corridor", size: passage, exits: sides(passage, 0, east, south, west), draw: drawPassage, weight: 8},
		{name: "corner", size: landing, exits: sides(landing, 0, east), draw: drawLanding, weight: 5},
		{name: "corner", size: landing, exits: sides(landing, 0, west), draw: drawLanding, weight: 5},
		{name: "stairs", size: size{5, 10, 9}, floor: 5, exits: []exit{{2, 0, 8, south}}, draw: drawBrickStairs, weight: 4},
		{name: "altar", size: passage, exits: sides(passage, 0, south), draw: drawAltar, weight: 3, limit: 4},
		{name: "cells", size: size{13, 5, 9}, exits: []exit{{6, 0, 8, south}}, draw: drawCells, weight: 3, limit: 5},
		{name: "fountain", size: hall, exits: sides(hall, 0, east, south, west), draw: drawFountain, weight: 2, limit: 3},
		{name: "hall", size: hall, exits: sides(hall, 0, east, south, west), draw: drawPillaredHall, weight: 3, limit: 5},
		{name: "store", size: hall, exits: sides(hall, 0, east, south, west), draw: drawStore, weight: 2, limit: 3},
		{name: "library", size: size{13, 6, 15}, draw: drawLibrary, weight: 1, limit: 1},
	}
)

// strongholdDoorway is an open arch, a wooden door or a gap in a grate.
func strongholdDoorway(old, next sketch) {
	archway(old, next)
	switch old.random.Intn(5) {
	case 0:
		next.fill(-1, 1, 0, 1, 3, 0, bricks)
		next.set(0, 1, 0, door(block.WoodenDoor, south))
	case 1:
		next.fill(-1, 1, 0, 1, 3, 0, ironBars)
		next.fill(0, 1, 0, 0, 2, 0, air)
	default:
		next.set(-1, 3, 0, facingWith(block.StoneBrickStairs, west, upsideDown))
		next.set(1, 3, 0, facingWith(block.StoneBrickStairs, east, upsideDown))
	}
}

func drawLanding(s sketch) { s.shell(0, oldBricks) }

func drawPassage(s sketch) {
	s.shell(0, oldBricks)
	s.twofold(func(s sketch) {
		s.set(1, 2, 1, sometimes(3, facing(block.Torch, east), nothing))
		s.set(3, 3, 2, sometimes(8, cobweb, nothing))
	})
}

func drawAltar(s sketch) {
	s.shell(0, oldBricks)
	s.fill(3, 1, 2, 3, 1, 6, brickSlab)
	s.fill(3, 1, 3, 3, 1, 5, variant(block.StoneBrick, 3))
	s.set(3, 2, 3, torch)
	s.set(3, 2, 4, chest(loot.StrongholdCorridor, west))
	s.set(3, 2, 5, torch)
}

// drawSpiralStair winds one and a half times round a pillar, half a block a step.
func drawSpiralStair(s sketch) {
	s.shell(0, oldBricks)
	s.fill(2, 1, 2, 2, 9, 2, bricks)
	ring := [...][2]int{{2, 1}, {3, 1}, {3, 2}, {3, 3}, {2, 3}, {1, 3}, {1, 2}, {1, 1}}
	for step := range 12 {
		cell := ring[step%len(ring)]
		s.set(cell[0], 6-step/2, cell[1], [...]paint{bricks, brickSlab}[step%2])
	}
	s.set(3, 8, 2, facing(block.Torch, east))
}

func drawBrickStairs(s sketch) {
	s.shell(0, oldBricks)
	drawFlight(s.reversed(), 5, oldBricks, block.StoneBrickStairs)
}

// drawFlight climbs to the south through a room 5 wide, from y = 0 at z = 1.
func drawFlight(s sketch, rise int, under paint, stairs block.ID) {
	for y := 1; y <= rise; y++ {
		s.fill(1, y, y+2, 3, y, s.length-2, under)
		s.fill(1, y, y+1, 3, y, y+1, facing(stairs, south))
	}
}

var cellsPlan = parse(`
	...|...|... ...|...|... ...|...|...
	...D...D... ...-...-... ...|...|...
	...|...|... ...|...|... ...|...|...
	####...#### ####b.d#### ####...####
	...|...|... ...|...|... ...|...|...
	...D....... ...-....... ...|...|...
	...|...|... ...|...|... ...|...|...`)

// drawCells has four, of which one has been broken open.
func drawCells(s sketch) {
	s.shell(0, oldBricks)
	s.stamp(1, 1, 1, cellsPlan, legend{
		'#': oldBricks, '|': ironBars, 'D': door(block.IronDoor, east),
		'b': facing(block.Torch, east), 'd': facing(block.Torch, west),
	})
	s.twofold(func(s sketch) { s.set(1, 1, 1, sometimes(2, cobweb, nothing)) })
}

func drawFountain(s sketch) {
	s.shell(0, oldBricks)
	s.walls(3, 1, 1, bricks)
	s.inside(4, 1, 1, water)
	s.inside(5, 1, 3, variant(block.StoneBrick, 3))
	s.set(5, 4, 5, torch)
}

func drawPillaredHall(s sketch) {
	s.shell(0, oldBricks)
	s.fourfold(func(s sketch) {
		s.fill(3, 1, 3, 3, 6, 3, bricks)
		s.set(4, 6, 3, facingWith(block.StoneBrickStairs, west, upsideDown))
		s.set(6, 6, 3, facingWith(block.StoneBrickStairs, east, upsideDown))
		s.set(3, 3, 4, facing(block.Torch, south))
	})
}

// drawStore keeps its chest in a loft.
func drawStore(s sketch) {
	s.shell(0, oldBricks)
	s.inside(1, 4, 4, planks)
	s.inside(4, 4, 4, air)
	s.fourfold(func(s sketch) {
		s.fill(3, 1, 3, 3, 3, 3, cobble)
		s.fill(3, 5, 3, 6, 5, 3, fence)
		s.set(3, 6, 3, sometimes(2, torch, nothing))
	})
	s.fill(1, 1, 1, 1, 4, 1, facing(block.Ladder, east))
	s.set(9, 5, 8, chest(loot.StrongholdStore, west))
}

func drawLibrary(s sketch) {
	s.shell(0, oldBricks)
	s.inside(1, 0, 0, planks)
	s.inside(1, 4, 4, sometimes(9, cobweb, nothing))
	drawWallShelves(s, 1)
	s.twofold(func(s sketch) {
		for z := 3; z <= 11; z += 2 {
			s.fill(3, 1, z, 4, 3, z, bookshelf)
		}
	})
	s.set(6, 1, 13, chest(loot.StrongholdLibrary, north))
}

func drawWallShelves(s sketch, y int) {
	s.twofold(func(s sketch) {
		s.fill(1, y, 1, 1, y+3, 13, bookshelf)
		for z := 1; z <= 13; z += 4 {
			s.fill(1, y, z, 1, y+3, z, planks)
			s.set(2, y+2, z, facing(block.Torch, east))
		}
	})
}

// drawGreatLibrary adds a gallery, with a chandelier and a second chest.
func drawGreatLibrary(s sketch) {
	drawLibrary(s)
	s.inside(1, 5, 5, planks)
	s.inside(4, 4, 5, air)
	s.walls(3, 6, 6, fence)
	drawWallShelves(s, 5)
	s.fill(8, 1, 13, 8, 5, 13, facing(block.Ladder, north))
	s.fill(6, 7, 7, 6, 8, 7, fence)
	s.fill(5, 6, 7, 7, 6, 7, fence)
	s.twofold(func(s sketch) { s.set(5, 7, 7, torch) })
	s.set(6, 6, 1, chest(loot.StrongholdLibrary, south))
}

var portalPlan = parse(`
	..///.. ....... .......
	..###.. ../S/.. .......
	.#####. ..###.. ../#/..
	####### .#####. .#sss#.
	##~~~## .#...#. .e...w.
	##~~~## .#...#. .e...w.
	##~~~## .#...#. .e...w.
	####### .#####. .#nnn#.
	.#####. ....... .......`)

func drawPortalRoom(s sketch) {
	s.shell(0, oldBricks)
	s.stamp(2, 1, 5, portalPlan, legend{
		'#': bricks, '/': facing(block.StoneBrickStairs, south), '~': lava, 'S': spawner("Silverfish"),
		'n': portalFrame(north), 'e': portalFrame(east), 's': portalFrame(south), 'w': portalFrame(west),
	})
	s.twofold(func(s sketch) {
		for z := 2; z <= 14; z += 4 {
			s.fill(1, 1, z, 1, 7, z, bricks)
			s.set(2, 7, z, facingWith(block.StoneBrickStairs, west, upsideDown))
			s.set(2, 4, z, facing(block.Torch, east))
		}
	})
}

// portalFrame faces the opening, or eyes would not light the portal.
func portalFrame(side geom.Face) paint {
	const eye = 4
	return sometimes(10, facingWith(block.EndPortalFrame, side, eye), facing(block.EndPortalFrame, side))
}
