package strict

import (
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
)

// maxDenials is how many moves in a row an honest client may stand and say that
// it does not: after a teleport, or when it is pushed against a ceiling.
const maxDenials = 5

// mayHaveLanded reports whether a floor may have stopped the step. A client falls
// before it moves sideways, so that floor may be anywhere along the way.
func (s *step) mayHaveLanded(sink float64) bool {
	depth := s.to.fuzz + rounding
	if math.Abs(s.d.Y) <= s.fuzz+rounding {
		depth += sink // a step up in a fall ends at the height where the tick began
	}
	soles := s.to.box().Sweep(geom.Vec{X: -s.d.X, Z: -s.d.Z}).Grow(s.from.fuzz+rounding, 0, s.from.fuzz+rounding)
	soles.Min.Y, soles.Max.Y = s.to.Y-depth, s.to.Y+s.to.fuzz+rounding // one layer of snow has no height
	return s.mayTread(soles)
}

// mayTread reports whether the top of an obstacle may lie in a region.
func (t *Terrain) mayTread(region geom.Box) bool {
	for _, o := range t.solids(region) {
		if o.Max.Y <= region.Max.Y+rounding {
			return true
		}
	}
	return t.inDoubt(region.Sweep(geom.Vec{Y: -0.5})) || t.nearBoat(region)
}

// surelyStands reports whether the player rests on a block, with nothing to bear it up.
func (s *step) surelyStands() bool {
	if s.d.Y != 0 || s.MayFly || s.Unloaded || s.surroundings() != (surroundings{}) {
		return false
	}
	box := playerBox(s.to.Vec).Grow(-slack, 0, -slack)
	soles := box.Sweep(geom.Vec{Y: -rounding})
	return len(s.obstacles(soles, box.Shrink(tight))) > 0 && !s.mayHold(soles, func(b block.State) bool { return b.Is(block.Slime) })
}

// bears reports whether a power or one of the server's own blocks may keep a player from falling.
func (t *Terrain) bears(at spot, p Powers) bool {
	box := at.box().Shrink(-rounding)
	soles := box
	soles.Max.Y = at.Y + at.fuzz + rounding
	isFloor := func(o geom.Box) bool { return o.Max.Y <= soles.Max.Y }
	return p.MayFly || p.Unloaded || slices.ContainsFunc(t.solids(soles), isFloor) || t.world.Touches(box, slowsFalls)
}

func slowsFalls(b block.State) bool {
	return isLiquid(b) || b.Is(block.Ladder) || b.Is(block.Vine) || b.Is(block.Web)
}
