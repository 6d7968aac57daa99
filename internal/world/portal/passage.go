package portal

import (
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
)

// A front is a portal as seen from behind, by one who looks the way that it faces.
type front struct {
	facing        geom.Face
	topLeft       geom.BlockPos
	width, height int
}

// frontAt gives a block without a frame one of its own size.
func frontAt(w *world.World, pos geom.BlockPos) front {
	s, state := survey{world: w}, w.Block(pos)
	p, framed := s.measure(pos, alongOf(state.Meta()))
	if !framed {
		return front{facing: geom.North, topLeft: pos, width: 1, height: 1}
	}
	f := front{facing: p.along.Left(), topLeft: p.cell(0, p.height-1), width: p.width, height: p.height} // south or east
	if p.blocksBefore(w, f.facing.Opposite()) < p.blocksBefore(w, f.facing) {
		f.facing = f.facing.Opposite()
	}
	if f.facing.Left() == p.along {
		f.topLeft = p.cell(p.width-1, p.height-1)
	}
	return f
}

func (p *plane) blocksBefore(w *world.World, side geom.Face) (count int) {
	for column := range p.width {
		for row := range p.height {
			if w.Block(p.cell(column, row).Side(side)) != 0 {
				count++
			}
		}
	}
	return count
}

// across picks the coordinate of a point that runs along the plane. It also gives that of the left edge, and the way to the right.
func (f front) across(point *geom.Vec) (coordinate *float64, leftEdge, right float64) {
	step := f.facing.Right().Step()
	coordinate, leftEdge, right = &point.X, float64(f.topLeft.X), float64(step.X)
	if step.X == 0 {
		coordinate, leftEdge, right = &point.Z, float64(f.topLeft.Z), float64(step.Z)
	}
	if right < 0 {
		leftEdge++
	}
	return coordinate, leftEdge, right
}

// Entry is how a traveller went into a portal.
type Entry struct {
	facing            geom.Face
	fromLeft, fromTop float64 // as fractions of the portal's size
}

// EntryAt is that of one whose feet are at a point, and who touches a portal block.
func EntryAt(w *world.World, touched geom.BlockPos, feet geom.Vec) Entry {
	f := frontAt(w, touched)
	coordinate, leftEdge, _ := f.across(&feet)
	return Entry{
		facing:   f.facing,
		fromLeft: math.Abs(*coordinate-leftEdge) / float64(f.width),
		fromTop:  (float64(f.topLeft.Y+1) - feet.Y) / float64(f.height),
	}
}

// Exit is how a traveller comes out.
type Exit struct {
	At           geom.Vec
	QuarterTurns int // to the right; from -3 to 3
}

// ExitAt is the way out of the portal that has a cell.
func (e Entry) ExitAt(w *world.World, pos geom.BlockPos) Exit {
	f := frontAt(w, pos)
	at := pos.Centre()
	coordinate, leftEdge, right := f.across(&at)
	*coordinate = leftEdge + float64((1-e.fromLeft)*float64(f.width)*right)
	at.Y = float64(f.topLeft.Y+1) - float64(e.fromTop*float64(f.height))
	return Exit{At: at, QuarterTurns: heading(f.facing) - heading(e.facing.Opposite())}
}

func heading(facing geom.Face) int { return slices.Index(block.Headings[:], facing) }

// Turn gives a look and a motion as they are on the far side.
func (x Exit) Turn(look geom.Look, motion geom.Vec) (geom.Look, geom.Vec) {
	look.Yaw += float32(90 * x.QuarterTurns)
	for range x.QuarterTurns & 3 {
		motion.X, motion.Z = -motion.Z, motion.X
	}
	return look, motion
}

// Goal is where the search for the other end begins.
func Goal(feet geom.Vec, from, to *world.World) geom.Vec {
	const margin = 16
	inside := func(coordinate, centre float64) float64 {
		coordinate *= from.Dimension.Scale / to.Dimension.Scale
		low, high := to.Border.Edges(centre)
		return math.Trunc(max(low+margin, min(coordinate, high-margin)))
	}
	return geom.Vec{X: inside(feet.X, to.Border.X), Y: feet.Y, Z: inside(feet.Z, to.Border.Z)}
}
