package mob_test

import (
	"testing"

	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/servertest"
)

const motionless = "{Attributes:[{Name:generic.movementSpeed,Base:0}]}"

func TestLoneMobPushesWhoeverComes(t *testing.T) {
	p := newPen(t)
	for i, comes := range []func(at geom.Vec){
		func(at geom.Vec) { p.Command("tp A %.2f 4 %.2f", at.X, at.Z) }, // who pushes only with its moves, and makes none
		func(at geom.Vec) { p.Command("summon MinecartRideable %.2f 4 %.2f", at.X, at.Z) },
	} {
		cow := p.summon(mob.CowKind, float64(8*i-4), 6, motionless)
		p.Ticks(8)
		stood := cow.Pos
		comes(stood.Add(geom.Vec{X: 0.7}))
		p.until(3, "the cow is pushed", func() bool { return cow.Pos.X < stood.X })
	}
}

func TestStandingMobNoticesTheNextChunk(t *testing.T) {
	p := newPen(t)
	p.Command("setblock 15 4 12 tallgrass 1")
	cow := p.summon(mob.CowKind, 7.3, 4, motionless)
	p.Ticks(8)
	p.Command("setblock 16 4 12 fire")
	p.until(3, "the cow burns", func() bool { return cow.Fire > 0 })
}

func TestStillSquidNoticesThatItsWaterHasGone(t *testing.T) {
	p := newPen(t)
	p.Command("fill 46 3 6 50 8 10 glass")
	p.Command("fill 47 4 7 49 7 9 water")
	squid := p.summon(mob.SquidKind, 40, 0, "{}")
	squid.IdleTime = 101
	p.Command("tp @e[type=Squid] 48.5 6 8.5")
	p.Ticks(8)
	expect.Equal(t, "its height in the water", squid.Pos.Y, 6.0)
	p.Command("fill 47 4 7 49 7 9 air")
	p.until(4, "the squid falls", func() bool { return squid.Pos.Y < 6 })
}

func TestPersistentMobsAreCounted(t *testing.T) {
	p := newPen(t)
	p.summon(mob.CowKind, 3, 0, "{PersistenceRequired:1}")
	plain := p.summon(mob.CowKind, 6, 0, "{}")
	expect.Equal(t, "at first", p.Level.PersistentCount(mob.CowKind), 1)
	plain.SetPersistent(true)
	expect.Equal(t, "after a second became so", p.Level.PersistentCount(mob.CowKind), 2)
	p.Level.Remove(&plain.Entity)
	expect.Equal(t, "after that has gone", p.Level.PersistentCount(mob.CowKind), 1)
}

func TestEntitiesWaitInTheOutskirtsOfALongView(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.ViewDistance = 10 })
	a := env.Join("A", geom.Vec{X: 1608, Y: 4, Z: 8})
	var cows []*entity.Entity
	for _, chunks := range []float64{-8, 8, 9} {
		cows = append(cows, mob.Spawn(env.Zone().Level, mob.CowKind, geom.Vec{X: 1608 + 16*chunks, Y: 4, Z: 8}).Base())
	}
	updated := func() (each [3]bool) {
		for _, cow := range cows {
			cow.Age = 0
		}
		env.Tick()
		for i, cow := range cows {
			each[i] = cow.Age > 0
		}
		return each
	}
	expect.Equal(t, "updated", updated(), [3]bool{true, true, false})
	a.Teleport(geom.Vec{X: 1624, Y: 4, Z: 8})
	expect.Equal(t, "updated from a chunk further east", updated(), [3]bool{false, true, true})
}

func TestNothingSpawnsOnlyToDespawn(t *testing.T) {
	p := newPen(t)
	p.Command("gamemode creative A")
	made := 0
	p.Level.Offers.Spawn.On(func(e *entity.SpawnEvent) {
		if mob.Hostile(e.Entity.Kind) {
			made++
		}
	})
	p.A.Teleport(penCentre.Up(130))
	p.Command("gamerule doMobSpawning true")
	p.Ticks(20)
	expect.Equal(t, "monsters made 130 blocks below", made, 0)
	p.A.Teleport(penCentre.Up(110))
	p.until(100, "a monster 110 blocks below", func() bool { return made > 0 })
}
