package builtin

import (
	"math"
	"math/rand/v2"

	"mc47/internal/block"
	"mc47/internal/command"
	"mc47/internal/geom"
	"mc47/internal/world"
)

// scatter finds points in a square that keep a distance from each other, for spreadplayers.
type scatter struct {
	centre          geom.Vec
	distance, reach float64
	points          []point
	rounds          int
	random          *rand.Rand
}

// point has no height. What lies there is known only once it is surveyed.
type point struct {
	geom.Vec
	surveyed, safe bool
	ground         geom.BlockPos // the highest block that is not air
}

func (s *scatter) begin(points int, random *rand.Rand) {
	s.points, s.random = make([]point, points), random
	s.reach = min(s.reach, 2*command.MaxCoordinate)
	for i := range s.points {
		s.points[i] = s.draw()
	}
}

func (s *scatter) draw() point {
	offset := func() float64 { return (2*s.random.Float64() - 1) * s.reach }
	return s.clamp(s.centre.Add(geom.Vec{X: offset(), Z: offset()}))
}

// clamp keeps a point in the square, and in the world.
func (s *scatter) clamp(at geom.Vec) point {
	within := func(v, centre float64) float64 {
		v = max(centre-s.reach, min(v, centre+s.reach))
		return max(-geom.WorldLimit, min(v, geom.WorldLimit))
	}
	return point{Vec: geom.Vec{X: within(at.X, s.centre.X), Z: within(at.Z, s.centre.Z)}}
}

// pushApart moves each point a block away from the mean of those that are too near.
func (s *scatter) pushApart() (moved bool) {
	for i := range s.points {
		at, crowded := s.points[i].Vec, false
		var toward geom.Vec
		for j := range s.points {
			if j != i && at.DistSq(s.points[j].Vec) < s.distance*s.distance {
				toward, crowded = toward.Add(s.points[j].Sub(at)), true
			}
		}
		switch {
		case !crowded:
			continue
		case toward.LenSq() == 0:
			s.points[i] = s.draw()
		default:
			s.points[i] = s.clamp(at.Sub(toward.Scale(1 / math.Sqrt(toward.LenSq()))))
		}
		moved = true
	}
	return moved
}

// survey looks at the ground of each point, and returns those whose chunks are not loaded.
func (s *scatter) survey(w *world.World) (unloaded []*point) {
	for i := range s.points {
		p := &s.points[i]
		switch {
		case p.surveyed:
		case w.Column(p.Chunk()) == nil:
			unloaded = append(unloaded, p)
		default:
			p.survey(w)
		}
	}
	return unloaded
}

func (p *point) survey(w *world.World) {
	p.ground = p.Block()
	p.ground.Y = w.Column(p.Chunk()).Top(p.ground.X, p.ground.Z, func(state block.State) bool { return state != 0 }) - 1
	top := w.Block(p.ground)
	p.surveyed, p.safe = true, top != 0 && !top.Kind().Liquid && !top.Is(block.Fire)
}

func (s *scatter) redrawUnsafe() (redrawn bool) {
	for i := range s.points {
		if !s.points[i].safe {
			s.points[i], redrawn = s.draw(), true
		}
	}
	return redrawn
}

// gaps gives the least and the mean of the distances from each point to its nearest.
func (s *scatter) gaps() (least, mean float64) {
	least = math.MaxFloat32
	for i, p := range s.points {
		nearest := math.MaxFloat32
		for j, other := range s.points {
			if j != i {
				nearest = min(nearest, math.Sqrt(p.DistSq(other.Vec)))
			}
		}
		least, mean = min(least, nearest), mean+nearest/float64(len(s.points))
	}
	return least, mean
}
