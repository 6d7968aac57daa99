package bench

import (
	"cmp"
	"math"
	"slices"

	"mc47/internal/geom"
)

// Scene is what the bots do.
type Scene string

// The scenes.
const (
	Crowd    Scene = "crowd"
	Arenas   Scene = "arenas"
	Join     Scene = "join"
	Duels    Scene = "duels"
	Flight   Scene = "flight"
	Churn    Scene = "churn"
	Practice Scene = "practice"
	Survival Scene = "survival"
)

var scenes = []Scene{Crowd, Arenas, Join, Duels, Flight, Churn, Practice, Survival}

func (s Scene) hasFights() bool { return s == Duels || s == Practice }

const (
	crowdRadius  = 12
	arenaRadius  = 8
	arenaSize    = 10
	arenaSpacing = 176 // at least; more at long view distances
	pair         = 2
)

// layout says where the bots go. Bot i belongs to group i/groupSize, whose members see each other.
type layout struct {
	groupSize int
	radius    float64
	centres   []geom.Vec // by group, from the middle of the spawn chunk
}

func newLayout(o Options) layout {
	l := layout{groupSize: o.Bots, radius: crowdRadius}
	switch o.Scene {
	case Arenas, Churn:
		l.groupSize, l.radius = arenaSize, arenaRadius
	case Duels, Flight, Practice, Survival:
		l.groupSize, l.radius = pair, arenaRadius
	}
	groups := (o.Bots + l.groupSize - 1) / l.groupSize
	l.centres = nearestCells(groups, float64(max(arenaSpacing, (o.View+3)*16)))
	if o.Scene == Survival { // no homestead is built over those who wait at the spawn
		for i := range l.centres {
			l.centres[i] = l.centres[i].Add(geom.Vec{X: arenaSpacing / 2, Z: arenaSpacing / 2})
		}
	}
	return l
}

// nearestCells lists the n points of a grid that are nearest to its origin. The
// farthest comes first, so that bots on foot cross no occupied arena.
func nearestCells(n int, spacing float64) (grid []geom.Vec) {
	half := int(math.Sqrt(float64(n)))
	for x := -half; x <= half; x++ {
		for z := -half; z <= half; z++ {
			grid = append(grid, geom.Vec{X: float64(x), Z: float64(z)}.Scale(spacing))
		}
	}
	slices.SortStableFunc(grid, func(a, b geom.Vec) int { return cmp.Compare(a.LenSq(), b.LenSq()) })
	slices.Reverse(grid[:n])
	return grid[:n]
}

// pairs counts each of the bots once for each group mate that it should see.
func (l layout) pairs(bots int) int {
	rest := bots % l.groupSize
	return (bots-rest)*(l.groupSize-1) + rest*(rest-1)
}
