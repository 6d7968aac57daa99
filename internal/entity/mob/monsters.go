package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

func monsters() entity.Makers {
	return entity.Makers{
		ZombieKind:     makeZombie,
		SkeletonKind:   makeSkeleton,
		CreeperKind:    makeCreeper,
		SpiderKind:     makeSpider,
		CaveSpiderKind: makeSpider,
		EndermanKind:   makeEnderman,
		SlimeKind:      makeSlime,
		WitchKind:      makeWitch,
		SilverfishKind: makeSilverfish,
		EndermiteKind:  makeEndermite,
		GiantKind:      makeGiant,
		GuardianKind:   makeGuardian,
		PigmanKind:     makePigman,
		MagmaCubeKind:  makeMagmaCube,
		BlazeKind:      makeBlaze,
		GhastKind:      makeGhast,
		WitherKind:     makeWither,
		DragonKind:     makeDragon,
	}
}

// switchedOn reads a byte of metadata that is 0 or 1.
func (m *Mob) switchedOn(index metadata.Index) bool { return m.Metadata.Int(index) != 0 }

func (m *Mob) switchTo(index metadata.Index, on bool) { m.Metadata.SetInt(index, int32(nbt.Bool(on))) }

// saveIfSet writes one of the flags that vanilla leaves out when they are false.
func saveIfSet(c *nbt.Compound, name string, on bool) {
	if on {
		c.Set(name, nbt.Bool(true))
	} else {
		c.Delete(name)
	}
}

// faceTarget turns the whole mob toward an entity, at the rate of a glance.
func (m *Mob) faceTarget(e *entity.Entity) {
	m.Yaw = ai.Turned(m.Yaw, ai.YawOf(e.Pos.Sub(m.Pos)), ai.GlanceRate)
}

func (m *Mob) onHard() bool { return m.Level.World.Difficulty == world.Hard }
