package entity

import (
	"mc47/internal/geom"
)

// Stillness spares what hovers its look at its surroundings, for as long as
// that would find nothing again. Maps keep hundreds of armour stands as markers.
type Stillness struct {
	blocks uint64 // their version; 0 if it is not still
	pos    geom.Vec
}

// Hover is Step for what never moves by itself: its motion only fades.
func (lv *Living) Hover(still *Stillness) {
	calm := lv.Fire <= 0 && !lv.InWater && lv.Motion == (geom.Vec{}) && len(lv.effects) == 0 && lv.deadSteps == 0
	if calm && still.blocks != 0 && still.pos == lv.Pos && still.blocks == lv.blocksVersion() {
		lv.noticeEquipment()
		return
	}
	lv.Endure()
	lv.FadeMotion()
	*still = Stillness{blocks: lv.blocksVersion(), pos: lv.Pos}
}

// FadeMotion is what becomes of the motion of one that does not move.
func (lv *Living) FadeMotion() {
	lv.Motion = lv.Motion.Scale(0.98)
	lv.CutOff()
}
