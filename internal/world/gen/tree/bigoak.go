package tree

import (
	"iter"
	"math"

	"mc47/internal/geom"
	"mc47/internal/world/gen/random"
)

const clusterHeight = 5

// A cluster is a ball of leaves, on a branch from the trunk.
type cluster struct{ bottom, fork geom.BlockPos }

func (t *tree) growBigOak() bool {
	r := random.New(t.Long())
	if t.bigOakHeight == 0 {
		t.bigOakHeight = 5 + r.Intn(12)
	}
	if !IsSoil(t.World.Block(t.up(-1))) || !t.cutToRoom() {
		return false
	}
	height := t.bigOakHeight
	top := t.up(int(float64(height) * 0.618))
	clusters := t.drawClusters(r, height, top)
	for _, c := range clusters {
		for y, radius := range [clusterHeight]int{2, 3, 3, 3, 2} {
			inside := func(dx, dz int) bool { return square(2*abs(dx)+1)+square(2*abs(dz)+1) <= square(2*radius) }
			t.layer(c.bottom.Add(0, y, 0), radius, inside, isOpen)
		}
	}
	t.branch(t.foot, top)
	for _, c := range clusters {
		if c.fork != c.bottom && float64(c.fork.Y-t.foot.Y) >= float64(height)*0.2 {
			t.branch(c.fork, c.bottom)
		}
	}
	return true
}

func square(n int) int { return n * n }

// cutToRoom ends the tree under what is in its way, unless that leaves too little.
func (t *tree) cutToRoom() bool {
	for y := range t.bigOakHeight {
		if isClear(t.World.Block(t.up(y))) {
			continue
		}
		if y < 6 {
			return false
		}
		t.bigOakHeight = y
		break
	}
	return true
}

func (t *tree) drawClusters(r *random.Stream, height int, top geom.BlockPos) []cluster {
	clusters := []cluster{{t.up(height - clusterHeight), top}}
	half := float32(float32(height) / 2)
	for y := height - clusterHeight; float32(y) >= float32(height)*0.3; y-- {
		offCentre := half - float32(y)
		spread := geom.Sqrtf(float64(float32(half*half)-float32(offCentre*offCentre))) * 0.5
		for range either(height > 10, 2, 1) {
			distance, angle := float64(spread)*(float64(r.Float())+0.328), float64(r.Float()*2)*math.Pi
			dx, dz := geom.Floor(float64(distance*math.Sin(angle))+0.5), geom.Floor(float64(distance*math.Cos(angle))+0.5)
			c := cluster{t.foot.Add(dx, y-1, dz), top}
			c.fork.Y = min(top.Y, int(float64(c.bottom.Y)-float64(math.Sqrt(float64(dx*dx+dz*dz))*0.381)))
			if t.isFree(c.bottom, c.bottom.Add(0, clusterHeight, 0)) && t.isFree(c.fork, c.bottom) {
				clusters = append(clusters, c)
			}
		}
	}
	return clusters
}

// line has no cells if its ends are one.
func line(from, to geom.BlockPos) iter.Seq[geom.BlockPos] {
	dx, dy, dz := to.X-from.X, to.Y-from.Y, to.Z-from.Z
	steps := max(abs(dx), abs(dy), abs(dz))
	along := func(step, whole int) int {
		return geom.Floor(float64(0.5 + float32(float32(step)*(float32(whole)/float32(steps)))))
	}
	return func(yield func(geom.BlockPos) bool) {
		for i := 0; i <= steps && steps > 0; i++ {
			if !yield(from.Add(along(i, dx), along(i, dy), along(i, dz))) {
				return
			}
		}
	}
}

func (t *tree) isFree(from, to geom.BlockPos) bool {
	for pos := range line(from, to) {
		if !isClear(t.World.Block(pos)) {
			return false
		}
	}
	return true
}

// branch turns each log the way that it has come.
func (t *tree) branch(from, to geom.BlockPos) {
	const alongX, alongZ = 4, 8
	for pos := range line(from, to) {
		log := t.log
		dx, dz := abs(pos.X-from.X), abs(pos.Z-from.Z)
		if dz > dx {
			log |= alongZ
		} else if dx > 0 {
			log |= alongX
		}
		t.World.SetBlock(pos, log)
	}
}
