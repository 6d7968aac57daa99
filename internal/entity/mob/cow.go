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
	c.Goals.Add(0, &ai.Float{})
	c.Goals.Add(1, &ai.Panic{Speed: 2})
	c.Goals.Add(3, &ai.Tempt{Speed: 1.25, Item: item.Wheat})
	c.Goals.Add(5, &ai.Wander{Speed: 1})
	c.Goals.Add(6, &ai.Watch{Of: entity.PlayerKind, Range: 6})
	c.Goals.Add(7, &ai.LookAround{})
	return c
}
