package entity

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
)

const (
	effectResendPeriod = 600
	absorptionPerLevel = 4
	healingPotency     = 4
	harmingPotency     = 6
	shortestDose       = 20 // ticks; a splash gives only longer effects
)

// Effects lists its potion effects, for reading only.
func (lv *Living) Effects() []item.Effect { return lv.effects }

func (lv *Living) effectIndex(id item.EffectID) int {
	return slices.IndexFunc(lv.effects, func(e item.Effect) bool { return e.ID == id })
}

// EffectLevel is 0 for an effect that it does not have.
func (lv *Living) EffectLevel(id item.EffectID) int {
	i := lv.effectIndex(id)
	if i >= 0 {
		return lv.effects[i].Level()
	}
	return 0
}

// AddEffect gives an effect, or a second dose of it.
func (lv *Living) AddEffect(e item.Effect) {
	if lv.EffectImmune || lv.Kind.Undead() && (e.ID == item.Poison || e.ID == item.Regeneration) || lv.PoisonImmune && e.ID == item.Poison {
		return
	}
	i := lv.effectIndex(e.ID)
	if i >= 0 {
		lv.effects[i].Combine(e)
		e = lv.effects[i]
		lv.unapply(e)
	} else {
		lv.listEffect(e)
	}
	lv.applyModifier(e)
	if e.ID == item.Absorption {
		lv.setAbsorption(lv.absorption + float32(absorptionPerLevel*e.Level()))
	}
	lv.showEffect(e)
}

// listEffect keeps the order of vanilla's hash table, in which effects act.
func (lv *Living) listEffect(e item.Effect) {
	const buckets = 16
	lv.effects = append(lv.effects, e)
	slices.SortStableFunc(lv.effects, func(a, b item.Effect) int { return int(a.ID%buckets - b.ID%buckets) })
}

func (lv *Living) showEffect(e item.Effect) {
	lv.looksStale = true
	if lv.Player != nil {
		lv.Player.Client.EffectChanged(e)
	}
}

// RemoveEffect reports whether it had the effect.
func (lv *Living) RemoveEffect(id item.EffectID) bool {
	i := lv.effectIndex(id)
	if i < 0 {
		return false
	}
	e := lv.effects[i]
	lv.effects, lv.looksStale = slices.Delete(lv.effects, i, i+1), true
	lv.unapply(e)
	if lv.Player != nil {
		lv.Player.Client.EffectEnded(id)
	}
	return true
}

// ClearEffects removes every effect.
func (lv *Living) ClearEffects() {
	for len(lv.effects) > 0 {
		lv.RemoveEffect(lv.effects[0].ID)
	}
}

func (lv *Living) applyModifier(e item.Effect) {
	m := e.ID.Kind().Modifier
	if m != nil {
		lv.modify(m.Attribute, Modifier{m.UUID, m.Amount[0] * float64(e.Level()), m.Operation})
	}
}

// unapply takes back what an effect gave. So, as in vanilla, a second dose of
// Health Boost costs the extra health.
func (lv *Living) unapply(e item.Effect) {
	m := e.ID.Kind().Modifier
	if m != nil {
		lv.unmodify(m.Attribute, m.UUID)
		lv.SetHealth(lv.Health())
	}
	if e.ID == item.Absorption {
		lv.setAbsorption(lv.absorption - float32(absorptionPerLevel*e.Level()))
	}
}

func (lv *Living) setAbsorption(amount float32) {
	lv.absorption = max(amount, 0)
	if lv.Player != nil {
		lv.Metadata.SetFloat(metadata.Absorption, lv.absorption)
	}
}

// feelEffects is one step of each effect.
func (lv *Living) feelEffects() {
	for i := 0; i < len(lv.effects); i++ {
		e := &lv.effects[i]
		if e.Ticks > 0 && e.Due() {
			lv.feelEffect(*e)
		}
		e.Ticks--
		if e.Ticks <= 0 {
			lv.RemoveEffect(e.ID)
			i--
		} else if e.Ticks%effectResendPeriod == 0 {
			lv.showEffect(*e)
		}
	}
}

func (lv *Living) feelEffect(e item.Effect) {
	p := lv.Player
	switch {
	case e.ID == item.Regeneration:
		lv.Heal(1)
	case e.ID == item.Poison && lv.Health() > 1:
		lv.Hurt(Damage{Cause: Magic, Amount: 1})
	case e.ID == item.Wither:
		lv.Hurt(Damage{Cause: withering, Amount: 1})
	case e.ID == item.Hunger && p != nil:
		p.Exhaust(0.025 * float32(e.Level()))
	case e.ID == item.Saturation && p != nil:
		p.Food.Eat(e.Level(), 1)
	case e.ID == lv.healing():
		lv.Heal(float32(potency(healingPotency, e)))
	case e.ID == lv.harming():
		lv.Hurt(Damage{Cause: Magic, Amount: float32(potency(harmingPotency, e))})
	}
}

// Splash gives a share of an effect of a thrown potion. The thrower may be nil.
func (lv *Living) Splash(e item.Effect, strength float64, potion, thrower *Entity) {
	share := func(whole int) int { return geom.Trunc(float64(strength*float64(whole)) + 0.5) }
	switch {
	case e.ID == lv.healing():
		lv.Heal(float32(share(potency(healingPotency, e))))
	case e.ID == lv.harming():
		lv.Hurt(Damage{Cause: IndirectMagic, Amount: float32(share(potency(harmingPotency, e))), Direct: potion, By: thrower})
	case !e.ID.Kind().Instant && share(e.Ticks) > shortestDose:
		lv.AddEffect(item.Effect{ID: e.ID, Amplifier: e.Amplifier, Ticks: share(e.Ticks)})
	}
}

func (lv *Living) healing() item.EffectID {
	if lv.Kind.Undead() {
		return item.InstantDamage
	}
	return item.InstantHealth
}

func (lv *Living) harming() item.EffectID {
	if lv.Kind.Undead() {
		return item.InstantHealth
	}
	return item.InstantDamage
}

// potency is the health that Healing gives or Harming takes.
func potency(base int32, e item.Effect) int {
	return int(max(base<<(e.Amplifier&31), 0)) // Java's shifts wrap
}

// RefreshLooks applies what its mode and effects mean for how others see it.
func (lv *Living) RefreshLooks() {
	if lv.Inanimate {
		return
	}
	shown, spectator := lv.effects, lv.Player != nil && lv.Player.Mode == Spectator
	if spectator {
		shown = nil
	}
	var ambient int32
	if len(shown) > 0 && !slices.ContainsFunc(shown, func(e item.Effect) bool { return !e.Ambient }) {
		ambient = 1
	}
	lv.Metadata.SetInt(metadata.Ambient, ambient)
	lv.Metadata.SetInt(metadata.EffectColour, item.EffectColour(shown))
	lv.Metadata.SetFlag(metadata.Invisible, spectator || lv.EffectLevel(item.Invisibility) > 0)
	if lv.Player != nil {
		lv.Player.Client.VisibilityChanged()
	}
}
