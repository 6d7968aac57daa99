package play

import (
	"math"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/play/filledmap"
)

const (
	framePeriod = 10 // ticks between two turns of an item frame

	// Frames past a tick's share of work wait for the next. A player or an icon counts 1.
	frameWorkPerTick = 8192
	pixelsPerWork    = 32
)

// frames are all item frames, each of which shows its map in turns.
type frames struct {
	turns []frameTurn
	next  int // the one with which the next tick begins
}

type frameTurn struct {
	frame *entity.Entity
	due   int // a tick of the game
}

func (r *Realm) noteFrame(e *entity.Entity) {
	if e.Kind == entity.FrameKind {
		r.Later(func(g *Game) { g.frames.turns = append(g.frames.turns, frameTurn{frame: e}) })
	}
}

// tendMaps gives the frames their turns, while no realm is ticking.
func (g *Game) tendMaps() {
	g.maps.Tick()
	f, now, work := &g.frames, g.ticks, 0
	if now%framePeriod == 0 {
		f.turns = slices.DeleteFunc(f.turns, func(turn frameTurn) bool {
			return turn.frame.Removed || g.ZoneOf(turn.frame.Level).Realm.removed
		})
	}
	for range len(f.turns) {
		f.next %= len(f.turns)
		turn := &f.turns[f.next]
		if turn.due <= now && !turn.frame.Removed {
			turn.due = now + framePeriod
			work = g.ZoneOf(turn.frame.Level).showFramedMap(turn.frame, work)
		}
		f.next++
		if work >= frameWorkPerTick {
			return
		}
	}
}

// showFramedMap serves the players who are within a frame's tracking range, and returns the tick's work so far.
func (z *Zone) showFramedMap(frame *entity.Entity, work int) int {
	number, isMap := filledmap.NumberOf(filledmap.FramedStack(frame))
	if !isMap || len(z.sessions) == 0 {
		return work
	}
	m := z.Realm.Game.maps.Get(number)
	if m == nil {
		return work
	}
	if z.Realm == z.Realm.Game.Main() {
		work += m.Framed(frame)
	}
	work += len(z.sessions)
	for _, s := range z.sessions {
		away := s.Player.Pos.Sub(frame.Pos)
		inRange := max(math.Abs(away.X), math.Abs(away.Z)) <= float64(frame.Kind.Tracker.Range)
		if inRange && !s.Player.Removed && (work < frameWorkPerTick || m.Owed(s.Player) == 0) {
			work += s.sendMap(m) / pixelsPerWork
		}
	}
	return work
}
