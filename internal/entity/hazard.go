package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/physics"
)

const (
	fluidInset  = float64(float32(0.4))
	voidDepth   = -64
	drowningAir = -20
)

func (p *Player) checkWater() {
	wasDry := !p.InWater
	p.CheckWater(&p.level.Space)
	if !p.InWater {
		return
	}
	p.Fire = 0
	if wasDry && p.splashes {
		p.makeWaterSound("game.player.swim.splash", 0.2)
	}
}

func (p *Player) sufferSurroundings() {
	border := p.level.World.SavedBorder()
	if p.Pos.Y < voidDepth && p.detour.active {
		p.leaveVoid()
	} else if p.Pos.Y < voidDepth {
		p.Damage(Void, 4, nil)
	}
	if p.suffocating() {
		p.Damage(Suffocation, 1, nil)
	} else if beyond := -(p.level.World.Border.Margin(p.Pos) + border.SafeZone); beyond > 0 {
		p.Damage(Suffocation, float32(max(1, geom.Floor(beyond*border.DamagePerBlock))), nil)
	}
}

// suffocating tests a thin slab around the eyes.
func (p *Player) suffocating() bool {
	side, up := float64(p.Width/2*0.8), float64(float32(0.05))
	eyes := p.Eyes()
	return !p.NoClip && !p.Asleep() && p.level.Space.Touches(geom.Box{Min: eyes, Max: eyes}.Grow(side, up, side), suffocates)
}

func suffocates(s block.State) bool { return s.Kind().Suffocates }

func (p *Player) breathe() {
	if !p.Alive() {
		return
	}
	air := p.Metadata.Int(metadata.Air)
	switch {
	case !p.level.Space.UnderWater(p.Eyes()):
		air = maxAir
	case p.Mode.Invulnerable(), p.EffectLevel(item.WaterBreathing) > 0, p.holdsBreath():
	case air-1 <= drowningAir:
		air = 0
		p.Damage(Drowning, 2, nil)
	default:
		air--
	}
	p.Metadata.SetInt(metadata.Air, air)
}

// holdsBreath rolls Respiration.
func (p *Player) holdsBreath() bool {
	level := p.armourLevel(item.Respiration)
	return level > 0 && p.level.Rand.IntN(level+1) > 0
}

// feel applies what a move met. Both the simulation and the replay come here,
// as in vanilla.
func (p *Player) feel(out physics.Outcome) {
	if p.NoClip {
		return
	}
	if out.Walked {
		p.makeFootsteps(out)
	}
	p.feelContact(out)
}
