package entity

import (
	"math"

	"mc47/internal/item"
)

const (
	// usualHitDelay is for how many ticks a full hit opens a window, in which only greater damage counts.
	usualHitDelay = 10
	// GrudgeSteps is for how long an attacker is remembered.
	GrudgeSteps = 100
)

// Damage is an offer of harm.
type Damage struct {
	Cause  *Cause
	Amount float32
	Direct *Entity // what struck, such as an arrow; may be nil
	By     *Entity // who is responsible, such as its shooter; may be nil

	// Ignites is for how many seconds it sets the victim on fire: even one who refuses it, but not if it is cancelled.
	Ignites int
}

func (d Damage) byPlayer() bool { return d.By != nil && d.By.Player != nil }
func (d Damage) byLiving() bool { return d.By != nil && d.By.Living != nil }

// ByCreative reports whether a player in creative is responsible.
func (d Damage) ByCreative() bool { return d.byPlayer() && d.By.Player.Mode == Creative }

// DamageEvent comes before damage that the victim does not refuse outright. Difficulty,
// armour and the delay after an earlier hit have yet to lessen it, perhaps to nothing.
type DamageEvent struct {
	Victim    *Entity
	Damage    // a listener may change the Amount
	Cancelled bool
}

// Resister is a living actor that takes only a share of some damage, after the hit delay and its armour.
type Resister interface{ ShareSuffered(Damage) float32 }

type hitDelay struct {
	left int     // ticks
	last float32 // the largest amount offered in it
}

// Hurt offers damage, and reports whether it was accepted. All damage comes this way.
func (e *Entity) Hurt(d Damage) bool {
	if e.Whole != nil {
		e.Whole.Actor.(Jointed).SufferIn(e, d)
		return true
	}
	refused, allowed := e.refuses(d) || e.Living != nil && !e.Living.Alive(), true
	if !refused {
		d, allowed = e.offerDamage(d)
	}
	if allowed && d.Ignites > 0 {
		e.Ignite(d.Ignites)
	}
	if refused || !allowed {
		return false
	}
	breakable, ok := e.Actor.(Breakable)
	if ok {
		return breakable.Suffer(d)
	}
	if e.Living != nil {
		return e.Living.TakeDamage(d)
	}
	e.VelocityChanged = true
	return false
}

// offerDamage fires the DamageEvent. A listener that kills the victim has cancelled it too.
func (e *Entity) offerDamage(d Damage) (changed Damage, allowed bool) {
	offer := e.Level.Offers.Damage.Fire(DamageEvent{Victim: e, Damage: d})
	d.Amount = max(offer.Amount, 0)
	return d, !offer.Cancelled && !math.IsNaN(float64(d.Amount)) && (e.Living == nil || e.Living.Alive())
}

// Kill is the kill command for what lives: nothing protects from it. The dragon just vanishes.
func (lv *Living) Kill() {
	if lv.OwnDeath {
		lv.Removed = true
		return
	}
	lv.Hurt(Damage{Cause: Void, Amount: math.MaxFloat32})
}

func (e *Entity) refuses(d Damage) bool {
	refuser, ok := e.Actor.(Refuser)
	if ok && refuser.Refuses(d) {
		return true
	}
	if e.Kind.FireImmune && d.Burning() {
		return true
	}
	return e.invulnerable && d.Cause != Void && !d.ByCreative()
}

// TakeDamage is the usual end of Hurt, for a Breakable that lives.
func (lv *Living) TakeDamage(d Damage) bool {
	p := lv.Player
	if p != nil {
		p.WakeUp(false)
		d.Amount = p.scaled(d)
		if d.Amount == 0 { // to a mob it is a full hit
			return false
		}
	}
	if d.Cause.Fiery() && lv.EffectLevel(item.FireResistance) > 0 {
		return false
	}
	if d.Cause.fromAbove {
		d.Amount = lv.underHelmet(d.Amount)
	}
	switch {
	case lv.hitDelay.left == 0:
		lv.takeFullHit(d)
	case d.Amount > lv.hitDelay.last:
		lv.takeExcess(d)
	default:
		return false
	}
	if !lv.Alive() {
		lv.die(d)
	}
	return true
}

func (lv *Living) takeFullHit(d Damage) {
	lv.hitDelay = hitDelay{left: usualHitDelay, last: d.Amount}
	if d.byPlayer() { // a short delay is for combos, and must not make lava deadlier
		lv.hitDelay.left = lv.Knockback.HitDelay
	}
	lv.loseHealth(d)
	lv.flinch(d)
}

// takeExcess is a hit inside the window. It is not shown.
func (lv *Living) takeExcess(d Damage) {
	d.Amount, lv.hitDelay.last = d.Amount-lv.hitDelay.last, d.Amount
	lv.loseHealth(d)
}

func (lv *Living) loseHealth(d Damage) {
	amount := lv.reduce(d.Cause, d.Amount)
	resister, resists := lv.Actor.(Resister)
	if resists {
		amount *= resister.ShareSuffered(d)
	}
	wound := max(amount-lv.absorption, 0)
	lv.setAbsorption(lv.absorption - (amount - wound))
	lv.SetHealth(lv.Health() - wound)
	if d.byLiving() {
		lv.Provoke(d.By)
	}
	if d.byPlayer() {
		lv.PlayerCredit = GrudgeSteps
	}
	if lv.Player != nil {
		lv.Player.noteWound(d, wound)
	}
}

// flinch is what a full hit shows and does besides its damage.
func (lv *Living) flinch(d Damage) {
	lv.Level.Audience.Status(&lv.Entity, StatusHurt)
	if d.Cause != Drowning {
		lv.VelocityChanged = !lv.resistsKnockback()
	}
	if d.By != nil && !lv.resistsKnockback() {
		before := lv.Motion
		lv.knockAwayFrom(d.By.Pos)
		if d.Cause != Melee && d.Cause != Shot { // those have a second stage, and offer both as one
			lv.OfferKnockback(d.By, before)
		}
	}
	vocal, ok := lv.Actor.(Vocal)
	if ok {
		vocal.Cry()
		return
	}
	sound := lv.Voice.Hurt
	if !lv.Alive() {
		sound = lv.Voice.Die
	}
	lv.MakeSound(sound, 1, 1+lv.Level.Spread(0.2))
}

// resistsKnockback rolls that attribute.
func (lv *Living) resistsKnockback() bool {
	chance := lv.Attribute(KnockbackResistanceKey).Value()
	return chance > 0 && lv.Level.Rand.Float64() < chance
}

func (lv *Living) die(d Damage) {
	if lv.Player != nil && (lv.Player.fate != lives || lv.Player.spared(d)) {
		return
	}
	mortal, ok := lv.Actor.(Mortal)
	if ok {
		mortal.Die(d)
	}
	lv.reportDeath(d)
	if lv.Player == nil { // clients see a player's death in its health
		lv.Level.Audience.Status(&lv.Entity, StatusDead)
	}
}

// lieDead removes the body once it has lain for long enough.
func (lv *Living) lieDead() {
	if lv.Alive() || lv.OwnDeath {
		return
	}
	lv.deadSteps++
	if lv.deadSteps != corpseSteps {
		return
	}
	lv.Removed = true
	mortal, ok := lv.Actor.(Mortal)
	if ok {
		mortal.Vanish()
	}
}

func (lv *Living) forgetAttacker() {
	lv.PlayerCredit = max(lv.PlayerCredit-1, 0)
	a := lv.Attacker
	if a != nil && (a.Removed || !a.Living.Alive() || lv.Age-lv.AttackedAt > GrudgeSteps) {
		lv.Attacker = nil
	}
}
