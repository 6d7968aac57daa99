package block

import "mc47/internal/geom"

// IsGate reports whether the state is a fence gate of any wood.
func (s State) IsGate() bool {
	return s.Is(FenceGate) || s.ID() >= SpruceFenceGate && s.ID() <= AcaciaFenceGate
}

// IsFenceLike reports whether the state is a fence, a wall or a gate.
func (s State) IsFenceLike() bool {
	shape := s.Kind().Shape
	return shape == "fence" || shape == "wall" || s.IsGate()
}

// IsDoor reports whether the state is half of a door of any material.
func (s State) IsDoor() bool { return s.Kind().Shape == "door" }

// IsLog reports whether the state is a log of any tree.
func (s State) IsLog() bool { return s.Is(Log) || s.Is(Log2) }

// IsLeaves reports whether the state is leaves of any tree.
func (s State) IsLeaves() bool { return s.Is(Leaves) || s.Is(Leaves2) }

// IsRail reports whether the state is a rail of any kind.
func (s State) IsRail() bool {
	return s.Is(Rail) || s.Is(GoldenRail) || s.Is(DetectorRail) || s.Is(ActivatorRail)
}

// Where lists the blocks whose default state matches.
func Where(matches func(State) bool) (ids []ID) {
	for i := range kinds {
		if k := &kinds[i]; matches(k.ID.With(k.DefaultMeta)) {
			ids = append(ids, k.ID)
		}
	}
	return ids
}

// Headings are the horizontal faces as yaw and most metadata count them.
var Headings = [4]geom.Face{geom.South, geom.West, geom.North, geom.East}

// IsFence is true of fences alone, not of walls and gates.
func (s State) IsFence() bool { return s.Kind().Shape == "fence" }
