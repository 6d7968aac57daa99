package entity

import (
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// maxBlastWork bounds the entities that one tick's blasts find, plus the rays
// that they cast at them. Each of a heap of TNT pushes all the others, which is
// quadratic; a cannon with 800 on one spot still fits.
const maxBlastWork = 400_000

// MaxPower bounds what a tag can ask of an explosion, since one costs by its cube.
const MaxPower = 32

// Explosion is a blast, and how it treats blocks.
type Explosion struct {
	At      geom.Vec
	Power   float32
	Igniter *Entity // may be nil

	SparesBlocks bool
	SparesRails  bool // it passes through rails and the blocks under them, as a TNT cart's does
	Flaming      bool // it lights some of the cells that it reaches
	Withering    bool // only what is WitherProof resists it much
}

// WitherProof reports whether a block withstands the wither and its blue skulls.
func WitherProof(s block.State) bool {
	switch s.ID() {
	case block.Bedrock, block.Barrier, block.CommandBlock, block.EndPortal, block.EndPortalFrame:
		return true
	}
	return false
}

// maxChainedBlasts is how many TNT carts and ender crystals go off in a tick. One sets off the next at once, within its own blast.
const maxChainedBlasts = 64

// AdmitChainedBlast reports whether this tick has room for another.
func (l *Level) AdmitChainedBlast() bool {
	l.chainedBlasts++
	return l.chainedBlasts <= maxChainedBlasts
}

// Blast is what an explosion does to entities. It returns the push that each
// player's client is to add to its motion.
func (l *Level) Blast(centre geom.Vec, power float32, igniter *Entity) map[*Player]geom.Vec {
	cause := StrayBlast
	if igniter != nil {
		cause = litBlast
	}
	reach, pushes := float64(2*power), map[*Player]geom.Vec{}
	var lastBox geom.Box
	var exposure float32
	for _, e := range l.blasted(geom.Box{Min: centre, Max: centre}.Grow(reach+1, reach+1, reach+1)) {
		nearness, away := 1-float64(geom.Sqrtf(e.Pos.DistSq(centre)))/reach, e.Eyes().Sub(centre)
		if e.Anchored || reach == 0 || nearness < 0 || away == (geom.Vec{}) {
			continue
		}
		if e.Box != lastBox { // those on one spot share their rays
			lastBox, exposure = e.Box, l.exposure(e.Box, centre)
		}
		impact := nearness * float64(exposure)
		harm := geom.Trunc(float64((float64(impact*impact)+impact)/2*8*reach) + 1)
		e.Hurt(Damage{Cause: cause, Amount: float32(harm), By: igniter})
		away = away.Normalise()
		if e.Living != nil && impact > 0 {
			push, changed := e.Living.offerPush(igniter, away.Scale(impact))
			if changed {
				away, impact = push, 1
			}
		}
		if e.Player != nil && !e.Player.Mode.Invulnerable() {
			pushes[e.Player] = away.Scale(impact)
		}
		if e.Living != nil {
			// Vanilla rounds Blast Protection's share down, so that it hardly ever counts.
			impact -= math.Floor(impact * float64(float32(e.Living.armourLevel(item.BlastProtection))*0.15))
		}
		e.Motion = e.Motion.Add(away.Scale(impact))
	}
	return pushes
}

// blasted lists the entities in a blast's region: only the players, once the
// tick's blasts have done their share of work.
func (l *Level) blasted(region geom.Box) []*Entity {
	if l.blastWork < maxBlastWork {
		all := slices.AppendSeq(l.Overlapping(region), l.parts.overlapping(region))
		l.blastWork += len(all)
		return all
	}
	players := slices.SortedFunc(l.playerGrid.overlapping(region), vanillaOrder)
	return slices.DeleteFunc(players, func(e *Entity) bool { return e.Player.Mode == Spectator })
}

// exposure is the share of a lattice of points in a box that see the centre of a blast.
func (l *Level) exposure(box geom.Box, centre geom.Vec) float32 {
	size := box.Max.Sub(box.Min)
	step := geom.Vec{X: 1 / (size.X*2 + 1), Y: 1 / (size.Y*2 + 1), Z: 1 / (size.Z*2 + 1)}
	margin := func(step float64) float64 { return (1 - float64(math.Floor(1/step)*step)) / 2 }
	next := func(share float32, step float64) float32 { return float32(float64(share) + step) }
	origin := box.Min.Add(geom.Vec{X: margin(step.X), Z: margin(step.Z)})
	var free, all float32
	for x := float32(0); x <= 1; x = next(x, step.X) {
		for y := float32(0); y <= 1; y = next(y, step.Y) {
			for z := float32(0); z <= 1; z = next(z, step.Z) {
				offset := geom.Vec{X: float64(size.X * float64(x)), Y: float64(size.Y * float64(y)), Z: float64(size.Z * float64(z))}
				_, blocked := l.Space.Ray(origin.Add(offset), centre, block.State.Outline)
				if !blocked {
					free++
				}
				all++
			}
		}
	}
	l.blastWork += int(all)
	return free / all
}
