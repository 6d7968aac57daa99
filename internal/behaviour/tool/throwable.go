package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/entity/object"
	"mc47/internal/item"
)

func defineThrowables(t *behaviour.Table) {
	throws := func(kind *entity.Kind) behaviour.Item {
		throw := func(s *behaviour.Set, p *entity.Player) { throwHeld(s, p, kind) }
		return behaviour.Item{UseInAir: throw, Dispense: behaviour.Launching(kind)}
	}
	t.DefineItem(item.Snowball, throws(entity.SnowballKind))
	t.DefineItem(item.Egg, throws(entity.EggKind))
	t.DefineItem(item.ExperienceBottle, throws(entity.BottleKind))
	t.DefineItem(item.EnderPearl, behaviour.Item{UseInAir: throws(entity.PearlKind).UseInAir})
}

func throwHeld(s *behaviour.Set, p *entity.Player, kind *entity.Kind) {
	if kind == entity.PearlKind && p.Mode == entity.Creative { // as in 1.8
		return
	}
	if !p.MayLaunch(kind) {
		return
	}
	one := p.Inventory.Held().WithCount(1)
	behaviour.UseUp(p, 0)
	whoosh(s, p)
	object.Throw(&p.Entity, kind, one)
	p.CountUse(one.ID)
}

func whoosh(s *behaviour.Set, p *entity.Player) {
	s.SoundAt(p, "random.bow", 0.5, 0.4/s.Jitter(0.8, 0.4))
}
