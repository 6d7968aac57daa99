package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const (
	swellIndex   metadata.Index = 16 // 1 while the fuse burns, and otherwise -1
	chargedIndex metadata.Index = 17
	ignitedIndex metadata.Index = 18
)

// The damage values of skulls.
const (
	skeletonHead       = 0
	witherSkeletonHead = 1
	zombieHead         = 2
	creeperHead        = 4
)

type creeper struct {
	Mob
	fuse, burnt int // ticks
	radius      int8
	beheaded    bool // its blast has taken a head
}

func makeCreeper(l *entity.Level, kind *entity.Kind) entity.Actor {
	c := &creeper{fuse: 30, radius: 3}
	c.init(c, l, kind)
	c.Metadata.SetInt(swellIndex, -1)
	c.Goals.Add(1, &ai.Float{})
	c.Goals.Add(2, &swell{})
	c.Goals.Add(3, &ai.Avoid{Of: OcelotKind, Range: 6, Far: 1, Near: 1.2})
	c.Goals.Add(4, &ai.Melee{Speed: 1})
	c.Goals.Add(5, &ai.Wander{Speed: 0.8})
	c.Goals.Add(6, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	c.Goals.Add(6, &ai.LookAround{})
	c.Targets.Add(1, &ai.Nearest{Of: entity.PlayerKind, Sight: true})
	c.Targets.Add(2, &ai.Revenge{})
	return c
}

// swell stands by the target, and lets the fuse burn while that stays near and in sight.
type swell struct{ victim *entity.Entity }

func (*swell) Uses() ai.Uses  { return ai.Move }
func (g *swell) Stop(*ai.Mob) { g.victim = nil }

func (*swell) Continues(m *ai.Mob) bool {
	return m.Metadata.Int(swellIndex) > 0 || m.Target != nil && m.Near(m.Target, 3)
}

func (g *swell) Start(m *ai.Mob) bool {
	if !g.Continues(m) {
		return false
	}
	m.Navigator.Stop()
	g.victim = m.Target
	return true
}

func (g *swell) Tick(m *ai.Mob) {
	if g.victim != nil && m.DistSq(g.victim) <= 7*7 && m.Sees(g.victim) {
		m.Metadata.SetInt(swellIndex, 1)
	} else {
		m.Metadata.SetInt(swellIndex, -1)
	}
}

func (c *creeper) Update() {
	if c.Alive() {
		c.burnFuse()
	}
	if !c.Removed {
		c.Mob.Update()
	}
}

func (c *creeper) burnFuse() {
	if c.switchedOn(ignitedIndex) {
		c.Metadata.SetInt(swellIndex, 1)
	}
	swelling := int(c.Metadata.Int(swellIndex))
	if swelling > 0 && c.burnt == 0 {
		c.MakeSound("creeper.primed", 1, 0.5)
	}
	c.burnt = max(c.burnt+swelling, 0)
	if c.burnt >= c.fuse {
		c.explode()
	}
}

func (c *creeper) explode() {
	power := float32(c.radius)
	if c.switchedOn(chargedIndex) {
		power *= 2
	}
	c.Removed = true
	c.Level.Hooks.Detonate(entity.Explosion{At: c.Pos, Power: power, Igniter: &c.Entity, SparesBlocks: !c.Griefs()})
}

// Propel shortens the fuse on landing.
func (c *creeper) Propel() {
	fallen := c.FallDistance
	c.Mob.Propel()
	if c.OnGround && fallen > 0 {
		c.burnt = min(c.burnt+int(fallen*1.5), c.fuse-5)
	}
}

// SafeFall is all that it survives, when it has a target.
func (c *creeper) SafeFall() int {
	if c.Target == nil {
		return c.Mob.SafeFall()
	}
	return 3 + int(c.Health()-1)
}

// Strike does no harm: its melee goal only brings it close.
func (*creeper) Strike(*entity.Entity) bool { return true }

func (c *creeper) Use(p *entity.Player) bool {
	if p.Held().ID != item.FlintAndSteel {
		return false
	}
	c.Level.PlaySound(entity.Sound{Name: "fire.ignite", At: c.Pos.Add(geom.Vec{X: 0.5, Y: 0.5, Z: 0.5}), Volume: 1, Pitch: 0.8 + c.Level.UpTo(0.4)})
	p.Swing()
	c.switchTo(ignitedIndex, true)
	p.WearHeld(1)
	return true
}

func (c *creeper) Die(d entity.Damage) {
	c.Mob.Die(d)
	c.loseHead(d, creeperHead)
	if d.By != nil && d.By.Kind == SkeletonKind && c.dropsLoot() {
		c.Level.Spill(c.Pos, item.One(item.ID(c.Between(int(item.Record13), int(item.RecordWait)))))
	}
}

// loseHead drops a skull for the first that a charged creeper's blast kills.
func (m *Mob) loseHead(d entity.Damage, head int16) {
	if d.By == nil || !m.dropsLoot() {
		return
	}
	killer, ok := d.By.Actor.(*creeper)
	if ok && killer.switchedOn(chargedIndex) && !killer.beheaded {
		killer.beheaded = true
		m.dropHead(head)
	}
}

func (m *Mob) dropHead(head int16) {
	m.Level.Spill(m.Pos, item.Stack{ID: item.Skull, Count: 1, Damage: head})
}

func (c *creeper) Load(saved nbt.Compound) error {
	c.switchTo(chargedIndex, nbt.Flag(saved, "powered"))
	c.switchTo(ignitedIndex, nbt.Flag(saved, "ignited"))
	c.fuse = int(tag.NumberOr(saved, "Fuse", int16(c.fuse)))
	c.radius = tag.NumberOr(saved, "ExplosionRadius", c.radius)
	return c.Mob.Load(saved)
}

func (c *creeper) Save(saved *nbt.Compound) {
	c.Mob.Save(saved)
	saveIfSet(saved, "powered", c.switchedOn(chargedIndex))
	saved.Set("Fuse", nbt.Short(c.fuse))
	saved.Set("ExplosionRadius", nbt.Byte(c.radius))
	saved.Set("ignited", nbt.Bool(c.switchedOn(ignitedIndex)))
}
