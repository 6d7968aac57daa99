package mob_test

import (
	"testing"

	"mc47/internal/entity/mob"
	"mc47/internal/expect"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

func TestVillagerIsInfectedOnHardAndCured(t *testing.T) {
	p := newPen(t)
	p.Command("gamemode 1 A")
	killer := p.summon(mob.ZombieKind, 0, 3, "{}")
	for zombies, difficulty := range []string{"easy", "hard"} {
		p.Command("difficulty %s", difficulty)
		v := p.summon(mob.VillagerKind, 0, 2, "{NoAI:1,HealF:1f,Age:-9000,CustomName:Ann}")
		p.until(400, "the villager's end", func() bool { return v.Removed })
		expect.Equal(t, "zombies on "+difficulty, len(p.all(mob.ZombieKind)), zombies+1)
	}
	z := mob.Of(p.all(mob.ZombieKind)[1])
	killer.Removed = true
	left := func() int {
		ticks, _ := nbt.Number[int](z.Saved(), "ConversionTime")
		return ticks
	}
	p.hold("golden_apple")
	p.use(z)
	expect.Equal(t, "its cure without Weakness", left(), -1)
	z.AddEffect(item.Effect{ID: item.Weakness, Ticks: 100})
	p.use(z)
	if left() < 3599 || left() > 6000 || z.EffectLevel(item.Weakness) != 0 || z.EffectLevel(item.Strength) != 1 {
		t.Fatalf("its cure takes %d ticks, with %v", left(), z.Effects())
	}

	p.Command("entitydata @e[type=Zombie] {ConversionTime:5}")
	expect.Equal(t, "ticks", p.until(9, "the cure", func() bool { return z.Removed }), 5)
	v := mob.Of(p.all(mob.VillagerKind)[0])
	if !v.Young || !v.NoAI() || v.CustomName() != "Ann" || v.EffectLevel(item.Nausea) != 1 {
		t.Errorf("the villager is %s", nbt.Format(v.Saved()))
	}
}
