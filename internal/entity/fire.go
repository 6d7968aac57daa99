package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/physics"
)

const (
	stepsPerSecond = 20
	playerGrace    = 20 // moves in flames before catching fire
	thingGrace     = 1
)

// Ignite sets the entity on fire for some seconds, less what Fire Protection saves.
func (e *Entity) Ignite(seconds int) {
	steps := seconds * stepsPerSecond
	if e.Player != nil {
		steps -= geom.Floor(float64(float32(steps) * float32(e.Player.armourLevel(item.FireProtection)) * 0.15))
	}
	e.Fire = max(e.Fire, steps)
}

func (e *Entity) burn() {
	if e.Fire > 0 {
		if e.Fire%stepsPerSecond == 0 {
			e.Damage(Burning, 1, nil)
		}
		e.Fire--
	}
	if e.level.Space.Touches(e.middle(float64(float32(0.1))), block.State.IsLava) {
		e.Damage(Lava, 4, nil)
		e.Ignite(15)
		e.FallDistance /= 2
	}
	e.Metadata.SetFlag(metadata.Burning, e.Fire > 0)
}

func (e *Entity) wet() bool {
	w := e.level.World
	return e.InWater || w.RainsOn(e.Pos.Block()) || w.RainsOn(e.Pos.Up(float64(e.Height)).Block())
}

// dampen lets water or rain put a fire out, without a sound.
func (e *Entity) dampen() {
	if e.Fire > 0 && e.wet() {
		e.Fire = 0
	}
}

// feelContact applies the blocks that a move has touched.
func (e *Entity) feelContact(out physics.Outcome) {
	grace := thingGrace
	if e.Player != nil {
		grace = playerGrace
	}
	if out.Cactus {
		e.Damage(Cactus, 1, nil)
	}
	if out.Flames {
		e.Damage(Flames, 1, nil)
		if !e.wet() {
			e.Fire++
			if e.Fire == 0 {
				e.Ignite(8)
			}
		}
	} else if e.Fire <= 0 {
		e.Fire = -grace
	}
	if e.Fire > 0 && e.wet() {
		e.makeSound("random.fizz", 0.7, 1.6+e.level.spread(0.4))
		e.Fire = -grace
	}
}
