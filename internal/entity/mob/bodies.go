package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// The mobs of the Nether and the bosses have bodies, but no goals. Their own tags are kept as they were loaded.

type blaze struct{ Mob }

func makeBlaze(l *entity.Level, kind *entity.Kind) entity.Actor {
	b := &blaze{}
	b.init(b, l, kind)
	b.FallsSoftly = true
	return b
}

// Suffer is hurt by snowballs.
func (b *blaze) Suffer(d entity.Damage) bool {
	if d.Direct != nil && d.Direct.Kind == entity.SnowballKind {
		d.Amount = 3
	}
	return b.Mob.Suffer(d)
}

type ghast struct{ Mob }

func makeGhast(l *entity.Level, kind *entity.Kind) entity.Actor {
	b := &ghast{}
	b.init(b, l, kind)
	return b
}

// Propel knows no gravity.
func (b *ghast) Propel() {
	if b.Motion != (geom.Vec{}) {
		b.Drift()
		b.Motion = b.Motion.Scale(float64(float32(0.91)))
	}
}

type pigman struct{ zombie }

func makePigman(l *entity.Level, kind *entity.Kind) entity.Actor {
	p := &pigman{}
	p.initZombie(p, l, kind)
	return p
}

func (p *pigman) Born(leader Species) {
	p.Mob.Born(leader)
	*p.Held() = item.One(item.GoldenSword)
}

func (p *pigman) Die(d entity.Damage) { p.Mob.Die(d) }

type magmaCube struct{ slime }

func makeMagmaCube(l *entity.Level, kind *entity.Kind) entity.Actor {
	m := &magmaCube{}
	m.init(m, l, kind)
	m.FallsSoftly = true
	m.resize(1)
	return m
}

func (m *magmaCube) MaySpawn() bool { return m.Level.World.Difficulty != world.Peaceful }

func (m *magmaCube) DropLoot(looting int) {
	if m.size > 1 {
		m.Drop(Loot{Item: item.MagmaCream, Min: -2, Max: 1, Looting: Extra}, looting)
	}
}

const witherBirthIndex metadata.Index = 20

type witherBoss struct{ Mob }

func makeWither(l *entity.Level, kind *entity.Kind) entity.Actor {
	w := &witherBoss{}
	w.init(w, l, kind)
	w.OwnArmour, w.Gills, w.FallsSoftly = 4, true, true
	return w
}

func (*witherBoss) MayDespawn() bool { return false }

func (w *witherBoss) Load(saved nbt.Compound) error {
	w.Metadata.SetInt(witherBirthIndex, tag.Number[int32](saved, "Invul"))
	return w.Mob.Load(saved)
}

type dragon struct{ Mob }

func makeDragon(l *entity.Level, kind *entity.Kind) entity.Actor {
	d := &dragon{}
	d.init(d, l, kind)
	d.NoClip, d.Gills = true, true
	return d
}

func (*dragon) Propel()          {}
func (*dragon) MayDespawn() bool { return false }
