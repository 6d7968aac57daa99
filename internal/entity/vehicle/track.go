package vehicle

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
)

const (
	// RailHeight is how far above its cell's base a cart runs.
	RailHeight = 0.0625

	slopePull   = 0.0078125
	maxMomentum = 2 // the motion that a cart stores, beyond what it can use
)

// track is the straight line between the middles of two sides of a cell, so a curve is a diagonal.
type track struct{ first, second geom.Face }

// tracks is indexed by a rail's shape.
var tracks = [...]track{
	{geom.North, geom.South}, {geom.West, geom.East},
	{geom.West, geom.East}, {geom.West, geom.East}, {geom.North, geom.South}, {geom.North, geom.South},
	{geom.South, geom.East}, {geom.South, geom.West}, {geom.North, geom.West}, {geom.North, geom.East},
}

// way leads from the first end to the second, and is twice as long.
func (t track) way() geom.Vec { return t.second.Step().Corner().Sub(t.first.Step().Corner()) }

func (t track) start(cell geom.BlockPos) geom.Vec {
	return cell.Corner().Add(geom.Vec{X: 0.5, Z: 0.5}).Add(t.first.Step().Corner().Scale(0.5))
}

// progress is from 0 at the first end to 1 at the second.
func (t track) progress(cell geom.BlockPos, point geom.Vec) float64 {
	way := t.way()
	switch {
	case way.X == 0:
		return point.Z - float64(cell.Z)
	case way.Z == 0:
		return point.X - float64(cell.X)
	}
	return flatDot(point.Sub(t.start(cell)), way.Scale(0.5)) * 2
}

func flatDot(a, b geom.Vec) float64 { return float64(a.X*b.X) + float64(a.Z*b.Z) }

// railAt is the cell below a point if that holds a rail, and else the point's own.
func railAt(w *world.World, point geom.Vec) (geom.BlockPos, block.State) {
	pos := point.Block().Side(geom.Down)
	if !w.Block(pos).IsRail() {
		pos.Y++
	}
	return pos, w.Block(pos)
}

func trackHeight(w *world.World, point geom.Vec) (height float64, exists bool) {
	pos, rail := railAt(w, point)
	if !rail.IsRail() {
		return 0, false
	}
	t, base := tracks[rail.RailShape()], float64(pos.Y)+RailHeight
	uphill, slopes := rail.RailShape().Uphill()
	switch {
	case !slopes:
		return base, true
	case uphill == t.second:
		return base - 0.5 + t.progress(pos, point) + 0.5, true
	}
	return base - t.progress(pos, point) + 1, true
}

func (c *cart) run(pos geom.BlockPos, rail block.State) {
	c.FallDistance = 0
	heightBefore, wasOnTrack := trackHeight(c.Level.World, c.Pos)
	shape := rail.RailShape()
	uphill, slopes := shape.Uphill()
	if slopes {
		c.Motion = c.Motion.Sub(uphill.Step().Corner().Scale(slopePull))
	}
	c.alignWith(tracks[shape].way())
	nudged := c.takeNudge()
	if rail.Is(block.GoldenRail) && !rail.RailIsOn() && !nudged {
		c.brake()
	}
	c.advance(pos, shape)
	c.kind.drag()
	if wasOnTrack {
		c.followHeight(heightBefore)
	}
	c.aimAtNextCell(pos)
	if rail.Is(block.GoldenRail) && rail.RailIsOn() {
		c.boost(pos, shape)
	}
}

func (c *cart) alignWith(way geom.Vec) {
	if flatDot(c.Motion, way) < 0 {
		way = way.Scale(-1)
	}
	speed, length := min(c.speed(), maxMomentum), math.Sqrt(way.FlatLenSq())
	c.Motion.X, c.Motion.Z = speed*way.X/length, speed*way.Z/length
}

// takeNudge lets a rider start a slow cart with the forward key.
func (c *cart) takeNudge() bool {
	const slowSq, nudge = 0.01, 0.1
	driver := c.driver()
	if driver == nil || driver.Keys.Forward <= 0 || c.Motion.FlatLenSq() >= slowSq {
		return false
	}
	c.Motion = c.Motion.Add(ahead(driver.Yaw).Scale(nudge))
	return true
}

func (c *cart) brake() {
	const slowest = 0.03
	c.Motion.Y = 0
	if c.speed() < slowest {
		c.scaleSpeed(0)
	} else {
		c.scaleSpeed(0.5)
	}
}

// advance sets the cart on the track, and moves it on the level: at the top of a slope.
func (c *cart) advance(pos geom.BlockPos, shape block.RailShape) {
	const riddenShare = 0.75
	t := tracks[shape]
	onTrack := t.start(pos).Add(t.way().Scale(0.5).Scale(t.progress(pos, c.Pos)))
	uphill, slopes := shape.Uphill()
	if slopes {
		onTrack.Y++
	}
	c.Place(onTrack)
	d := c.Motion
	if c.Rider != nil {
		d = d.Scale(riddenShare)
	}
	c.Shoved(geom.Vec{X: c.limited(d.X), Z: c.limited(d.Z)})
	now, foot := c.Pos.Block(), pos.Side(uphill.Opposite())
	if slopes && now.X == foot.X && now.Z == foot.Z {
		c.Place(c.Pos.Up(-1))
	}
}

// followHeight trades height for speed.
func (c *cart) followHeight(before float64) {
	const speedPerBlock = 0.05
	height, onTrack := trackHeight(c.Level.World, c.Pos)
	if !onTrack {
		return
	}
	speed := c.speed()
	if speed > 0 {
		next := speed + float64((before-height)*speedPerBlock)
		c.Motion.X, c.Motion.Z = c.Motion.X/speed*next, c.Motion.Z/speed*next
	}
	c.Place(geom.Vec{X: c.Pos.X, Y: height, Z: c.Pos.Z})
}

func (c *cart) aimAtNextCell(left geom.BlockPos) {
	now := c.Pos.Block()
	if now.X != left.X || now.Z != left.Z {
		speed := c.speed()
		c.Motion.X, c.Motion.Z = speed*float64(now.X-left.X), speed*float64(now.Z-left.Z)
	}
}

// boost is what a powered rail does while it is on. It starts a cart away from a conductor.
func (c *cart) boost(pos geom.BlockPos, shape block.RailShape) {
	const moving, gain, start = 0.01, 0.06, 0.02
	speed := c.speed()
	if speed > moving {
		c.Motion = c.Motion.Add(geom.Vec{X: c.Motion.X / speed, Z: c.Motion.Z / speed}.Scale(gain))
		return
	}
	along := &c.Motion.Z
	if shape == block.WestEast {
		along = &c.Motion.X
	}
	_, slopes := shape.Uphill()
	w := c.Level.World
	switch {
	case slopes:
	case w.Block(pos.Side(tracks[shape].first)).Kind().NormalCube:
		*along = start
	case w.Block(pos.Side(tracks[shape].second)).Kind().NormalCube:
		*along = -start
	}
}
