package strict

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
)

const (
	// Reach is from the eye to the target's box, as the crosshair grows it.
	Reach         = 3
	CreativeReach = 6

	crosshairMargin = 0.1
	// hitSlack grows the box further: for the 0.03 that an attacker need not report,
	// the 1/32 of the wire, and the steps of the search for its look.
	hitSlack = 0.1
	yawStep  = 1.5 // degrees
)

// Blow is an attack as its client may have aimed it. The client turns between two
// reports and attacks before the second. Vanilla aims with the yaw of the first and the
// pitch of the second, and modified clients with all of the second, so any between counts.
type Blow struct {
	Eye           geom.Vec
	Before, After geom.Look
	Reach         float64
	Width, Height float32 // of the target
}

// Judge returns the distance to the target's displayed box, and the fault if the
// crosshair cannot have been on it.
func (b Blow) Judge(t *Terrain, target Displayed) (distance float64, f Fault) {
	t.focus(geom.Box{Min: b.Eye, Max: b.Eye}.Shrink(-b.Reach - 1))
	distance, f = b.judgeAt(t, target.Chased)
	if f.Found() && target.Spawned != target.Chased {
		if other, fault := b.judgeAt(t, target.Spawned); !fault.Found() {
			return other, fault
		}
	}
	return distance, f
}

func (b Blow) judgeAt(t *Terrain, pos geom.Vec) (distance float64, f Fault) {
	seen := geom.BoxAt(pos, b.Width, b.Height).Shrink(-crosshairMargin)
	box := seen.Shrink(-hitSlack)
	distance, gap := gapTo(b.Eye, seen), gapTo(b.Eye, box)
	if gap > b.Reach {
		return distance, Fault{OutOfReach, distance, b.Reach, "blocks"}
	} else if gap == 0 {
		return distance, Fault{}
	}
	turn := math.Remainder(float64(b.After.Yaw)-float64(b.Before.Yaw), 360)
	steps := math.Max(math.Ceil(math.Abs(turn)/yawStep), 1)
	f.Rule = NotAimed
	for i := 0.0; i <= steps; i++ {
		yaw := (float64(b.Before.Yaw) + float64(turn*i)/steps) * degree
		for _, pitch := range b.pitches(box, yaw) {
			level := math.Cos(pitch)
			sight := geom.Vec{X: -math.Sin(yaw) * level, Y: -math.Sin(pitch), Z: math.Cos(yaw) * level}
			hit, ok := box.Intercept(b.Eye, b.Eye.Add(sight.Scale(b.Reach)))
			if !ok {
				continue
			}
			if _, hidden := t.certain.Ray(b.Eye, hit.Point, wallCore); !hidden {
				return distance, Fault{}
			}
			f.Rule = BehindBlock
		}
	}
	return distance, f
}

// pitches lists the two reported, and that between them which points most nearly at the box.
func (b Blow) pitches(box geom.Box, yaw float64) [3]float64 {
	before, after := float64(b.Before.Pitch)*degree, float64(b.After.Pitch)*degree
	ahead := max(entry(b.Eye.X, -math.Sin(yaw), box.Min.X, box.Max.X), entry(b.Eye.Z, math.Cos(yaw), box.Min.Z, box.Max.Z))
	// Aim a little inside, so that rounding cannot miss the edge.
	drop := b.Eye.Y - clamp(b.Eye.Y, box.Min.Y+rounding, box.Max.Y-rounding)
	return [...]float64{before, after, clamp(math.Atan2(drop, ahead), min(before, after), max(before, after))}
}

// entry is how far a level ray goes until it is between lo and hi on one axis.
func entry(from, direction, lo, hi float64) float64 {
	if gap := clamp(from, lo, hi) - from; gap != 0 {
		return math.Abs(gap / direction)
	}
	return 0
}

// wallCore is the part of a full block that no crosshair passes, wherever exactly the eye is.
func wallCore(state block.State, _ block.Source, _ geom.BlockPos) []geom.Box {
	if !isCube(state) {
		return nil
	}
	return []geom.Box{geom.Box{Max: geom.Vec{X: 1, Y: 1, Z: 1}}.Shrink(unreported)}
}

func gapTo(p geom.Vec, b geom.Box) float64 {
	nearest := geom.Vec{X: clamp(p.X, b.Min.X, b.Max.X), Y: clamp(p.Y, b.Min.Y, b.Max.Y), Z: clamp(p.Z, b.Min.Z, b.Max.Z)}
	return math.Sqrt(p.DistSq(nearest))
}

func clamp(v, lo, hi float64) float64 { return max(lo, min(v, hi)) }
