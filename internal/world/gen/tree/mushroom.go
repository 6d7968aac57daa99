package tree

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

// TossMushroom draws the block of a huge mushroom.
func (g *Grower) TossMushroom() block.ID {
	if g.Heads() {
		return block.BrownMushroomBlock
	}
	return block.RedMushroomBlock
}

// GrowMushroom tries a huge mushroom of either block, and reports whether it had room.
func (g *Grower) GrowMushroom(id block.ID, foot geom.BlockPos) bool {
	const stem = 10
	t := tree{g, wood{log: id.With(stem)}, foot}
	height := 4 + t.Intn(3)
	isGround := func(s block.State) bool { return isEarth(s) || s.Is(block.Mycelium) }
	if !t.fits(height, isGround, isOpen, coneRoom(4, 3)) {
		return false
	}
	if id == block.BrownMushroomBlock {
		t.cap(height, 3, trimmed(3))
	} else {
		for y := height - 3; y < height; y++ {
			t.cap(y, 2, func(dx, dz int) bool { return (abs(dx) == 2) != (abs(dz) == 2) })
		}
		t.cap(height, 1, whole)
	}
	t.trunk(height, isNotFull)
	return true
}

// cap writes a layer whose blocks have skin on top, and where they face outward.
func (t *tree) cap(y, radius int, has outline) {
	const top, east, south = 5, 1, 3
	// outward is -1 or 1 on an edge, which in a trimmed layer begins beside the missing corner.
	outward := func(along, across int) int {
		if abs(along) == radius || radius > 1 && abs(along) == radius-1 && abs(across) == radius {
			return along / abs(along)
		}
		return 0
	}
	for dx := -radius; dx <= radius; dx++ {
		for dz := -radius; dz <= radius; dz++ {
			if has(dx, dz) {
				t.put(t.foot.Add(dx, y, dz), t.log.ID().With(top+east*outward(dx, dz)+south*outward(dz, dx)), isNotFull)
			}
		}
	}
}
