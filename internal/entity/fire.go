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
	usualGrace     = 1
)

// Ignite sets the entity on fire for some seconds, less what Fire Protection saves.
func (e *Entity) Ignite(seconds int) {
	steps := seconds * stepsPerSecond
	if e.Living != nil {
		steps -= geom.Floor(float64(float32(steps) * float32(e.Living.armourLevel(item.FireProtection)) * 0.15))
	}
	e.Fire = max(e.Fire, steps)
}

func (e *Entity) burn() {
	if e.Fire > 0 {
		if e.Fire%stepsPerSecond == 0 {
			e.Hurt(Damage{Cause: Burning, Amount: 1})
		}
		e.Fire--
	}
	if e.Level.Space.Touches(e.middle(float64(float32(0.1))), block.State.IsLava) {
		e.Hurt(Damage{Cause: Lava, Amount: 4})
		if !e.Kind.FireImmune {
			e.Ignite(15)
		}
		e.FallDistance /= 2
	}
	e.Metadata.SetFlag(metadata.Burning, e.Fire > 0)
	if e.Kind.FireImmune { // as in vanilla, it is seen to burn for one tick
		e.Fire = 0
	}
}

// Wet reports whether it is in water or rain.
func (e *Entity) Wet() bool {
	w := e.Level.World
	return e.InWater || w.RainsOn(e.Pos.Block()) || w.RainsOn(e.Pos.Up(float64(e.Height)).Block())
}

// Dampen lets water or rain put a fire out, without a sound.
func (e *Entity) Dampen() {
	if e.Fire > 0 && e.Wet() {
		e.Fire = 0
	}
}

// FeelContact applies the blocks that a move has touched.
func (e *Entity) FeelContact(out physics.Outcome) {
	grace := usualGrace
	if e.Player != nil {
		grace = playerGrace
	}
	if out.AmongBlocks {
		e.TouchBlocks()
	}
	if out.Cactus {
		e.Hurt(Damage{Cause: Cactus, Amount: 1})
	}
	if out.Flames {
		e.Hurt(Damage{Cause: Flames, Amount: 1})
		if !e.Wet() {
			e.Fire++
			if e.Fire == 0 {
				e.Ignite(8)
			}
		}
	} else if e.Fire <= 0 {
		e.Fire = -grace
	}
	if e.Fire > 0 && e.Wet() {
		e.MakeSound("random.fizz", 0.7, 1.6+e.Level.Spread(0.4))
		e.Fire = -grace
	}
}
