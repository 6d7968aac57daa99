package entity

import (
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/physics"
)

// standing spares a mob its look at the blocks for as long as that would only repeat itself: it stands
// on a block in the open air, and neither it nor a block near it has changed. Most of a world's mobs do.
type standing struct {
	blocks uint64 // their version; 0 if it does not stand so
	body   physics.Body
}

// stands ends the standing if anything has changed, but where it looks.
func (lv *Living) stands() bool {
	s := &lv.standing
	if s.blocks == 0 {
		return false
	}
	s.body.Look = lv.Look
	if lv.Body != s.body || lv.Fire != -usualGrace || lv.blocksVersion() != s.blocks {
		s.blocks = 0
	}
	return s.blocks != 0
}

// walkOrStand is Carry, unless that is known to do nothing.
func (lv *Living) walkOrStand(drive physics.Drive) physics.Outcome {
	idle := drive.Forward == 0 && drive.Strafe == 0
	if idle && lv.stands() {
		return physics.Outcome{}
	}
	before := lv.Body
	out := lv.Carry(drive)
	lv.standing.blocks = 0
	if idle && lv.Body == before && lv.isMob() && lv.undisturbed(out) {
		lv.standing = standing{lv.blocksVersion(), lv.Body}
	}
	return out
}

func (lv *Living) undisturbed(out physics.Outcome) bool {
	onBlock := lv.OnGround && out.Underfoot.Kind().FullCube && lv.Pos.Y == float64(geom.Floor(lv.Pos.Y))
	calm := !lv.InWater && !lv.Metadata.Flag(metadata.Burning) && lv.Metadata.Int(metadata.Air) == maxAir
	return onBlock && calm && !out.AmongBlocks && lv.Level.World.Block(lv.Eyes().Up(0.1).Block()) == 0 && !lv.suffocating()
}
