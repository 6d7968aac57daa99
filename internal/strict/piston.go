package strict

import (
	"maps"

	"mc47/internal/geom"
	"mc47/internal/physics/piston"
)

const (
	// strokeTicks after a piston's event, the server has sent the block that it moved.
	strokeTicks = 3
	// strokeMemory is for how long a stroke is kept once all clients have applied it:
	// each reports its last shove only in its next move.
	strokeMemory = 40
)

// strokes has the ticks by which a cell's last moving blocks were over.
type strokes struct{ sideways, up, down, launchSideways, launchUp int }

// NoteStroke records that a piston has begun to move a block into a cell. Clients
// animate that at a time of their own, and shove their own players.
func (c *Changes) NoteStroke(now int, pos geom.BlockPos, facing geom.Face, launches bool) {
	over := now + strokeTicks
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
		return s.latest() <= tick-strokeMemory
	})
}

// shoves is the most that moving blocks may have done to a player between two moves.
type shoves struct {
	met                bool
	sideways, up, down float64 // distances
	thrown, lifted     bool    // by slime
}

// shoves looks at the strokes that the client may have been showing since its last move.
// It animates them at a time of its own, so their moves are bounded and not predicted.
func (s *search) shoves() (found shoves) {
	changes, applied := s.terrain.changes, s.applied
	if changes.lastStroke <= applied {
		return found
	}
	from := &s.guesses[0]
	way := from.Box.Union(playerBox(s.target)).Shrink(-2 * unreported).Sweep(geom.Vec{Y: -fenceExcess})
	for pos := range way.Cells() {
		last := changes.strokes[pos]
		if last.sideways > applied {
			found.sideways += piston.Stride
		}
		if last.up > applied {
			found.up += piston.Stride
		}
		if last.down > applied {
			found.down += 1 + piston.Stride // slime throws downward too
		}
		found.thrown = found.thrown || last.launchSideways > applied
		found.lifted = found.lifted || last.launchUp > applied
		found.met = found.met || last.latest() > applied
	}
	return found
}

func (s strokes) latest() int { return max(s.sideways, s.up, s.down, s.launchSideways, s.launchUp) }
