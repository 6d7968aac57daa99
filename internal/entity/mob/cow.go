package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/item"
)

type cow struct{ Animal }

func makeCow(l *entity.Level, kind *entity.Kind) entity.Actor {
	c := &cow{}
	c.init(c, l, kind)
	c.listGoals()
	return c
}

func (c *cow) listGoals() {
	c.Goals.Add(0, &ai.Float{})
	c.Goals.Add(1, &ai.Panic{Speed: 2})
	c.Goals.Add(2, &animalMate{own: &c.Animal, speed: 1})
	c.Goals.Add(3, &ai.Tempt{Speed: 1.25, Item: item.Wheat})
	c.Goals.Add(4, &followParent{own: &c.Animal, speed: 1.25})
	c.Goals.Add(5, &ai.Wander{Speed: 1})
	c.Goals.Add(6, &ai.Watch{Of: entity.PlayerKind, Range: 6})
	c.Goals.Add(7, &ai.LookAround{})
}

func (c *cow) Use(p *entity.Player) bool {
	if p.Held().ID != item.Bucket || c.Young || p.Mode == entity.Creative {
		return c.Animal.Use(p)
	}
	fillHeld(p, item.MilkBucket)
	return true
}

// fillHeld exchanges one of the held buckets or bowls for a full one.
func fillHeld(p *entity.Player, full item.ID) {
	filled := item.One(full)
	if p.Held().Size() == 1 {
		p.Inventory.Replace(p.Held(), filled)
		return
	}
	useUp(p)
	if !p.Pocket(&filled) {
		p.Drop(filled)
	}
}
