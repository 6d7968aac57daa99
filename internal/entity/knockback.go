package entity

import "mc47/internal/geom"

// Knockback is how a living entity takes hits. Each number has the precision that vanilla gives it.
type Knockback struct {
	Friction                            float64 // divides the motion that the victim had
	Horizontal, Vertical, VerticalLimit float32
	SprintHorizontal                    float32 // for a sprint, and for each level of Knockback
	SprintVertical                      float64
	HitDelay                            int // ticks after a player's hit, until the next full one
	Rods, Snowballs, Eggs               bool
}

// VanillaKnockback is what all have, until a player is given another.
func VanillaKnockback() Knockback {
	return Knockback{
		Friction: 2, Horizontal: 0.4, Vertical: 0.4, VerticalLimit: 0.4,
		SprintHorizontal: 0.5, SprintVertical: 0.1, HitDelay: usualHitDelay,
	}
}

// knockAwayFrom is the first stage of knockback, which every full hit has.
func (lv *Living) knockAwayFrom(source geom.Vec) {
	toward := source.Sub(lv.Pos)
	for random := lv.Level.Rand; toward.FlatLenSq() < 1e-4; {
		toward = geom.Vec{X: random.Float64() - random.Float64(), Z: random.Float64() - random.Float64()}.Scale(0.01)
	}
	k, distance := &lv.Knockback, float64(geom.Sqrtf(toward.FlatLenSq()))
	lv.Motion = geom.Vec{X: lv.Motion.X / k.Friction, Y: lv.Motion.Y / k.Friction, Z: lv.Motion.Z / k.Friction}
	lv.Push(geom.Vec{X: -toward.X / distance, Z: -toward.Z / distance}.Scale(float64(k.Horizontal)).Up(float64(k.Vertical)))
	lv.Motion.Y = min(lv.Motion.Y, float64(k.VerticalLimit))
}

// knockAhead is the second stage of knockback, along the attacker's yaw. It ends
// the sprint on the server only, so the next hit is plain until the client
// stops and starts again.
func (p *Player) knockAhead(target *Entity, level int) {
	if p.Sprinting {
		level++
	}
	if level <= 0 {
		return
	}
	yaw, n, k := geom.RadiansMulDiv(p.Yaw), float32(level), VanillaKnockback()
	if target.Living != nil {
		k = target.Living.Knockback
	}
	target.Push(geom.Vec{
		X: float64(-geom.Sin(yaw) * n * k.SprintHorizontal), Y: k.SprintVertical, Z: float64(geom.Cos(yaw) * n * k.SprintHorizontal),
	})
	p.Motion.X *= 0.6
	p.Motion.Z *= 0.6
	p.SetSprinting(false)
}

// handOverKnockback gives the knockback to the victim's client, which reports
// where it leads, so the server's own motion goes back to what it was. A hit
// inside the window has no mark: its sprint push stays in that motion, unsent.
func (p *Player) handOverKnockback(before geom.Vec) (sent geom.Vec) {
	if p.VelocityChanged {
		p.Client.KnockedBack()
		sent, p.VelocityChanged, p.Motion = p.Motion, false, before
	}
	return sent
}

// Pelt is a hit without damage, which players refuse. Where their profile says
// so, it is a full hit even so. It reports whether it was.
func (e *Entity) Pelt(projectile, by *Entity) bool {
	p, d := e.Player, Damage{Cause: Thrown, Direct: projectile, By: by}
	if p == nil || !p.Knockback.heeds(projectile.Kind) || p.hitDelay.left > 0 || p.refuses(d) {
		return e.Hurt(d)
	}
	d, allowed := e.offerDamage(d)
	if !allowed {
		return false
	}
	p.WakeUp(false)
	p.takeFullHit(d)
	if !p.Alive() { // a listener has made it do harm
		p.die(d)
	}
	return true
}

func (k *Knockback) heeds(kind *Kind) bool {
	return kind == HookKind && k.Rods || kind == SnowballKind && k.Snowballs || kind == EggKind && k.Eggs
}
