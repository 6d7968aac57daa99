package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/object"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/world"
)

// middleHead is the first of three.
const middleHead = 0

// witherHead is one of the two at the sides, which pick their own targets.
type witherHead struct {
	actsAt  int // the wither's age
	boredom int // acts without a shot
}

// targetOf is nil for a head that has none.
func (w *wither) targetOf(head int) *entity.Entity {
	return w.Level.Entity(entity.ID(w.Metadata.Int(witherTargetIndex + metadata.Index(head))))
}

func (w *wither) aimHead(head int, target *entity.Entity) {
	var id entity.ID
	if target != nil {
		id = target.ID
	}
	w.Metadata.SetInt(witherTargetIndex+metadata.Index(head), int32(id))
}

func (w *wither) useSideHead(head int) {
	side := &w.sides[head-1]
	if w.Age < side.actsAt {
		return
	}
	side.actsAt = w.Age + w.Between(10, 19)
	side.boredom++
	if w.Level.World.Difficulty >= world.Normal && side.boredom > 16 {
		side.boredom = 0
		stray := geom.Vec{X: float64(w.Level.UpTo(20) - 10), Y: float64(w.Level.UpTo(10) - 5), Z: float64(w.Level.UpTo(20) - 10)}
		w.shootAt(head, w.Pos.Add(stray), true)
	}
	target := w.targetOf(head)
	switch {
	case target == nil:
		w.aimHead(head, w.pickPrey())
	case w.preysOn(target) && w.DistSq(target) <= 30*30:
		w.shoot(head, target, false)
		*side = witherHead{actsAt: w.Age + w.Between(40, 59)}
	default:
		w.aimHead(head, nil)
	}
}

func (w *wither) preysOn(e *entity.Entity) bool {
	creative := e.Player != nil && e.Player.Mode.Invulnerable()
	return ai.Present(e) && !e.Kind.Undead() && !creative && w.Sees(e)
}

// pickPrey looks at up to ten of the living nearby, in a random order. It is nil if none will do.
func (w *wither) pickPrey() *entity.Entity {
	w.prey = w.gatherLiving(w.prey, w.Box.Grow(20, 8, 20), func(e *entity.Entity) bool { return !e.Kind.Undead() })
	near := w.prey
	for range min(len(near), 10) {
		i := w.Level.Rand.IntN(len(near))
		if w.preysOn(near[i]) {
			return near[i]
		}
		near[i] = near[0]
		near = near[1:]
	}
	return nil
}

func (w *wither) shootFromMiddle(target *entity.Entity, _ float32) {
	w.shoot(middleHead, target, w.OneIn(1000))
}

func (w *wither) shoot(head int, target *entity.Entity, blue bool) {
	w.shootAt(head, target.Pos.Add(target.Eyes()).Scale(0.5), blue)
}

func (w *wither) shootAt(head int, at geom.Vec, blue bool) {
	from := w.Pos.Up(3)
	if head != middleHead {
		side := entity.Radians(w.BodyYaw + float32(180*(head-1)))
		from = w.Pos.Add(geom.Vec{X: float64(geom.Cos(side) * 1.3), Y: 2.2, Z: float64(geom.Sin(side) * 1.3)})
	}
	w.Level.WorldEffect(effectWitherShot, w.Pos.Block(), 0, nil)
	object.ShootWitherSkull(&w.Entity, from, at.Sub(from), blue)
}
