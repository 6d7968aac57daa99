package entity_test

import (
	"testing"

	"mc47/internal/entity"
	"mc47/internal/entity/object"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/physics"
)

var sty = geom.Vec{X: 8.5, Y: 4, Z: 8.5}

// pigLevel has makers for pigs and for the objects.
func pigLevel(t testing.TB) *entity.Level {
	l := objectLevel(t)
	l.Makers[pigKind] = makePig
	return l
}

// summon returns the entity, or the top of its stack.
func summon(t *testing.T, l *entity.Level, name string, at geom.Vec, tags string) *entity.Entity {
	t.Helper()
	before := len(l.Entities())
	err := l.Summon(name, at, entity.Parse(t, tags))
	if err != nil {
		t.Fatal(err)
	}
	return l.Entities()[before]
}

func tick(l *entity.Level, ticks int) {
	for range ticks {
		l.Tick()
	}
}

func TestWhatHurtsAPlayerHurtsAMob(t *testing.T) {
	for name, c := range map[string]struct {
		harm   func(*entity.Level, *entity.Entity)
		health float32
	}{
		"arrow": {health: 6, harm: func(l *entity.Level, _ *entity.Entity) {
			summon(t, l, "Arrow", sty.Up(2), "{Motion:[0.0,-2.0,0.0]}")
		}},
		"potion": {health: 4, harm: func(l *entity.Level, _ *entity.Entity) {
			summon(t, l, "ThrownPotion", sty.Up(1.5), "{Motion:[0.0,-1.0,0.0],Potion:{id:potion,Count:1,Damage:16396}}")
		}},
		"blast":  {health: 1, harm: func(l *entity.Level, _ *entity.Entity) { l.Blast(sty.Up(0.5).Add(geom.Vec{X: 0.5}), 1, nil) }},
		"poison": {health: 9, harm: func(_ *entity.Level, e *entity.Entity) { e.Living.AddEffect(item.Effect{ID: item.Poison, Ticks: 25}) }},
		"fire":   {health: 9, harm: func(_ *entity.Level, e *entity.Entity) { e.Ignite(1) }},
		"fall":   {health: 6, harm: func(l *entity.Level, e *entity.Entity) { e.Place(sty.Up(7)) }},
	} {
		l := pigLevel(t)
		e := summon(t, l, "Pig", sty, "{}")
		c.harm(l, e)
		tick(l, 19)
		if e.Living.Health() != c.health {
			t.Errorf("%s leaves %v health, want %v", name, e.Living.Health(), c.health)
		}
	}
}

func TestMobIsBlamedForItsArrow(t *testing.T) {
	l := pigLevel(t)
	archer, victim := summon(t, l, "Pig", sty, "{}"), summon(t, l, "Pig", sty.Add(geom.Vec{Z: 3}), "{}")
	object.Shoot(archer, item.One(item.Bow), 0.5, true)
	tick(l, 5)
	if victim.Living.Attacker != archer || archer.Living.Attacker != nil {
		t.Error("the archer is not the attacker")
	}
	tick(l, 101)
	if victim.Living.Attacker != nil {
		t.Error("the attacker is never forgotten")
	}
}

func TestDeadMobDropsAndThenVanishes(t *testing.T) {
	l := pigLevel(t)
	e := summon(t, l, "Pig", sty, "{}")
	e.Living.Kill()
	tick(l, 19)
	if all := l.Entities(); len(all) != 2 || all[0] != e || all[1].Kind != entity.ItemKind {
		t.Fatalf("%d entities, want the body and its drop", len(all))
	}
	l.Tick()
	if all := l.Entities(); len(all) != 2 || all[1].Kind != entity.OrbKind {
		t.Errorf("%d entities, want the drop and an orb", len(all))
	}
}

func TestMobWalksByItsDriveAndAllocatesNothing(t *testing.T) {
	l := pigLevel(t)
	walker, frozen := summon(t, l, "Pig", sty, "{}"), summon(t, l, "Pig", sty.Up(5), "{NoAI:1}")
	walker.Actor.(*pig).drive = physics.Drive{Forward: 0.25, GroundSpeed: 0.25}
	tick(l, 20)
	from := walker.Pos.Z
	l.Tick()
	if speed := walker.Pos.Z - from; speed < 0.134 || speed > 0.136 || frozen.Pos != sty.Up(5) {
		t.Errorf("it walks %v a tick, and the one without AI is at %v", speed, frozen.Pos)
	}
	if n := testing.AllocsPerRun(20, walker.Actor.Update); n > 0 {
		t.Errorf("%v allocations in a step", n)
	}
}

func TestSearchFindsTheEdgeOfAWideEntity(t *testing.T) {
	l := pigLevel(t)
	summon(t, l, "Pig", sty, "{NoAI:1}").Resize(16, 8)
	for range 2 { // a tick at this age prunes the grids
		if len(l.Overlapping(geom.BoxAt(sty.Add(geom.Vec{X: -7.9}), 0.1, 1))) != 1 {
			t.Error("it is missed")
		}
		l.Tick()
	}
}
