package mob

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const (
	curingIndex metadata.Index = 14
	statusCure  entity.Status  = 16

	effectInfected = 1016
	effectCured    = 1017
)

// catchInfection replaces a villager that a zombie has killed: always on hard, and half the time on normal.
func (v *villager) catchInfection(killer *entity.Entity) {
	difficulty := v.Level.World.Difficulty
	if killer == nil || !isZombie(killer) || difficulty < world.Normal || difficulty == world.Normal && v.OneIn(2) {
		return
	}
	z := makeZombie(v.Level, ZombieKind).(*zombie)
	z.Place(v.Pos)
	z.setBaby(v.Young)
	z.setVillager(true)
	z.Born(z) // as its own leader it keeps those two
	v.turnInto(&z.Mob)
	v.Level.WorldEffect(effectInfected, v.Pos.Block(), 0, nil)
}

func isZombie(e *entity.Entity) bool { return e.Kind == ZombieKind || e.Kind == PigmanKind }

// turnInto leaves its place to a new mob, which keeps its name and NoAI.
func (m *Mob) turnInto(next *Mob) {
	next.Face(m.Yaw)
	if m.CustomName() != "" {
		next.Rename(m.CustomName())
	}
	for _, index := range [...]metadata.Index{metadata.NameVisible, metadata.NoAI} {
		next.Metadata.SetInt(index, m.Metadata.Int(index))
	}
	m.Removed = true
	m.Level.Add(&next.Entity)
}

func (z *zombie) curing() bool { return z.switchedOn(curingIndex) }

// Use starts the cure of a weakened zombie villager.
func (z *zombie) Use(p *entity.Player) bool {
	apple := *p.Held()
	if apple.ID != item.GoldenApple || apple.Damage != 0 || !z.villager() || z.EffectLevel(item.Weakness) == 0 {
		return false
	}
	useUp(p)
	z.cureTicks = z.Between(3600, 6000)
	z.switchTo(curingIndex, true)
	z.RemoveEffect(item.Weakness)
	z.AddEffect(item.Effect{ID: item.Strength, Ticks: z.cureTicks})
	z.Show(statusCure)
	return true
}

// MayDespawn is false during a cure.
func (z *zombie) MayDespawn() bool { return !z.curing() }

// convalesce is a tick of a cure, and reports whether the zombie has become a villager.
func (z *zombie) convalesce() bool {
	if !z.curing() || !z.Alive() {
		return false
	}
	z.cureTicks--
	if z.OneIn(100) {
		z.cureTicks -= z.nursing()
	}
	if z.cureTicks > 0 {
		return false
	}
	v := New(z.Level, VillagerKind, z.Pos).(*villager)
	v.Born(nil)
	v.cured = true
	if z.Young {
		v.SetGrowth(newborn)
	}
	z.turnInto(&v.Mob)
	z.Level.WorldEffect(effectCured, z.Pos.Block(), 0, nil)
	v.AddEffect(item.Effect{ID: item.Nausea, Ticks: 200})
	return true
}

// nursing is the ticks that the iron bars and beds around it take off.
func (z *zombie) nursing() (ticks int) {
	const mostBlocks = 14
	here, blocks := z.Pos.Block(), 0
	for cell := range geom.Cells(here.Add(-4, -4, -4), here.Add(3, 3, 3)) {
		state := z.Level.World.Block(cell)
		if state.Is(block.IronBars) || state.Is(block.Bed) {
			blocks++
		}
	}
	for range min(blocks, mostBlocks) {
		if z.Chance(0.3) {
			ticks++
		}
	}
	return ticks
}

func (z *zombie) loadCure(saved nbt.Compound) {
	z.cureTicks = int(tag.NumberOr[int32](saved, "ConversionTime", -1))
	z.switchTo(curingIndex, z.cureTicks >= 0)
}

func (z *zombie) saveCure(c *nbt.Compound) {
	ticks := -1
	if z.curing() {
		ticks = z.cureTicks
	}
	c.Set("ConversionTime", nbt.Int(ticks))
}
