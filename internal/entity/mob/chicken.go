package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

type chicken struct {
	Animal
	jockey  bool // it came as a baby zombie's mount
	eggWait int
}

func makeChicken(l *entity.Level, kind *entity.Kind) entity.Actor {
	c := &chicken{}
	c.init(c, l, kind)
	c.FallsSoftly, c.eggWait = true, c.eggDelay()
	c.Goals.Add(0, &ai.Float{})
	c.Goals.Add(1, &ai.Panic{Speed: 1.4})
	c.Goals.Add(2, &animalMate{own: &c.Animal, speed: 1})
	c.Goals.Add(3, &ai.Tempt{Speed: 1, Item: item.WheatSeeds})
	c.Goals.Add(4, &followParent{own: &c.Animal, speed: 1.1})
	c.Goals.Add(5, &ai.Wander{Speed: 1})
	c.Goals.Add(6, &ai.Watch{Of: entity.PlayerKind, Range: 6})
	c.Goals.Add(7, &ai.LookAround{})
	return c
}

func (c *chicken) eggDelay() int { return c.Between(6000, 11999) }

func (c *chicken) Update() {
	c.Animal.Update()
	if !c.OnGround && c.Motion.Y < 0 {
		c.Motion.Y *= 0.6
	}
	if c.Young || c.jockey {
		return
	}
	c.eggWait--
	if c.eggWait <= 0 {
		c.eggWait = c.eggDelay()
		c.MakeSound("mob.chicken.plop", 1, 1+c.Level.Spread(0.2))
		c.Level.Spill(c.Pos, item.One(item.Egg))
	}
}

func (c *chicken) Seat() geom.Vec { return c.behind(0.1).Up(float64(c.Height) / 2) }

// behind is a point at the height of the feet, by the way that the body faces.
func (a *Animal) behind(distance float32) geom.Vec {
	yaw := geom.RadiansMulDiv(a.BodyYaw)
	return a.Pos.Add(geom.Vec{X: float64(distance * geom.Sin(yaw)), Z: float64(-distance * geom.Cos(yaw))})
}

func (c *chicken) carryJockey()     { c.jockey = true }
func (c *chicken) MayDespawn() bool { return c.jockey && c.Rider == nil }

func (c *chicken) Experience() int {
	if c.jockey {
		return 10
	}
	return c.Animal.Experience()
}

func (c *chicken) Load(saved nbt.Compound) error {
	c.jockey = nbt.Flag(saved, "IsChickenJockey")
	c.eggWait = int(tag.NumberOr(saved, "EggLayTime", int32(c.eggWait)))
	return c.Animal.Load(saved)
}

func (c *chicken) Save(saved *nbt.Compound) {
	c.Animal.Save(saved)
	saved.Set("IsChickenJockey", nbt.Bool(c.jockey))
	saved.Set("EggLayTime", nbt.Int(c.eggWait))
}
