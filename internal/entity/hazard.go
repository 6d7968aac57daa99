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

func (lv *Living) checkWater() {
	wasDry := !lv.InWater
	lv.CheckWater(&lv.Level.Space)
	if !lv.InWater {
		return
	}
	lv.Fire = 0
	spectates := lv.Player != nil && lv.Player.Mode == Spectator
	if wasDry && lv.splashes && !spectates {
		lv.makeWaterSound(lv.Voice.Splash, lv.Motion, 0.2)
	}
}

func (lv *Living) sufferSurroundings() {
	p := lv.Player
	if lv.InVoid() && p != nil && p.detour.active {
		p.leaveVoid()
	} else if lv.InVoid() {
		lv.Hurt(Damage{Cause: Void, Amount: 4})
	}
	if lv.suffocating() {
		lv.Hurt(Damage{Cause: Suffocation, Amount: 1})
	} else if p != nil {
		p.sufferBorder()
	}
}

func (p *Player) sufferBorder() {
	border := p.Level.World.SavedBorder()
	outside := -p.Level.World.Border.Margin(p.Pos)
	beyond := outside - border.SafeZone
	if beyond > 0 && outside >= float64(p.Width/2) { // all of its box
		p.Hurt(Damage{Cause: Suffocation, Amount: float32(max(1, geom.Floor(beyond*border.DamagePerBlock)))})
	}
}

// suffocating tests a thin slab around the eyes.
func (lv *Living) suffocating() bool {
	side, up := float64(lv.Width/2*0.8), float64(float32(0.05))
	eyes := lv.Eyes()
	asleep := lv.Player != nil && lv.Player.Asleep()
	return !lv.NoClip && !asleep && lv.Level.Space.Touches(geom.Box{Min: eyes, Max: eyes}.Grow(side, up, side), suffocates)
}

func suffocates(s block.State) bool { return s.Kind().Suffocates }

func (lv *Living) breathe() {
	if !lv.Alive() || lv.OwnBreath {
		return
	}
	air := lv.Metadata.Int(metadata.Air)
	submerged := lv.Level.Space.UnderWater(lv.Eyes())
	if submerged && lv.Vehicle != nil && lv.Vehicle.Living != nil {
		lv.Dismount()
	}
	switch {
	case !submerged:
		air = maxAir
	case lv.Gills, lv.Player != nil && lv.Player.Mode.Invulnerable(), lv.EffectLevel(item.WaterBreathing) > 0, lv.holdsBreath():
	case air-1 <= drowningAir:
		air = 0
		lv.Hurt(Damage{Cause: Drowning, Amount: 2})
	default:
		air--
	}
	lv.Metadata.SetInt(metadata.Air, air)
}

// holdsBreath rolls Respiration.
func (lv *Living) holdsBreath() bool {
	level := lv.armourLevel(item.Respiration)
	return level > 0 && lv.Level.Rand.IntN(level+1) > 0
}

// feel applies what a move met. Both the simulation and the replay come here,
// as in vanilla.
func (lv *Living) feel(out physics.Outcome) {
	if lv.NoClip {
		return
	}
	out.Walked = out.Walked && lv.Vehicle == nil
	if out.Walked {
		lv.makeFootsteps(out)
	}
	if out.Walked && lv.OnGround {
		lv.Level.Hooks.Trodden(out.UnderfootAt, out.Underfoot)
	}
	lv.FeelContact(out)
}
