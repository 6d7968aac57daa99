package mob_test

import (
	"testing"

	"mc47/internal/entity"
	"mc47/internal/entity/mob"
)

func TestChaserGoesRoundAWallAndStrikes(t *testing.T) {
	p := newPen(t)
	p.Command("fill 11 4 4 11 4 12 fence")
	z := p.summon(mob.ZombieKind, 6, 0, "{}")
	ticks := p.until(400, "a hit", func() bool { return p.player().Health() < 20 })
	if p.player().Health() != 17 || ticks < 80 || z.Pos.X > 11 {
		t.Errorf("after %d ticks the player has %v health, and the zombie is at %v", ticks, p.player().Health(), z.Pos)
	}
}

func TestKilledMobDropsLootAndThenExperience(t *testing.T) {
	p := newPen(t)
	c := p.summon(mob.CowKind, 2, 0, "{HealF:1f,Fire:100s}")
	p.hit(c)
	if beef := p.dropped()["cooked_beef"]; beef < 1 || beef > 3 {
		t.Errorf("it drops %v", p.dropped())
	}
	ticks := p.until(30, "an orb", func() bool { return len(p.all(entity.OrbKind)) > 0 })
	if ticks != 19 || !c.Removed {
		t.Errorf("the orb comes after %d ticks", ticks)
	}
}
