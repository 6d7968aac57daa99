package strict

import (
	"maps"
	"math"

	"mc47/internal/geom"
	"mc47/internal/physics/piston"
)

const (
	// strokeTicks after a piston's event, the server has sent the block that it moved.
	strokeTicks = 3
	// strokeMemory is for how long a stroke is kept once all clients have applied it:
	// each reports its last shove only in its next move.
	strokeMemory = 40
	// launchedGlide is slime's speed along one axis, with a sprinting jump across it.
	launchedGlide = 1.25
)

// strokes has the ticks by which a cell's last moving blocks were over.
type strokes struct{ sideways, up, down, launchSideways, launchUp int }

// NoteStroke records that a piston has begun to move a block into a cell. Clients
// animate that at a time of their own, and shove their own players.
func (c *Changes) NoteStroke(now int, pos geom.BlockPos, facing geom.Face, launches bool) {
	over := now + strokeTicks
	c.Note(over, pos)
	if c.strokes == nil {
		c.strokes = map[geom.BlockPos]strokes{}
	}
	last := c.strokes[pos]
	switch {
	case facing == geom.Down:
		last.down = over
	case facing == geom.Up && launches:
		last.launchUp = over
	case facing == geom.Up:
		last.up = over
	case launches:
		last.launchSideways = over
	default:
		last.sideways = over
	}
	c.strokes[pos], c.lastStroke = last, over
}

func (c *Changes) forgetStrokes(tick int) {
	maps.DeleteFunc(c.strokes, func(_ geom.BlockPos, s strokes) bool {
		return max(s.sideways, s.up, s.down, s.launchSideways, s.launchUp) <= tick-strokeMemory
	})
}

// shoves is the most that moving blocks may have done to a player between two moves.
type shoves struct {
	met            bool
	sideways, up   float64 // distances
	thrown, lifted bool    // by slime
}

// shovesSince looks at the strokes that a client which had applied a tick may still have been showing.
func (s *step) shovesSince(applied int) (found shoves) {
	if s.changes.lastStroke <= applied {
		return found
	}
	const fenceExcess = 0.5
	for pos := range s.from.box().Sweep(s.d).Sweep(geom.Vec{Y: -fenceExcess}).Cells() {
		last := s.changes.strokes[pos]
		if last.sideways > applied {
			found.sideways += piston.Stride
		}
		if last.up > applied {
			found.up += piston.Stride
		}
		found.thrown = found.thrown || last.launchSideways > applied
		found.lifted = found.lifted || last.launchUp > applied
		found.met = found.met || max(last.sideways, last.up, last.down, last.launchSideways, last.launchUp) > applied
	}
	return found
}

// afterShoves is after for a player whom pistons may have moved. A shove adds to this
// step alone, and slime to the motion. Either may have changed whether it is on the ground.
func (e envelope) afterShoves(s *step, by shoves) (envelope, Fault) {
	if !by.met {
		return e.after(s)
	}
	if by.thrown {
		e.glide = max(e.glide, launchedGlide)
	}
	if by.lifted {
		e.rise = max(e.rise, 1)
	}
	in, glide, rise := e.surroundings(s), 0.0, math.Inf(-1)
	for _, e.grounded = range [...]bool{false, true} {
		_, flat := e.horizontal(s, in, false)
		_, upward := e.vertical(s, in)
		glide, rise = max(glide, flat), max(rise, upward)
	}
	e.glide += by.sideways
	e.rise = max(e.rise, s.jump(), stepHeight) + by.up
	next, f := e.after(s)
	next.glide, next.rise = glide, rise
	return next, f
}
