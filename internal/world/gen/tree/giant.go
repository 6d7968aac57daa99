package tree

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// rootGiant reports whether a giant has room.
func (t *tree) rootGiant(height int) bool {
	if t.foot.Y < 2 || !t.fits(height, isEarth, isClear, func(y int) int { return min(y+1, 2) }) {
		return false
	}
	t.takeRoot(len(trunkColumns))
	return true
}

func (t *tree) wideDisc(y, radius int) {
	t.layer(t.up(y), radius+1, aroundThickTrunk(round(radius)), isOpen)
}

// outerSides are those of each of the trunkColumns.
var outerSides = [4][]geom.Face{{geom.West, geom.North}, {geom.East, geom.North}, {geom.East, geom.South}, {geom.West, geom.South}}

// giantTrunk ends in a single log.
func (t *tree) giantTrunk(height int, givesWay test, hasVines bool) {
	for y := range height {
		for i, c := range trunkColumns[:either(y == height-1, 1, 4)] {
			pos := t.foot.Add(c[0], y, c[1])
			if t.put(pos, t.log, givesWay) && hasVines && y > 0 {
				t.clingVines(pos, outerSides[i]...)
			}
		}
	}
}

func (t *tree) growGiantJungle() bool {
	height := 10 + t.Intn(3) + t.Intn(20)
	if !t.rootGiant(height) {
		return false
	}
	for below := 2; below >= 0; below-- {
		t.wideDisc(height-below, 3+below)
	}
	for y := height - 2 - t.Intn(4); y > height/2; y -= 2 + t.Intn(4) {
		t.jungleBranch(y)
	}
	t.giantTrunk(height, isClear, true)
	return true
}

func (t *tree) jungleBranch(y int) {
	angle := float32(t.Float() * math.Pi * 2)
	var dx, dz int
	for i := range 5 {
		dx, dz = int(1.5+float32(geom.Cos(angle)*float32(i))), int(1.5+float32(geom.Sin(angle)*float32(i)))
		t.World.SetBlock(t.foot.Add(dx, y-3+i/2, dz), t.log)
	}
	for below := 1 + t.Intn(2); below >= 0; below-- {
		t.layer(t.foot.Add(dx, y-below, dz), below+1, round(below+1), isOpen)
	}
}

func (t *tree) growGiantConifer(leastCrown int) bool {
	height := 13 + t.Intn(3) + t.Intn(15)
	if !t.rootGiant(height) {
		return false
	}
	crown, previous := t.Intn(5)+leastCrown, 0
	for below := crown; below >= 0; below-- {
		radius := int(float32(below) / float32(crown) * 3.5)
		bulges := below > 0 && radius == previous && t.up(height-below).Y&1 == 0
		t.wideDisc(height-below, either(bulges, radius+1, radius))
		previous = radius
	}
	t.giantTrunk(height, isOpen, false)
	t.spreadPodzol()
	return true
}

func (t *tree) spreadPodzol() {
	for _, c := range trunkColumns {
		t.podzolPatch(3*c[0]-1, 3*c[1]-1)
	}
	for range 5 {
		cell := t.Intn(64)
		dx, dz := cell%8-3, cell/8-3
		if min(dx, dz) == -3 || max(dx, dz) == 4 {
			t.podzolPatch(dx, dz)
		}
	}
}

func (t *tree) podzolPatch(x, z int) {
	for offset := range geom.Cells(geom.BlockPos{X: -2, Z: -2}, geom.BlockPos{X: 2, Z: 2}) {
		for y := 2; y >= -3 && trimmed(2)(offset.X, offset.Z); y-- {
			pos := t.foot.Add(x+offset.X, y, z+offset.Z)
			if t.put(pos, block.Dirt.With(2), isEarth) || y < 0 && t.World.Block(pos) != 0 {
				break
			}
		}
	}
}
