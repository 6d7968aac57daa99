package tree

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

// growRound is the common tree: a trunk in a crown of four layers.
func (t *tree) growRound(height int, givesWay test) bool {
	if !t.fits(height, IsSoil, isClear, crownRoom(height, 2)) {
		return false
	}
	t.takeRoot(1)
	t.roundCrown(height, 1, givesWay)
	t.trunk(height, givesWay)
	return true
}

func (t *tree) roundCrown(height, topRadius int, givesWay test) {
	for y := height - 3; y <= height; y++ {
		radius := topRadius + (height-y)/2
		ragged := func(dx, dz int) bool { return trimmed(radius)(dx, dz) || !t.OneIn(2) && y < height }
		t.layer(t.up(y), radius, ragged, givesWay)
	}
}

func (t *tree) growSwampOak() bool {
	height := 5 + t.Intn(4)
	for t.World.Block(t.up(-1)).IsWater() {
		t.foot.Y--
	}
	isOpenOrWater := func(s block.State) bool { return isOpen(s) || s.IsWater() }
	room := crownRoom(height, 3)
	aboveFoot := func(y int) int { return either(y == 0, -1, room(y)) }
	if !isOpenOrWater(t.World.Block(t.foot)) || !t.fits(height, isEarth, isOpen, aboveFoot) {
		return false
	}
	t.takeRoot(1)
	t.roundCrown(height, 2, isNotFull)
	t.trunk(height, isOpenOrWater)
	t.hangVines(height)
	return true
}

func either(condition bool, yes, no int) int {
	if condition {
		return yes
	}
	return no
}

func (t *tree) growJungle() bool {
	height := 4 + t.Intn(7) + t.Intn(3)
	if !t.fits(height, IsSoil, isClear, crownRoom(height, 2)) {
		return false
	}
	t.takeRoot(1)
	t.roundCrown(height, 1, isOpenOrWeed)
	for y := range height {
		if t.put(t.up(y), t.log, isOpenOrWeed) && y > 0 {
			t.clingVines(t.up(y), vineSides...)
		}
	}
	t.hangVines(height)
	if t.OneIn(5) && height > 5 {
		t.cocoa(t.up(height-5), 4)
		t.cocoa(t.up(height-4), 3)
	}
	return true
}

func (t *tree) cocoa(log geom.BlockPos, oneIn int) {
	for i, side := range block.Headings {
		if t.OneIn(oneIn) {
			ripeness, towardLog := t.Intn(3), (i+2)%4
			t.World.SetBlock(log.Side(side), block.Cocoa.With(4*ripeness+towardLog))
		}
	}
}

var vineSides = []geom.Face{geom.West, geom.East, geom.North, geom.South}

// vineOn is a vine on one side of a block, which clings to it.
func vineOn(side geom.Face) block.State {
	return block.Vine.With([...]int{geom.West: 8, geom.East: 2, geom.North: 1, geom.South: 4}[side])
}

func (t *tree) clingVines(log geom.BlockPos, sides ...geom.Face) {
	for _, side := range sides {
		if !t.OneIn(3) {
			t.put(log.Side(side), vineOn(side), isAir)
		}
	}
}

func (t *tree) hangVines(height int) {
	for y := height - 3; y <= height; y++ {
		radius := 2 + (height-y)/2
		for pos := range geom.Cells(t.foot.Add(-radius, y, -radius), t.foot.Add(radius, y, radius)) {
			if t.World.Block(pos).IsLeaves() {
				t.hangVinesFrom(pos)
			}
		}
	}
}

func (t *tree) hangVinesFrom(leaves geom.BlockPos) {
	const longest = 5
	for _, side := range vineSides {
		if !t.OneIn(4) {
			continue
		}
		for down := range longest {
			if !t.put(leaves.Side(side).Add(0, -down, 0), vineOn(side), isAir) {
				break
			}
		}
	}
}

func (t *tree) growBush() bool {
	ground := Sink(t.World, t.foot)
	if !isEarth(t.World.Block(ground)) {
		return false
	}
	t.World.SetBlock(ground.Side(geom.Up), t.log)
	for radius := 2; radius >= 0; radius-- {
		ragged := func(dx, dz int) bool { return abs(dx) != radius || abs(dz) != radius || !t.OneIn(2) }
		t.layer(ground.Add(0, 3-radius, 0), radius, ragged, isNotFull)
	}
	return true
}
