package world

import (
	"cmp"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/world/gen/structure"
)

// strongholds is where eyes of ender lead. A worker finds that out when the first is thrown.
type strongholds struct {
	points  []geom.BlockPos
	seeking bool
}

func (w *World) structures() *structure.Set {
	builder, builds := w.Generator().(interface{ Structures() *structure.Set })
	if !builds {
		return nil
	}
	return builder.Structures()
}

// HasStrongholds reports whether the generator places any.
func (w *World) HasStrongholds() bool {
	set := w.structures()
	return set != nil && set.Places(structure.Stronghold)
}

// NearestStronghold is for a world that has any. Until they are known, it has to be asked again.
func (w *World) NearestStronghold(from geom.Vec) (point geom.BlockPos, known bool) {
	s := &w.strongholds
	if len(s.points) > 0 {
		byDistance := func(a, b geom.BlockPos) int { return cmp.Compare(a.Corner().DistSq(from), b.Corner().DistSq(from)) }
		return slices.MinFunc(s.points, byDistance), true
	}
	if !s.seeking {
		s.seeking = true
		set := w.structures()
		var points []geom.BlockPos
		w.Jobs.Go(func() { points, _ = set.StrongholdPoints() }, func() { *s = strongholds{points: points} }) // a failure is tried again
	}
	return point, false
}
