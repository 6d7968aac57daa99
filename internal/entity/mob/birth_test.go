package mob_test

import (
	"math"
	"testing"

	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/world"
)

// bearUntil has mobs born, and take their first tick, until one is wanted. The others are removed.
func (p *pen) bearUntil(kind *entity.Kind, limit int, wanted func(*mob.Mob) bool) *mob.Mob {
	p.t.Helper()
	for range limit {
		born := mob.Spawn(p.Level, kind, penCentre.Add(geom.Vec{X: 9}))
		born.Update()
		if wanted(mob.Of(born.Base())) {
			return mob.Of(born.Base())
		}
		p.Level.Remove(born.Base())
	}
	p.t.Fatalf("none of %d", limit)
	return nil
}

func TestChickenJockeyRidesToItsTargetAndItsHenLaysNothing(t *testing.T) {
	p := newPen(t)
	jockey := p.bearUntil(mob.ZombieKind, 5000, func(m *mob.Mob) bool { return m.Vehicle != nil })
	hen := jockey.Vehicle.Actor.(mob.Species)
	if !jockey.Young || hen.Base().Kind != mob.ChickenKind || hen.MayDespawn() || hen.Experience() != 10 {
		t.Fatalf("it rides a %s", hen.Base().Kind.Name)
	}
	p.Command("entitydata @e[type=Chicken] {EggLayTime:1}")
	p.firstWound(300)
	if jockey.Vehicle != hen.Base() || p.dropped()["egg"] > 0 {
		t.Error("it has come on foot, or left an egg")
	}
	jockey.Dismount()
	expect.Equal(t, "a hen without its rider may despawn", hen.MayDespawn(), true)
}

func TestSpiderJockeyShootsFromItsSeat(t *testing.T) {
	p := newPen(t)
	spider := p.bearUntil(mob.SpiderKind, 1000, func(m *mob.Mob) bool { return m.Rider != nil })
	p.Command("effect @e[type=Spider] slowness 100 9")
	p.until(300, "an arrow", func() bool { return len(p.all(entity.ArrowKind)) > 0 })
	seat := spider.Rider.Pos.Y - spider.Pos.Y
	if spider.Rider.Kind != mob.SkeletonKind || math.Abs(seat-(0.45-0.35)) > 1e-6 {
		t.Errorf("a %s sits %v above its feet", spider.Rider.Kind.Name, seat)
	}
}

func TestLocalDifficultyGrowsWithTheDaysAndArmsZombies(t *testing.T) {
	const fullMoon, newMoon = 64*24000 + 18000, 68*24000 + 18000
	p := newPen(t)
	w := p.Level.World
	for _, c := range []struct {
		difficulty world.Difficulty
		time       int64
		want       float32
	}{
		{world.Normal, 18000, 0}, {world.Hard, 18000, 0.125}, {world.Easy, fullMoon, 0},
		{world.Normal, newMoon, 0}, {world.Normal, fullMoon, 0.25}, {world.Hard, newMoon, 0.5}, {world.Hard, fullMoon, 0.875},
	} {
		w.Difficulty, w.TimeOfDay = c.difficulty, c.time
		got := w.Hardship(penCentre.Chunk())
		if math.Abs(float64(got-c.want)) > 0.001 {
			t.Errorf("%+v: %v", c, got)
		}
	}
	const born = 1000
	armoured, greedy := 0, 0
	for range born {
		z := mob.Of(mob.Spawn(p.Level, mob.ZombieKind, penCentre).Base())
		if z.Armour()[item.Head].ID != 0 {
			armoured++
		}
		if z.PicksUpLoot {
			greedy++
		}
		p.Level.Remove(&z.Entity)
	}
	if armoured < 90 || armoured > 175 || greedy < 415 || greedy > 545 { // 131 and 481, within four deviations
		t.Errorf("of %d, %d have armour and %d pick up loot", born, armoured, greedy)
	}
}
