package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/nbt"
)

const endermiteLifetime = 2400

type endermite struct {
	Mob
	lived     int32 // ticks
	fromPearl bool
}

func makeEndermite(l *entity.Level, kind *entity.Kind) entity.Actor {
	e := &endermite{}
	e.init(e, l, kind)
	e.Goals.Add(1, &ai.Float{})
	e.Goals.Add(2, &ai.Melee{Speed: 1, Of: entity.PlayerKind})
	e.Goals.Add(3, &ai.Wander{Speed: 1})
	e.Goals.Add(7, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	e.Goals.Add(8, &ai.LookAround{})
	e.Targets.Add(1, &ai.Revenge{Rally: true})
	e.Targets.Add(2, &ai.Nearest{Of: entity.PlayerKind, Sight: true})
	return e
}

func cameFromPearl(e *entity.Entity) bool { return e.Actor.(*endermite).fromPearl }

func (e *endermite) Update() {
	e.Mob.Update()
	if !e.Persistent() {
		e.lived++
	}
	if e.lived >= endermiteLifetime {
		e.Removed = true
	}
}

func (e *endermite) MaySpawn() bool { return e.mayInfest() }

func (e *endermite) Load(saved nbt.Compound) error {
	e.lived, e.fromPearl = tag.Number[int32](saved, "Lifetime"), nbt.Flag(saved, "PlayerSpawned")
	return e.Mob.Load(saved)
}

func (e *endermite) Save(c *nbt.Compound) {
	e.Mob.Save(c)
	c.Set("Lifetime", nbt.Int(e.lived))
	c.Set("PlayerSpawned", nbt.Bool(e.fromPearl))
}
