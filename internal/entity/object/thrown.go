package object

import (
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const (
	bottleBreaks  = 2002 // the world effect
	splashReach   = 4
	pearlFallHarm = 5
)

// thrown is a snowball, an egg, an ender pearl, a splash potion or an experience bottle.
type thrown struct {
	projectile
	ballistics
	potion    item.Stack
	ownerName string
	fromHand  bool // neither summoned nor loaded
}

type ballistics struct{ speed, lift, gravity float32 }

func ballisticsOf(kind *entity.Kind) ballistics {
	switch kind {
	case entity.PotionKind:
		return ballistics{0.5, 20, 0.05}
	case entity.BottleKind:
		return ballistics{0.7, 20, 0.07}
	}
	return ballistics{1.5, 0, 0.03}
}

// Throw throws a stack of one as an entity of a kind.
func Throw(thrower *entity.Entity, kind *entity.Kind, stack item.Stack) {
	t := newThrown(thrower.Level, kind)
	t.fill(stack)
	t.fromHand = true
	if thrower.Player != nil {
		t.ownerName = thrower.Player.Name
	}
	t.launch(thrower, thrower.Aim(t.lift, 0.4), t.speed)
	t.Level.Add(&t.Entity)
}

// MakeThrown is the maker of snowballs, eggs, ender pearls, splash potions and experience bottles.
func MakeThrown(l *entity.Level, kind *entity.Kind) entity.Actor { return newThrown(l, kind) }

func newThrown(l *entity.Level, kind *entity.Kind) *thrown {
	t := &thrown{ballistics: ballisticsOf(kind)}
	l.Init(t, kind, geom.Vec{})
	return t
}

func (t *thrown) fill(stack item.Stack) {
	if t.Kind == entity.PotionKind {
		t.potion, t.SpawnData = stack, int32(stack.Damage)
	}
}

func (t *thrown) Update() {
	t.findOwner()
	if t.Kind == entity.PearlKind && t.Shooter != nil && (t.Shooter.Removed || t.Shooter.Living != nil && !t.Shooter.Living.Alive()) {
		t.Removed = true
		return
	}
	t.FeelSurroundings(t.Waterline())
	hit, ok := t.lookAhead(block.State.Outline)
	switch {
	case ok && hit.target == nil && t.Level.World.Block(hit.block.Pos).Is(block.Portal):
		t.TouchNetherPortal(hit.block.Pos)
	case ok:
		t.land(hit.target)
	}
	t.fly(0.8, t.gravity)
}

// findOwner finds the thrower of a saved projectile, if that player is here.
func (t *thrown) findOwner() {
	if t.Shooter != nil || t.ownerName == "" {
		return
	}
	players := t.Level.Players()
	i := slices.IndexFunc(players, func(p *entity.Player) bool { return p.Name == t.ownerName })
	if i >= 0 {
		t.Shooter = &players[i].Entity
	}
}

// land acts where the projectile was at the start of the tick. The target is nil for a block.
func (t *thrown) land(target *entity.Entity) {
	l := t.Level
	switch t.Kind {
	case entity.PotionKind:
		t.splash(target)
		l.WorldEffect(bottleBreaks, t.Pos.Block(), int(t.potion.Damage), nil)
	case entity.BottleKind:
		l.WorldEffect(bottleBreaks, t.Pos.Block(), 0, nil)
		l.SpawnExperience(t.Pos, 3+l.Rand.IntN(5)+l.Rand.IntN(5))
	case entity.PearlKind:
		if t.fromHand && target == t.Shooter {
			return
		}
		t.strike(target)
		t.fetchThrower()
	case entity.EggKind:
		t.strike(target)
		t.hatch()
	default:
		t.strike(target)
	}
	t.Removed = true
}

func (t *thrown) strike(target *entity.Entity) {
	if target != nil {
		target.Pelt(&t.Entity, t.responsible())
	}
}

func (t *thrown) fetchThrower() {
	if t.Shooter == nil || t.Shooter.Player == nil {
		return
	}
	p := t.Shooter.Player
	if p.Removed || p.Asleep() || !p.MayTeleport(entity.ByPearl, t.Level, t.Pos) {
		return
	}
	t.leaveEndermite(p)
	p.Dismount()
	p.Place(t.Pos)
	p.Client.Displaced()
	p.FallDistance = 0
	p.Hurt(entity.Damage{Cause: entity.Falling, Amount: pearlFallHarm})
}

func (t *thrown) splash(target *entity.Entity) {
	for _, e := range slices.Collect(t.Level.Solids(t.Box.Grow(splashReach, 2, splashReach))) {
		strength := 1 - math.Sqrt(e.Pos.DistSq(t.Pos))/splashReach
		if e.Living == nil || strength <= 0 || e.Apart(t.Shooter) {
			continue
		}
		if e == target {
			strength = 1
		}
		for _, effect := range t.potion.PotionEffects() {
			e.Living.Splash(effect, strength, &t.Entity, t.Shooter)
		}
	}
}

func (t *thrown) Load(saved nbt.Compound) error {
	potion, ok := tag.Stack(saved, "Potion")
	if !ok {
		potion = item.Stack{ID: item.Potion, Count: 1, Damage: max(tag.Number[int16](saved, "potionValue"), 0)}
	}
	t.fill(potion)
	t.ownerName = tag.Text(saved, "ownerName")
	return nil
}

func (t *thrown) Save(c *nbt.Compound) {
	c.Set("ownerName", nbt.String(t.ownerName))
	if t.Kind == entity.PotionKind {
		c.Set("Potion", t.potion.Saved())
	}
}
