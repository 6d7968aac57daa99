package layout

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/loot"
	"mc47/internal/world/gen/structure"
)

// A mineshaft is tunnels without walls, so that its pieces need no doorways and open into caves.
func mineshaft(site structure.Site) []*structure.Piece {
	const radius, depth = 78, 22
	top := max(site.SeaLevel-between(site, 18, 32), 2+depth)
	m := newMaze(site, radius, top-depth, top, func(_, _ sketch) {})
	m.begin(mineRoom, top-depth+between(site, 4, 12))
	m.grow(mineTunnels, between(site, 70, 180))
	for _, piece := range m.pieces {
		piece.AvoidsLiquid = true
	}
	return m.pieces
}

// A bay is the length of tunnel that one support holds up.
const bay = 5

var (
	mineRoom = room{name: "room", size: size{11, 7, 11}, exits: sides(size{11, 7, 11}, 0, north, east, south, west), draw: drawMineRoom}

	mineTunnels = []room{
		tunnel(2), tunnel(3), tunnel(4),
		{name: "crossing", size: size{5, 5, 5}, exits: sides(size{5, 5, 5}, 0, east, south, west), draw: drawMineCrossing, weight: 7},
		{name: "stairs", size: size{3, 9, 9}, floor: 5, exits: []exit{{1, 0, 8, south}}, draw: drawMineStairsDown, weight: 2},
		{name: "stairs", size: size{3, 9, 9}, exits: []exit{{1, 5, 8, south}}, draw: drawMineStairsUp, weight: 2},
	}

	boardwalk = byRule(structure.InGap, block.Planks.With(0))
	rail      = facing(block.Rail, south)
)

func tunnel(bays int) room {
	length := bays * bay
	exits := []exit{{1, 0, length - 1, south}}
	if bays == 4 {
		exits = append(exits, exit{0, 0, bay, west}, exit{2, 0, 3*bay - 1, east}) // between supports
	}
	return room{name: "corridor", size: size{3, 4, length}, exits: exits, draw: drawTunnel, weight: 8}
}

func drawMineRoom(s sketch) {
	s.layers(0, 0, plain(block.Dirt))
	s.layers(1, 3, air)
	for y := 4; y < s.height; y++ {
		s.inside(y-3, y, y, air)
	}
}

func drawTunnel(s sketch) {
	s.layers(0, 0, boardwalk)
	s.layers(1, 3, air)
	hasRails := s.random.OneIn(3)
	isNest := !hasRails && s.random.OneIn(23)
	if hasRails {
		s.fill(1, 1, 0, 1, 1, s.length-1, sometimes(5, air, rail))
	}
	if isNest {
		s.layers(1, 2, sometimes(3, air, cobweb))
		s.set(1, 1, s.length/2, spawner("CaveSpider"))
	}
	for z := bay / 2; z < s.length; z += bay {
		drawSupport(s, z)
		s.set(0, 1, z-1, sometimes(100, chestCart, nothing))
		s.set(2, 1, z+1, sometimes(100, chestCart, nothing))
	}
}

func drawSupport(s sketch, z int) {
	s.fill(0, 3, z-1, 2, 3, z+1, sometimes(14, cobweb, nothing))
	s.fill(0, 1, z, 0, 2, z, fence)
	s.fill(2, 1, z, 2, 2, z, fence)
	s.fill(0, 3, z, 2, 3, z, planks)
	s.set(1, 3, z-1, sometimes(8, facing(block.Torch, north), nothing))
}

func chestCart(s sketch, pos geom.BlockPos) {
	entity(rail, "MinecartChest", loot.Mineshaft.Saved(s.random)...)(s, pos)
}

func drawMineCrossing(s sketch) {
	s.layers(0, 0, boardwalk)
	s.layers(1, 4, air)
	s.walls(0, 4, 4, planks)
	s.fourfold(func(s sketch) { s.fill(0, 1, 0, 0, 3, 0, planks) })
}

func drawMineStairsUp(s sketch) {
	for z := range s.length {
		floor := min(max(z-1, 0), 5)
		s.fill(0, floor, z, 2, floor, z, boardwalk)
		s.fill(0, floor+1, z, 2, floor+4, z, air)
		if floor == z-1 && floor > 0 {
			s.set(1, floor, z, facing(block.OakStairs, south))
		}
	}
}

func drawMineStairsDown(s sketch) { drawMineStairsUp(s.reversed()) }
