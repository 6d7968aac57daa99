package object

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// Launch fires a stack of one from a dispenser, as an arrow or as something thrown.
func Launch(l *entity.Level, kind *entity.Kind, stack item.Stack, from, aim geom.Vec) {
	var pr *projectile
	if kind == entity.ArrowKind {
		a := newArrow(l)
		a.pickup, pr = forAnyone, &a.projectile
	} else {
		t := newThrown(l, kind)
		t.fill(stack)
		pr = &t.projectile
	}
	speed, spread := float32(1.1), 6.0
	if kind == entity.PotionKind || kind == entity.BottleKind {
		speed, spread = 1.375, 3
	}
	pr.Place(from)
	pr.send(aim, speed, spread)
	l.Add(&pr.Entity)
}
