package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/score/stat"
)

// In blocks.
const (
	safeFall    = 3
	countedFall = 2
)

// Fall follows a move of dy: a mob's own, or one that a client reports, whose
// ground flag is trusted. The descent of the move that lands does not count.
func (lv *Living) Fall(dy float64, onGround bool) {
	if !lv.InWater {
		lv.checkWater()
	}
	switch {
	case onGround && lv.FallDistance > 0:
		lv.land()
		lv.FallDistance = 0
	case !onGround && dy < 0:
		lv.FallDistance = float32(float64(lv.FallDistance) - dy)
	}
}

func (lv *Living) land() {
	pos, ground := lv.Underfoot(&lv.Level.Space)
	excess := geom.Ceil(float64(lv.FallDistance - safeFall))
	if excess > 0 && ground != 0 {
		lv.Level.Audience.Dust(lv.Pos, ground, int(150*float64(min(2.5, 0.2+float32(excess)/15))))
	}
	lv.Level.Hooks.Landed(lv.Base(), pos, lv.FallDistance)
	if lv.Player != nil && !lv.Player.Mode.MayFly() && lv.FallDistance >= countedFall {
		lv.Player.Count(stat.Fall, rounded(lv.FallDistance, 100))
	}
	if !ground.Is(block.Slime) || lv.Sneaking {
		lv.passFallToRiders()
		lv.sufferFall(lv.FallDistance)
	}
}

// passFallToRiders is for a mob that lands in the usual way.
func (lv *Living) passFallToRiders() {
	_, ownWay := lv.Actor.(Faller)
	if lv.Rider == nil || ownWay || lv.FallsSoftly {
		return
	}
	if lv.Kind.Name == "Pig" && lv.Rider.Player != nil && lv.FallDistance > highFall {
		lv.Rider.Player.Count(stat.FlyPig, 1)
	}
	lv.PassFallOn(lv.FallDistance)
}

func (lv *Living) sufferFall(distance float32) {
	faller, ok := lv.Actor.(Faller)
	if ok {
		faller.Land(distance)
	}
	if ok || lv.FallsSoftly {
		return
	}
	damage := geom.Ceil(float64(distance - safeFall - float32(lv.EffectLevel(item.JumpBoost))))
	if damage <= 0 || lv.Player != nil && lv.Player.Mode.MayFly() {
		return
	}
	if damage > 4 {
		lv.MakeSound(lv.Voice.BigFall, 1, 1)
	} else {
		lv.MakeSound(lv.Voice.SmallFall, 1, 1)
	}
	lv.Hurt(Damage{Cause: Falling, Amount: float32(damage)})
	below := lv.Level.World.Block(lv.Below())
	if below != 0 {
		sound := below.Kind().Sound
		lv.MakeSound(sound.Step, sound.Volume*0.5, sound.Pitch*0.75)
	}
}
