package mob_test

import (
	"testing"

	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/nbt"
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

func TestFarSightedMobFindsItsTarget(t *testing.T) {
	p := newPen(t)
	z := p.summon(mob.ZombieKind, 40, 0, "{Attributes:[{Name:generic.followRange,Base:2048}]}")
	c := p.summon(mob.CowKind, 0, 30, "")
	p.until(200, "a target", func() bool { return z.Target == &p.player().Entity })
	if z.Nearest(mob.CowKind, z.Range(), 4, nil) != &c.Entity {
		t.Error("it does not find the cow")
	}
}

func TestMobKeepsTagsThatItDoesNotKnow(t *testing.T) {
	p := newPen(t)
	before := p.summon(mob.ZombieKind, 3, 0, `{NoAI:1,Mine:{a:[1,2]},PersistenceRequired:1,DropChances:[2f,0f],Equipment:[{id:bow,Count:1}]}`).Saved()
	p.Restart()
	p.Join("A", penCentre)
	p.Level = p.Zone().Level
	after := p.all(mob.ZombieKind)[0].Saved()
	for _, name := range []string{"Mine", "NoAI", "PersistenceRequired", "DropChances", "Equipment", "Attributes", "UUIDMost"} {
		was, had := nbt.Get[nbt.Tag](before, name)
		now, _ := nbt.Get[nbt.Tag](after, name)
		if !had || !nbt.Equal(was, now) {
			t.Errorf("%s: %v became %v", name, was, now)
		}
	}
}

func TestStandingMobNoticesWhatChanges(t *testing.T) {
	p := newPen(t)
	for i, c := range []struct {
		change  string
		noticed func(*mob.Mob) bool
	}{
		{"setblock %d 3 12 air", func(m *mob.Mob) bool { return m.Pos.Y < 4 }},
		{"setblock %d 5 12 stone", func(m *mob.Mob) bool { return m.Health() < m.MaxHealth() }},
		{"setblock %d 4 12 fire", func(m *mob.Mob) bool { return m.Fire > 0 }},
		{"setblock %d 4 12 water", func(m *mob.Mob) bool { return m.InWater }},
	} {
		m := p.summon(mob.CowKind, float64(3*i-4), 4, "{Attributes:[{Name:generic.movementSpeed,Base:0}]}")
		p.Ticks(8)
		p.Command(c.change, 3*i+4)
		p.until(3, c.change, func() bool { return c.noticed(m) })
	}
}
