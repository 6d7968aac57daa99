package entity

import (
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const (
	bottleBreaks  = 2002 // the world effect
	splashReach   = 4
	shortestDose  = 20 // ticks; a splash gives only longer effects
	pearlFallHarm = 5
)

// thrown is a snowball, an egg, an ender pearl, a splash potion or an experience bottle.
type thrown struct {
	projectile
	ballistics
	potion    item.Stack
	ownerName string
}

type ballistics struct{ speed, lift, gravity float32 }

func ballisticsOf(kind *Kind) ballistics {
	switch kind {
	case PotionKind:
		return ballistics{0.5, 20, 0.05}
	case BottleKind:
		return ballistics{0.7, 20, 0.07}
	}
	return ballistics{1.5, 0, 0.03}
}

// Throw throws a stack of one as an entity of a kind.
func (p *Player) Throw(kind *Kind, stack item.Stack) {
	t := p.level.newThrown(kind, stack)
	t.ownerName = p.Name
	t.launch(p, p.aim(t.lift, 0.4), t.speed)
	p.level.Add(&t.Entity)
}

func (l *Level) newThrown(kind *Kind, stack item.Stack) *thrown {
	t := &thrown{ballistics: ballisticsOf(kind)}
	l.spawn(&t.Entity, t, kind, geom.Vec{})
	if kind == PotionKind {
		t.potion, t.SpawnData = stack, int32(stack.Damage)
	}
	return t
}

func (t *thrown) update() {
	t.findOwner()
	if t.Kind == PearlKind && t.Shooter != nil && (t.Shooter.Removed || !t.Shooter.Alive()) {
		t.Removed = true
		return
	}
	t.endure(t.waterline())
	if hit, ok := t.lookAhead(block.State.Outline); ok {
		t.land(hit.entity)
	}
	t.fly(0.8, t.gravity)
}

// findOwner finds the thrower of a saved projectile, if that player is here.
func (t *thrown) findOwner() {
	if t.Shooter != nil || t.ownerName == "" {
		return
	}
	players := t.level.players
	if i := slices.IndexFunc(players, func(p *Player) bool { return p.Name == t.ownerName }); i >= 0 {
		t.Shooter = players[i]
	}
}

// land acts where the projectile was at the start of the tick. The target is nil for a block.
func (t *thrown) land(target *Entity) {
	l := t.level
	switch t.Kind {
	case PotionKind:
		t.splash(target)
		l.WorldEffect(bottleBreaks, t.Pos.Block(), int(t.potion.Damage), nil)
	case BottleKind:
		l.WorldEffect(bottleBreaks, t.Pos.Block(), 0, nil)
		l.SpawnExperience(t.Pos, 3+l.Rand.IntN(5)+l.Rand.IntN(5))
	case PearlKind:
		if target == t.responsible() {
			return
		}
		t.strike(target)
		t.fetchThrower()
	default:
		t.strike(target)
	}
	t.Removed = true
}

func (t *thrown) strike(target *Entity) {
	if target != nil {
		t.pelt(target)
	}
}

func (t *thrown) fetchThrower() {
	p := t.Shooter
	if p == nil || p.Removed || p.Asleep() {
		return
	}
	p.Place(t.Pos)
	t.level.observer.Displaced(p)
	p.FallDistance = 0
	p.Damage(Falling, pearlFallHarm, nil)
}

func (t *thrown) splash(target *Entity) {
	for _, e := range slices.Collect(t.level.solids(t.Box.Grow(splashReach, 2, splashReach))) {
		strength := 1 - math.Sqrt(e.Pos.DistSq(t.Pos))/splashReach
		if e.Player == nil || strength <= 0 {
			continue
		}
		if e == target {
			strength = 1
		}
		for _, effect := range t.potion.PotionEffects() {
			t.dose(e.Player, effect, strength)
		}
	}
}

func (t *thrown) dose(p *Player, e item.Effect, strength float64) {
	share := func(whole int) int { return geom.Trunc(float64(strength*float64(whole)) + 0.5) }
	switch {
	case e.ID == item.InstantHealth:
		p.heal(float32(share(int(potency(e)))))
	case e.ID == item.InstantDamage:
		p.Damage(splashed, float32(share(int(potency(e)))), t.responsible())
	case !e.ID.Kind().Instant && share(e.Ticks) > shortestDose:
		p.AddEffect(item.Effect{ID: e.ID, Amplifier: e.Amplifier, Ticks: share(e.Ticks)})
	}
}

func (l *Level) loadThrown(kind *Kind, saved nbt.Compound) *Entity {
	potion, ok := loadStack(saved, "Potion")
	if !ok {
		potion = item.Stack{ID: item.Potion, Count: 1, Damage: max(number[int16](saved, "potionValue"), 0)}
	}
	t := l.newThrown(kind, potion)
	t.ownerName = text(saved, "ownerName")
	return &t.Entity
}

func (t *thrown) save(c *nbt.Compound) {
	c.Set("ownerName", nbt.String(t.ownerName))
	if t.Kind == PotionKind {
		c.Set("Potion", t.potion.Saved())
	}
}
