package entity

import (
	"slices"

	"mc47/internal/item"
	"mc47/internal/metadata"
)

const (
	effectResendPeriod = 600
	absorptionPerLevel = 4
)

// Effects lists the player's potion effects, for reading only.
func (p *Player) Effects() []item.Effect { return p.effects }

func (p *Player) effectIndex(id item.EffectID) int {
	return slices.IndexFunc(p.effects, func(e item.Effect) bool { return e.ID == id })
}

// EffectLevel is 0 for an effect that the player does not have.
func (p *Player) EffectLevel(id item.EffectID) int {
	if i := p.effectIndex(id); i >= 0 {
		return p.effects[i].Level()
	}
	return 0
}

// AddEffect gives an effect, or a second dose of it.
func (p *Player) AddEffect(e item.Effect) {
	if i := p.effectIndex(e.ID); i >= 0 {
		p.effects[i].Combine(e)
		e = p.effects[i]
		p.unapply(e)
	} else {
		p.listEffect(e)
	}
	p.applyModifier(e)
	if e.ID == item.Absorption {
		p.setAbsorption(p.absorption() + float32(absorptionPerLevel*e.Level()))
	}
	p.showEffect(e)
}

// listEffect keeps the order of vanilla's hash table, in which effects act.
func (p *Player) listEffect(e item.Effect) {
	const buckets = 16
	p.effects = append(p.effects, e)
	slices.SortStableFunc(p.effects, func(a, b item.Effect) int { return int(a.ID%buckets - b.ID%buckets) })
}

func (p *Player) showEffect(e item.Effect) {
	p.looksStale = true
	p.level.observer.EffectChanged(p, e)
}

// RemoveEffect reports whether the player had the effect.
func (p *Player) RemoveEffect(id item.EffectID) bool {
	i := p.effectIndex(id)
	if i < 0 {
		return false
	}
	e := p.effects[i]
	p.effects, p.looksStale = slices.Delete(p.effects, i, i+1), true
	p.unapply(e)
	p.level.observer.EffectEnded(p, id)
	return true
}

// ClearEffects removes every effect.
func (p *Player) ClearEffects() {
	for len(p.effects) > 0 {
		p.RemoveEffect(p.effects[0].ID)
	}
}

func (p *Player) applyModifier(e item.Effect) {
	if m := e.ID.Kind().Modifier; m != nil {
		p.attribute(m.Attribute).Apply(Modifier{m.UUID, m.Amount[0] * float64(e.Level()), m.Operation})
	}
}

// unapply takes back what an effect gave. So, as in vanilla, a second dose of
// Health Boost costs the extra health.
func (p *Player) unapply(e item.Effect) {
	if m := e.ID.Kind().Modifier; m != nil {
		p.attribute(m.Attribute).Remove(m.UUID)
		p.SetHealth(p.Health())
	}
	if e.ID == item.Absorption {
		p.setAbsorption(p.absorption() - float32(absorptionPerLevel*e.Level()))
	}
}

func (p *Player) absorption() float32 { return p.Metadata.Float(metadata.Absorption) }

func (p *Player) setAbsorption(amount float32) {
	p.Metadata.SetFloat(metadata.Absorption, max(amount, 0))
}

// feelEffects is one step of each effect.
func (p *Player) feelEffects() {
	for i := 0; i < len(p.effects); i++ {
		e := &p.effects[i]
		if e.Ticks > 0 && e.Due() {
			p.feelEffect(*e)
		}
		e.Ticks--
		if e.Ticks <= 0 {
			p.RemoveEffect(e.ID)
			i--
		} else if e.Ticks%effectResendPeriod == 0 {
			p.showEffect(*e)
		}
	}
}

func (p *Player) feelEffect(e item.Effect) {
	switch e.ID {
	case item.Regeneration:
		p.heal(1)
	case item.Poison:
		if p.Health() > 1 {
			p.Damage(magic, 1, nil)
		}
	case item.Wither:
		p.Damage(withering, 1, nil)
	case item.Hunger:
		p.Exhaust(0.025 * float32(e.Level()))
	case item.Saturation:
		p.Food.Eat(e.Level(), 1)
	case item.InstantHealth:
		p.heal(float32(potency(e)))
	case item.InstantDamage:
		p.Damage(magic, float32(potency(e)), nil)
	}
}

// potency is the health that Healing gives or Harming takes.
func potency(e item.Effect) int32 {
	base := int32(4)
	if e.ID == item.InstantDamage {
		base = 6
	}
	return max(base<<(e.Amplifier&31), 0) // Java's shifts wrap
}

// RefreshLooks applies what the player's mode and effects mean for how others see it.
func (p *Player) RefreshLooks() {
	shown := p.effects
	if p.Mode == Spectator {
		shown = nil
	}
	var ambient int32
	if len(shown) > 0 && !slices.ContainsFunc(shown, func(e item.Effect) bool { return !e.Ambient }) {
		ambient = 1
	}
	p.Metadata.SetInt(metadata.Ambient, ambient)
	p.Metadata.SetInt(metadata.EffectColour, item.EffectColour(shown))
	p.Metadata.SetFlag(metadata.Invisible, p.Mode == Spectator || p.EffectLevel(item.Invisibility) > 0)
	p.level.observer.VisibilityChanged(p)
}
