package mob_test

import (
	"strings"
	"testing"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/entity/mob"
	"mc47/internal/expect"
	"mc47/internal/servertest"
)

func TestStrictHitsGoByTheMobsOwnBox(t *testing.T) {
	p := newPen(t, func(c *config.Config) { c.LagCompensation = config.On })
	// A looks south, level. Vanilla would accept all three.
	for _, c := range []struct {
		what string
		at   [2]float64
		hurt bool
	}{{"behind", [2]float64{0, -2}, false}, {"too far", [2]float64{0, 5}, false}, {"ahead", [2]float64{0, 3}, true}} {
		z := p.summon(mob.ZombieKind, c.at[0], c.at[1], "{NoAI:1}")
		p.A.Stand(3)
		p.hit(z)
		p.A.Stand(3)
		expect.Equal(t, "a zombie "+c.what+" is hurt", z.Health() < 20, c.hurt)
	}
	c := p.summon(mob.CowKind, 0, 2, "{NoAI:1}")
	p.hit(c)
	p.A.Stand(3)
	expect.Equal(t, "the health of a cow below the crosshair", c.Health(), 10)
}

func TestRodPullsAMob(t *testing.T) {
	p := newPen(t)
	z := p.summon(mob.ZombieKind, 0, 3, "{NoAI:1}")
	p.hold("fishing_rod")
	p.A.Send(servertest.UseHeld)
	p.Ticks(30)
	z.Motion.Z = 0
	p.A.Send(servertest.UseHeld)
	p.Tick()
	if z.Motion.Z > -0.25 || p.player().Held().Damage != 3 {
		t.Errorf("it is pulled by %v, and the rod has %d wear", z.Motion, p.player().Held().Damage)
	}
}

func TestMonstersKeepPlayersAwake(t *testing.T) {
	p := newPen(t)
	p.Command("setblock 8 4 10 bed 8")
	p.Command("setblock 8 4 9 bed 0")
	z := p.summon(mob.ZombieKind, 7, 0, "{NoAI:1}")
	for _, asleep := range []bool{false, true} {
		p.A.Send(servertest.RightClick(servertest.Cell(8, 4, 10)))
		p.Tick()
		expect.Equal(t, "asleep", p.player().Asleep(), asleep)
		p.Level.Remove(&z.Entity)
	}
}

func TestMobsTrampleOnlyWithGriefing(t *testing.T) {
	p := newPen(t)
	field := servertest.Cell(12, 3, 8)
	for _, griefing := range []bool{false, true} {
		p.Command("gamerule mobGriefing %v", griefing)
		p.Command("setblock 12 3 8 farmland 7")
		p.Command("summon Cow 12 7 8")
		p.Ticks(15)
		expect.Equal(t, "trampled", p.Level.World.Block(field).Is(block.Dirt), griefing)
		p.Command("kill @e[type=Cow]")
	}
}

func TestKillsAreCountedAndTold(t *testing.T) {
	p := newPen(t)
	p.Command("scoreboard objectives add kills stat.killEntity.Zombie")
	p.hold(`stick 1 0 {ench:[{id:17,lvl:10}]}`)
	p.hit(p.summon(mob.ZombieKind, 2, 0, "{NoAI:1}"))
	expect.Contains(t, "after a blow with Smite", p.Command("scoreboard players test A kills 1 1"), "is in range")

	p.summon(mob.ZombieKind, 3, 0, "{CustomName:Bob,Attributes:[{Name:generic.attackDamage,Base:99}]}")
	p.until(200, "A's death", func() bool { return !p.player().Alive() })
	told := strings.Join(p.A.Messages(), " ")
	if !strings.Contains(told, "death.attack.mob") || !strings.Contains(told, "Bob") {
		t.Errorf("it is told %s", told)
	}
}
