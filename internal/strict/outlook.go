package strict

import (
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/physics"
)

// maxOutlooks bounds the moments at which one move is tried.
const maxOutlooks = 6

// outlook is one way in which a client may have the world.
type outlook struct {
	tick     int  // the last that it has applied
	foresees bool // it shows its own clicks at once, which bots need not
}

// present is the server's own world.
var present = outlook{tick: math.MaxInt}

// outlooks lists those that differ in a region, the likeliest first. A client
// that answers has applied no more than the tick after its last answer, so only
// so many are likely.
func (t *Terrain) outlooks(list []outlook, region geom.Box) (_ []outlook, likely int) {
	applied, lacking := t.sequence.Applied(), t.mayLackAround(region)
	if t.settled && !lacking {
		return append(list, present), 1
	}
	foresees := slices.ContainsFunc(t.foreseen, func(f foreseen) bool {
		cell := geom.Box{Min: f.pos.Corner(), Max: f.pos.Add(1, 1, 1).Corner()}
		return f.until > applied && cell.Overlaps(&region)
	})
	list = append(list, outlook{applied, foresees})
	for pos := range region.Cells() {
		for _, v := range t.changes.since(applied, pos) {
			list = withTick(list, outlook{v.until, foresees})
		}
	}
	for _, a := range t.arrivals {
		if lacking && a.tick > applied {
			list = withTick(list, outlook{a.tick, foresees})
		}
	}
	if len(list) == 1 && !foresees && !lacking {
		return append(list[:0], present), 1
	}
	if foresees {
		list = slices.Insert(list, 1, outlook{tick: applied})
	}
	for likely < len(list) && (list[likely].tick <= applied+1 || !t.sequence.Answers()) {
		likely++
	}
	return list, likely
}

// withTick keeps the earliest outlooks in order, and the latest.
func withTick(list []outlook, o outlook) []outlook {
	i, found := slices.BinarySearchFunc(list, o, func(a, b outlook) int { return a.tick - b.tick })
	if found {
		return list
	}
	list = slices.Insert(list, i, o)
	if len(list) > maxOutlooks {
		list = slices.Delete(list, maxOutlooks-1, maxOutlooks)
	}
	return list
}

// stage is the space in which moves are tried.
type stage struct {
	terrain  *Terrain
	outlook  outlook
	phantoms []geom.Box // obstacles that the client may have, put where its move says
	walled   bool       // some of those are walls
	airy     bool       // ladders stop nobody, but for those walls
	past     physics.Space
	now      physics.Space
}

// set readies the stage for one client.
func (s *stage) set(t *Terrain) {
	if s.terrain == nil {
		s.past = physics.Space{Source: s, Lacks: s.lacks, Bodies: s}
		s.now.Bodies = s
	}
	s.terrain, s.outlook, s.past.Border = t, present, t.world.Border
	s.now.Follow(t.world)
}

func (s *stage) space() *physics.Space {
	if s.outlook == present && !s.airy {
		return &s.now
	}
	return &s.past
}

func (s *stage) lacks(chunk geom.ChunkPos) bool { return s.terrain.lacks(s.outlook.tick, chunk) }

// Block is the state of a cell in the outlook.
func (s *stage) Block(pos geom.BlockPos) block.State {
	state := s.shown(pos)
	if s.airy && isLadder(state) {
		return block.Vine.With(0)
	}
	return state
}

func (s *stage) shown(pos geom.BlockPos) block.State {
	t := s.terrain
	if s.lacks(pos.Chunk()) {
		return 0
	}
	for i := len(t.foreseen) - 1; i >= 0 && s.outlook.foresees; i-- {
		f := &t.foreseen[i]
		if f.pos == pos && f.until > s.outlook.tick {
			return f.state
		}
	}
	versions := t.changes.since(s.outlook.tick, pos)
	if len(versions) > 0 {
		return versions[0].state
	}
	return t.world.Block(pos)
}

// AppendObstacles adds the phantoms.
func (s *stage) AppendObstacles(boxes []geom.Box, _ *physics.Body, region geom.Box) []geom.Box {
	for i := range s.phantoms {
		if s.phantoms[i].Overlaps(&region) {
			boxes = append(boxes, s.phantoms[i])
		}
	}
	return boxes
}
