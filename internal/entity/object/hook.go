package object

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const (
	lineLength = 32
	hookSpeed  = 1.5
	hookSlices = 5
)

// Hook is the end of a fishing line. It catches fish and mobs.
type Hook struct {
	projectile
	snagged bool // on a block, for one tick
	spent   bool // it has knocked a player back, or landed
	fish    fish
	caught  *entity.Entity
}

// HookOf is a player's fishing hook, or nil.
func HookOf(p *entity.Player) *Hook {
	if p.Hook == nil || p.Hook.Removed {
		return nil
	}
	return p.Hook.Actor.(*Hook)
}

// Cast throws out a fishing hook.
func Cast(p *entity.Player) {
	h := &Hook{}
	p.Level.Init(h, entity.HookKind, geom.Vec{})
	h.launch(&p.Entity, p.Aim(0, 0.4), hookSpeed)
	h.SpawnData, p.Hook = int32(p.ID), &h.Entity
	p.Level.Add(&h.Entity)
}

// Load and Save have nothing to do: a hook has no maker, so it is never saved.
func (h *Hook) Load(nbt.Compound) error { return nil }
func (h *Hook) Save(*nbt.Compound)      {}

// ReelIn removes the hook, and returns the wear on the rod. If a fish is biting,
// it flings what catch returns to the angler.
func (h *Hook) ReelIn(catch func() item.Stack) (wear int) {
	l, angler := h.Level, h.Shooter
	h.Removed = true
	way := angler.Pos.Sub(h.Pos)
	pull := way.Scale(0.1).Up(float64(math.Sqrt(math.Sqrt(way.LenSq())) * 0.08))
	if h.caught != nil {
		h.caught.Motion = h.caught.Motion.Add(pull)
		return 3
	}
	if h.fish.biting > 0 {
		l.SpawnItem(h.Pos, pull, catch())
		l.SpawnExperience(angler.Pos.Add(geom.Vec{Y: 0.5, Z: 0.5}), 1+l.Rand.IntN(6))
		wear = 1
	}
	if h.snagged {
		return 2
	}
	return wear
}

// strike knocks back at most one, once, or a hook at rest would be a trap.
func (h *Hook) strike(target *entity.Entity) {
	switch {
	case !h.spent && target != h.Shooter:
		h.spent = target.Pelt(&h.Entity, h.Shooter)
		if h.spent && target.Kind.SpawnPacket == entity.SpawnMob {
			h.caught = target
		}
	case target.Living == nil || target.Player != nil: // to a mob even this would be a full hit
		target.Hurt(entity.Damage{Cause: entity.Thrown, Direct: &h.Entity, By: h.Shooter})
	}
}

func (h *Hook) Update() {
	h.FeelSurroundings(h.Waterline())
	angler := h.Shooter.Player
	if angler.Removed || !angler.Alive() || angler.Inventory.Held().ID != item.FishingRod || h.Pos.DistSq(angler.Pos) > lineLength*lineLength {
		h.Removed = true
		return
	}
	if h.caught != nil && !h.caught.Removed {
		h.Place(h.caught.Pos.Up(float64(h.caught.Height) * 0.8))
		return
	}
	h.caught = nil
	if h.snagged {
		h.snagged = false
		h.comeLoose()
	}
	hit, ok := h.lookAhead(block.State.Outline)
	if hit.target != nil {
		h.strike(hit.target)
	} else if ok {
		h.snagged = true
		h.spent = true
		return
	}
	h.Drift()
	h.turn()
	h.bob()
}

// bob applies gravity, buoyancy and drag.
func (h *Hook) bob() {
	drag := float32(0.92)
	if h.OnGround || h.HitWall {
		drag = 0.5
	}
	sunk := h.shareInWater()
	if sunk > 0 {
		h.awaitFish()
	}
	h.Motion.Y += float64(entity.Gravity * (sunk*2 - 1))
	if sunk > 0 {
		drag = float32(float64(drag) * 0.9)
		h.Motion.Y *= 0.8
	}
	h.Motion = h.Motion.Scale(float64(drag))
}

func (h *Hook) shareInWater() (share float64) {
	height := float64(h.Height) / hookSlices
	for i := range hookSlices {
		slice := h.Box
		slice.Min.Y += float64(float64(i) * height)
		slice.Max.Y = slice.Min.Y + height
		for pos := range slice.Cells() {
			state := h.Level.World.Block(pos)
			if state.IsWater() && waterTop(pos, state) >= slice.Min.Y {
				share += 1.0 / hookSlices
				break
			}
		}
	}
	return share
}

func waterTop(pos geom.BlockPos, water block.State) float64 {
	const falling = 8
	if water.Meta() >= falling {
		return float64(pos.Y + 1)
	}
	return float64(pos.Y+1) - float64(water.Meta())/falling
}
