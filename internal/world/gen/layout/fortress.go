package layout

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/loot"
	"mc47/internal/world/gen/structure"
)

// The wings of a fortress.
const (
	bridges wing = iota
	keep
)

// A fortress is a net of open bridges, from which gates lead into closed corridors.
// Every one has blazes and nether wart, without which there is no way to the End or to potions.
func fortress(site structure.Site) []*structure.Piece {
	const radius, bottom, top, bridgesFirst, fewest = 106, 48, 78, 30, 60
	pieces := firstComplete(func() (*maze, bool) {
		m := newMaze(site, radius, bottom, top, archway)
		m.begin(crossing, bottom)
		m.grow(bridgeRooms, bridgesFirst)
		m.grow(fortressRooms, between(site, 100, 160))
		isComplete := m.attachFarthest(blazeThrone) && m.attachFarthest(wartGarden) && m.attachFarthest(lavaWell)
		return m, isComplete && len(m.pieces) >= fewest
	})
	for _, upper := range pieces {
		for _, lower := range pieces {
			sparePiers(upper, lower)
		}
	}
	return pieces
}

// sparePiers removes those that would go down through another piece. They start in a piece's lowest layer.
func sparePiers(upper, lower *structure.Piece) {
	if lower.Box.Max.Y >= upper.Box.Min.Y {
		return
	}
	over := lower.Box
	over.Max.Y = upper.Box.Min.Y
	over = over.Intersection(upper.Box)
	for pos := range geom.Cells(over.Min, over.Max) {
		upper.Set(pos, 0)
	}
}

// deck is the y of a bridge's floor, above its arches.
const deck = 3

var (
	netherBrick = plain(block.NetherBrick)
	netherFence = plain(block.NetherBrickFence)
	pier        = footing(block.NetherBrick.With(0))

	plaza, span, gallery, turret = size{11, 9, 11}, size{5, 8, 19}, size{5, 6, 11}, size{5, 6, 5}

	crossing    = room{name: "crossing", size: plaza, floor: deck, exits: sides(plaza, deck, north, east, south, west), draw: drawCrossing, weight: 9}
	blazeThrone = room{name: "blaze throne", size: size{9, 11, 11}, floor: deck, draw: drawBlazeThrone, weight: 1, limit: 1}
	wartGarden  = room{name: "wart garden", size: size{13, 9, 13}, floor: 1, draw: drawWartGarden, weight: 1, limit: 1, from: keep}
	lavaWell    = room{name: "lava well", size: size{11, 9, 11}, floor: 1, draw: drawLavaWell, from: keep}

	bridgeRooms = []room{
		crossing,
		{name: "bridge", size: span, floor: deck, exits: sides(span, deck, south), draw: drawBridge, weight: 24},
		{name: "ramp", size: size{5, 14, 11}, floor: deck, exits: []exit{{2, deck + 6, 10, south}}, draw: drawRamp, weight: 5},
	}

	fortressRooms = append([]room{
		blazeThrone, wartGarden,
		{name: "gate", size: size{9, 10, 9}, floor: 1, exits: sides(size{9, 10, 9}, 1, east, south, west), draw: drawGate, weight: 6, limit: 4, to: keep},
		{name: "corridor", size: gallery, floor: 1, exits: sides(gallery, 1, south), draw: drawGallery, weight: 14, from: keep, to: keep},
		{name: "junction", size: turret, floor: 1, exits: sides(turret, 1, east, south, west), draw: drawKeepRoom, weight: 6, from: keep, to: keep},
		{name: "corner", size: turret, floor: 1, exits: sides(turret, 1, east), draw: cornerWithChestAt(1), weight: 4, from: keep, to: keep},
		{name: "corner", size: turret, floor: 1, exits: sides(turret, 1, west), draw: cornerWithChestAt(3), weight: 4, from: keep, to: keep},
		{name: "stairs", size: size{5, 12, 11}, floor: 1, exits: []exit{{2, 7, 10, south}}, draw: drawKeepStairs, weight: 3, from: keep, to: keep},
	}, bridgeRooms...)
)

// drawDeck is an open floor with a parapet, in which doorways make gaps.
func drawDeck(s sketch) {
	s.layers(deck-1, deck, netherBrick)
	s.layers(deck+1, s.height-1, air)
	s.walls(0, deck+1, deck+1, netherBrick)
}

// drawPier stands under the north end of a bridge, and starts an arch.
func drawPier(s sketch) {
	s.fill(1, 0, 0, 3, 0, 1, pier)
	s.fill(0, 1, 0, 4, 1, 2, netherBrick)
	s.fill(0, 1, 3, 4, 1, 3, facingWith(block.NetherBrickStairs, north, upsideDown))
}

func drawBridge(s sketch) {
	drawDeck(s)
	s.twofold(func(s sketch) {
		drawPier(s)
		for z := 0; z < s.length; z += 3 {
			s.set(0, deck+2, z, netherFence)
		}
	})
}

func drawCrossing(s sketch) {
	drawDeck(s)
	s.inside(2, 1, 1, netherBrick)
	s.inside(3, 0, 0, pier)
	s.fourfold(func(s sketch) {
		s.fill(0, deck+2, 0, 0, deck+3, 0, netherBrick)
		s.set(0, deck+4, 0, plain(block.Netherrack))
		s.set(0, deck+5, 0, plain(block.Fire))
	})
}

func drawRamp(s sketch) {
	const rise = 6
	drawDeck(s)
	s.twofold(drawPier)
	for z := range s.length {
		s.fill(0, deck, z, 4, deck+1+min(z, rise), z, netherBrick)
	}
	s.fill(1, deck+1, 1, 3, s.height-1, s.length-2, air)
	drawFlight(s.raised(deck), rise, netherBrick, block.NetherBrickStairs)
}

func drawBlazeThrone(s sketch) {
	drawDeck(s)
	s.inside(2, 1, 1, netherBrick)
	s.inside(3, 0, 0, pier)
	s.fill(0, deck+1, 4, 8, deck+2, 10, netherBrick)
	s.fill(0, deck+3, 4, 8, deck+4, 10, netherFence)
	s.fill(1, deck+3, 4, 7, deck+4, 9, air)
	s.fill(3, deck+1, 3, 5, deck+1, 3, facing(block.NetherBrickStairs, south))
	s.fill(3, deck+2, 4, 5, deck+2, 4, facing(block.NetherBrickStairs, south))
	s.set(4, deck+3, 7, spawner("Blaze"))
}

// drawKeepRoom is a closed room with its floor at y = 1, on a pier at each corner.
func drawKeepRoom(s sketch) {
	s.shell(1, netherBrick)
	s.twofold(func(s sketch) {
		s.set(0, 0, 0, pier)
		s.set(s.width-1, 0, 0, pier)
	})
}

func drawGallery(s sketch) {
	drawKeepRoom(s)
	s.twofold(func(s sketch) {
		for z := 1; z < s.length; z += 2 {
			s.fill(0, 3, z, 0, 4, z, netherFence)
		}
	})
}

func cornerWithChestAt(x int) func(sketch) {
	return func(s sketch) {
		drawKeepRoom(s)
		s.fill(2, 3, 4, 2, 4, 4, netherFence)
		s.set(x, 2, 3, sometimes(3, chest(loot.Fortress, north), nothing))
	}
}

func drawKeepStairs(s sketch) {
	drawKeepRoom(s)
	drawFlight(s.raised(1), 6, netherBrick, block.NetherBrickStairs)
}

// drawTower is a square room with high windows and battlements.
func drawTower(s sketch) {
	drawKeepRoom(s)
	top := s.height - 1
	s.layers(top-1, top-1, netherBrick)
	s.layers(top, top, air)
	s.fourfold(func(s sketch) {
		for x := 0; x < s.width; x += 2 {
			s.set(x, top, 0, netherBrick)
		}
		s.fill(2, 4, 0, 2, 5, 0, netherFence)
		s.fill(s.width-3, 4, 0, s.width-3, 5, 0, netherFence)
	})
}

func drawGate(s sketch) {
	drawTower(s)
	s.fill(3, 5, 0, 5, 6, 0, netherFence)
}

func drawLavaWell(s sketch) {
	drawTower(s)
	s.inside(4, 2, 2, netherBrick)
	s.set(5, 2, 5, lava)
	s.fourfold(func(s sketch) { s.fill(4, 3, 4, 4, 6, 4, netherFence) })
}

func drawWartGarden(s sketch) {
	drawTower(s)
	s.twofold(func(s sketch) {
		s.fill(2, 2, 3, 3, 2, 9, plain(block.SoulSand))
		s.fill(2, 3, 3, 3, 3, 9, sometimes(2, variant(block.NetherWart, 3), variant(block.NetherWart, 1)))
		s.fill(4, 2, 3, 4, 2, 9, facing(block.NetherBrickStairs, west))
	})
}
