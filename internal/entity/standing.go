package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/physics"
	"mc47/internal/world"
)

// standing spares a mob its look at the blocks for as long as that would only repeat itself: it stays where
// it is, no block does anything to it, and neither it nor a block near it has changed. Most of a world's mobs do.
type standing struct {
	blocks uint64       // their version; 0 if it does not stand so
	body   physics.Body // before its move
	motion geom.Vec     // after it, which is all that the move changes
	alone  solitude
}

// stands ends the standing if anything has changed, but where it looks and its motion.
func (lv *Living) stands() bool {
	s := &lv.standing
	if s.blocks == 0 {
		return false
	}
	if !lv.RestsLike(&s.body) || lv.Fire != -usualGrace || lv.blocksVersion() != s.blocks {
		s.blocks = 0
	}
	return s.blocks != 0
}

// repeatsMove is a move without input, if that is known to be as the last one.
func (lv *Living) repeatsMove() bool {
	s := &lv.standing
	repeats := lv.stands() && lv.Motion == s.body.Motion
	if repeats {
		lv.Motion = s.motion
	}
	return repeats
}

// beginStanding follows a move without input.
func (lv *Living) beginStanding(before *physics.Body, out physics.Outcome) {
	lv.standing.blocks = 0
	if lv.isMob() && lv.RestsLike(before) && lv.undisturbed(out) {
		lv.standing = standing{blocks: lv.blocksVersion(), body: *before, motion: lv.Motion}
	}
}

// walkOrStand is Carry, unless that is known to do nothing new.
func (lv *Living) walkOrStand(drive physics.Drive) physics.Outcome {
	if drive.Forward != 0 || drive.Strafe != 0 || lv.Player != nil {
		lv.standing.blocks = 0
		return lv.Carry(drive)
	}
	if lv.repeatsMove() {
		return physics.Outcome{}
	}
	before := lv.Body
	out := lv.Carry(drive)
	lv.beginStanding(&before, out)
	return out
}

// Glide is the move of a mob that goes by its motion alone, as a squid does.
func (lv *Living) Glide() {
	if !lv.repeatsMove() {
		lv.LimitSpeed()
		before := lv.Body
		lv.beginStanding(&before, lv.driftBy(lv.Motion))
	}
}

// undisturbed reports whether Endure finds nothing where the mob is, and its move has met nothing.
func (lv *Living) undisturbed(out physics.Outcome) bool {
	const widest = 2 * (world.NearReach - 1) // a block's shape and a current depend on its neighbours
	l := lv.Level
	breathes := lv.OwnBreath || lv.Metadata.Int(metadata.Air) == maxAir && !l.Space.UnderWater(lv.Eyes())
	if lv.Width > widest || out.Cactus || out.Flames || !breathes || lv.Metadata.Flag(metadata.Burning) {
		return false
	}
	washed := lv.Body
	washed.Motion = geom.Vec{}
	washed.CheckWater(&l.Space)
	stillWater := washed.Motion == geom.Vec{} && washed.RestsLike(&lv.Body)
	felt := out.AmongBlocks && l.Space.Touches(lv.Box.Shrink(0.001), l.Hooks.Feels)
	scalded := l.Space.Touches(lv.middle(0), block.State.IsLava)
	return stillWater && !felt && !scalded && !lv.InVoid() && !lv.suffocating() && !lv.onMovingFloor() && lv.withinBorder()
}

// withinBorder is so far within that the border, which may move, holds nothing up.
func (lv *Living) withinBorder() bool { return lv.Level.World.Border.Margin(lv.Pos) > world.NearReach }

// InLiquid reports whether it is in water or lava.
func (lv *Living) InLiquid() bool { return lv.InWater || !lv.stands() && lv.InLava(&lv.Level.Space) }
