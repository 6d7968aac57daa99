package mob

import (
	"mc47/internal/item"
)

// Struck charges a creeper, which is hurt all the same.
func (c *creeper) Struck() (replaced bool) {
	c.switchTo(chargedIndex, true)
	return false
}

// Struck makes a pigman of a pig.
func (p *pig) Struck() (replaced bool) {
	if !p.Alive() {
		return false
	}
	pigman := New(p.Level, PigmanKind, p.Pos).core()
	*pigman.Held() = item.One(item.GoldenSword)
	p.turnInto(pigman)
	return true
}

// Struck makes a witch of a villager.
func (v *villager) Struck() (replaced bool) {
	if !v.Alive() {
		return false
	}
	witch := New(v.Level, WitchKind, v.Pos)
	witch.Born(nil)
	v.turnInto(witch.core())
	return true
}
