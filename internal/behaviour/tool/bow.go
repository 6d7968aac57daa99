package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/entity/object"
	"mc47/internal/item"
)

const (
	fullDrawSteps = 20
	weakestShot   = 0.1
)

func defineBow(t *behaviour.Table) {
	t.DefineItem(item.Bow, behaviour.Item{UseInAir: drawBow, Release: looseArrow})
}

func drawBow(s *behaviour.Set, p *entity.Player) {
	if p.Mode == entity.Creative || p.Inventory.Find(item.Arrow) != nil {
		s.StartUsing(p)
	}
}

func looseArrow(s *behaviour.Set, p *entity.Player, used *item.Stack, steps int) {
	bow, arrows := *used, p.Inventory.Find(item.Arrow)
	free := p.Mode == entity.Creative || bow.Enchantment(item.Infinity) > 0
	t := float32(steps) / fullDrawSteps
	charge := min((float32(t*t)+float32(t*2))/3, 1)
	if charge < weakestShot || !free && (arrows == nil || p.InStandIn()) { // where an arrow would be lost
		return
	}
	if !p.MayLaunch(entity.ArrowKind) || !bow.Equal(*used) || !free && arrows.ID != item.Arrow { // a listener may have taken them
		return
	}
	p.Wear(used, 1)
	s.SoundAt(p, "random.bow", 1, 1/s.Jitter(1.2, 0.4)+charge/2)
	if !free {
		arrows.Take(1)
	}
	p.CountUse(bow.ID)
	object.Shoot(&p.Entity, bow, charge, free)
}
