package tree

import (
	"mc47/internal/geom"
)

// A lean moves a trunk sideways, by a block a layer from some height on.
type lean struct {
	side       geom.Face
	from, most int
}

func (t *tree) leaning(l lean, y int) geom.BlockPos {
	step, blocks := l.side.Step(), min(max(y-l.from+1, 0), l.most)
	return t.foot.Add(step.X*blocks, y, step.Z*blocks)
}

func (t *tree) growAcacia() bool {
	height := 5 + t.Intn(3) + t.Intn(3)
	if !t.fits(height, isEarth, isClear, crownRoom(height, 2)) {
		return false
	}
	t.takeRoot(1)
	trunk := lean{t.Side(), height - t.Intn(4) - 1, 3 - t.Intn(3)}
	top, _ := t.limb(trunk, 0, height)
	t.layer(top, 3, trimmed(3), isOpen)
	t.layer(top.Side(geom.Up), 2, diamond, isOpen)

	side := t.Side()
	if side == trunk.side {
		return true
	}
	first, length := trunk.from-t.Intn(2)-1, 1+t.Intn(3)
	top, grew := t.limb(lean{side, max(first, 1), length}, max(first, 1), min(first+length, height))
	if grew {
		t.layer(top, 2, trimmed(2), isOpen)
		t.layer(top.Side(geom.Up), 1, whole, isOpen)
	}
	return true
}

// limb writes logs from one height up to another. Its top is in the last
// column, at the height of the last log that had room.
func (t *tree) limb(l lean, from, to int) (top geom.BlockPos, grew bool) {
	top = t.leaning(l, to-1)
	for y := from; y < to; y++ {
		pos := t.leaning(l, y)
		if t.put(pos, t.log, isOpen) {
			top.Y, grew = pos.Y, true
		}
	}
	return top, grew
}

func (t *tree) growDarkOak() bool {
	height := 6 + t.Intn(3) + t.Intn(2)
	if !t.fits(height, isEarth, isClear, crownRoom(height, 2)) {
		return false
	}
	t.takeRoot(len(trunkColumns))
	trunk := lean{t.Side(), height - t.Intn(4), 2 - t.Intn(3)}
	for y := range height {
		pos := t.leaning(trunk, y)
		if !isOpen(t.World.Block(pos)) {
			continue
		}
		for _, c := range trunkColumns {
			t.put(pos.Add(c[0], 0, c[1]), t.log, isClear)
		}
	}
	top := t.leaning(trunk, height-1)
	t.darkOakCrown(top)
	for dx := -1; dx <= 2; dx++ {
		for dz := -1; dz <= 2; dz++ {
			if !aroundThickTrunk(round(0))(dx, dz) && t.OneIn(3) {
				t.darkOakStub(t.foot.Add(dx, height-2, dz), top.Add(dx, 0, dz))
			}
		}
	}
	return true
}

func (t *tree) darkOakCrown(top geom.BlockPos) {
	t.layer(top.Add(0, -1, 0), 3, aroundThickTrunk(func(dx, dz int) bool { return max(dx, dz) <= 2 }), isAir)
	t.layer(top.Add(0, 1, 0), 3, aroundThickTrunk(diamond), isAir)
	if t.Heads() {
		t.layer(top.Add(0, 2, 0), 1, aroundThickTrunk(round(0)), isAir)
	}
	t.layer(top, 4, func(dx, dz int) bool { return min(dx, dz) >= -3 && min(abs(dx), abs(dz)) < 3 }, isAir)
}

// darkOakStub hangs logs beside the trunk's base, though its leaves follow the lean.
func (t *tree) darkOakStub(highest, leaves geom.BlockPos) {
	for down := range t.Intn(3) + 2 {
		t.put(highest.Add(0, -down, 0), t.log, isClear)
	}
	t.layer(leaves, 1, whole, isAir)
	t.layer(leaves.Side(geom.Down), 2, trimmed(2), isAir)
}
