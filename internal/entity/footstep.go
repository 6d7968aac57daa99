package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/physics"
)

// odometer spaces footsteps: one each time distance passes a whole number.
type odometer struct {
	distance float32
	lastStep int
}

func (lv *Living) makeFootsteps(out physics.Outcome) {
	if !out.Underfoot.Is(block.Ladder) {
		out.Moved.Y = 0
	}
	o := &lv.odometer
	o.distance = float32(float64(o.distance) + float64(float64(geom.Sqrtf(out.Moved.LenSq()))*0.6))
	if o.distance <= float32(o.lastStep+1) || out.Underfoot == 0 {
		return
	}
	o.lastStep = int(o.distance)
	if lv.InWater {
		lv.makeWaterSound(lv.Voice.Swim, out.Motion, 0.35)
	}
	ground := out.Underfoot
	vocal, ok := lv.Actor.(Vocal)
	if ok && vocal.Footstep(ground) {
		return
	}
	cover := lv.Level.World.Block(out.UnderfootAt.Side(geom.Up))
	if cover.Is(block.SnowLayer) {
		ground = cover
	}
	k := ground.Kind()
	if !k.Liquid {
		lv.MakeSound(k.Sound.Step, k.Sound.Volume*0.15, k.Sound.Pitch)
	}
}

// makeWaterSound is louder the faster the entity moves, above all vertically.
func (e *Entity) makeWaterSound(name string, motion geom.Vec, loudness float32) {
	speed := geom.Sqrtf(float64(motion.FlatLenSq()*float64(float32(0.2))) + float64(motion.Y*motion.Y))
	e.MakeSound(name, min(speed*loudness, 1), 1+e.Level.Spread(0.4))
}
