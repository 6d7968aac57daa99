package ai

import (
	"cmp"

	"mc47/internal/block"
	"mc47/internal/entity/path"
	"mc47/internal/geom"
)

// A path is dropped if the mob gets less far than this in so many ticks.
const (
	leastProgress  = 1.5
	progressPeriod = 100
)

func (n *Navigator) tick() {
	if !n.Busy() {
		n.climb()
		return
	}
	switch {
	case !n.hasFooting():
		n.passFromAbove()
	case n.Gait == Swimmer:
		n.swimOn()
		n.checkProgress()
	default:
		n.walkOn()
		n.checkProgress()
	}
	if n.Busy() {
		n.mob.HeadFor(n.aim(), n.Speed)
	}
}

// Waypoint is the centre of the footprint of one of the path's nodes.
func (n *Navigator) Waypoint(node int) geom.Vec {
	half := float64(int(n.mob.Width+1)) / 2
	return n.nodes[node].Corner().Add(geom.Vec{X: half, Z: half})
}

// aim is half a block below the surface under the next waypoint, so that a slab takes no jump.
func (n *Navigator) aim() geom.Vec {
	m, point := n.mob, n.Waypoint(n.next)
	if n.Gait != Swimmer && point.Y <= m.Pos.Y+0.5 { // no surface there is worth a jump
		return point.Up(-0.5)
	}
	probe := geom.BoxAt(point.Up(0.5), 1, 1)
	below := m.Level.Space.Obstacles(&m.Body, probe.Sweep(geom.Vec{Y: -1}))
	return point.Up(probe.ClipY(below, -1))
}

func (n *Navigator) passes(from geom.Vec, node int) bool {
	width := n.mob.Width
	return from.DistSq(n.Waypoint(node)) < float64(width*width*cmp.Or(n.Slack, 1))
}

func (n *Navigator) walkOn() {
	m, level := n.mob, n.level()
	from := geom.Vec{X: m.Pos.X, Y: float64(level), Z: m.Pos.Z}
	end := n.next
	for end < len(n.nodes) && n.nodes[end].Y == level {
		end++
	}
	for i := n.next; i < end; i++ {
		if n.passes(from, i) {
			n.next = i + 1
		}
	}
	stride := path.Stride{From: from, Width: geom.Ceil(float64(m.Width)), Height: int(m.Height) + 1, InWater: m.InWater}
	for i := end - 1; i > n.next; i-- {
		stride.To = n.Waypoint(i)
		if stride.Free(m.Level.World) {
			n.next = i
		}
	}
}

func (n *Navigator) swimOn() {
	const farthest = 6 // nodes, and blocks
	m := n.mob
	middle := float64(m.Height) / 2
	from := m.Pos.Up(middle)
	if n.passes(from, n.next) {
		n.next++
	}
	for i := min(n.next+farthest, len(n.nodes)-1); i > n.next; i-- {
		to := n.Waypoint(i)
		if to.DistSq(from) > farthest*farthest {
			continue
		}
		_, blocked := m.Level.Space.Ray(from, to.Up(middle), block.State.Collision)
		if !blocked {
			n.next = i
		}
	}
}

func (n *Navigator) passFromAbove() {
	at, point := n.mob.Pos.Up(0.5).Block(), n.Waypoint(n.next).Block()
	if at.Y > point.Y && at.X == point.X && at.Z == point.Z {
		n.next++
	}
}

func (n *Navigator) checkProgress() {
	n.ticks++
	if n.ticks <= progressPeriod {
		return
	}
	if n.mob.Pos.DistSq(n.checkedAt) < leastProgress*leastProgress {
		n.Stop()
	}
	n.ticks, n.checkedAt = 0, n.mob.Pos
}

// climb heads straight for the last place that a climber asked for.
func (n *Navigator) climb() {
	if !n.climbs {
		return
	}
	m, goal := n.mob, n.climbTo
	if m.Pos.Y > float64(goal.Y) {
		goal.Y = geom.Floor(m.Pos.Y)
	}
	n.climbs = m.Pos.DistSq(goal.Centre()) >= float64(m.Width*m.Width)
	if n.climbs {
		m.HeadFor(n.climbTo.Corner(), n.Speed)
	}
}
