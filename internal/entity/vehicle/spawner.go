package vehicle

import (
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/nbt"
)

// spawnerRenewed restarts the spinning of the mob in the cage.
const spawnerRenewed entity.Status = 1

type spawnerCart struct {
	cart
	spawner *mob.Spawner
}

// MakeSpawnerCart is the maker of a cart with a mob spawner.
func MakeSpawnerCart(l *entity.Level, kind *entity.Kind) entity.Actor {
	c := &spawnerCart{spawner: mob.LoadSpawner(l, nil)}
	c.build(l, c, kind)
	return c
}

func (c *spawnerCart) Update() {
	c.cart.Update()
	if c.spawner.Tick(c.Pos.Block()) {
		c.Level.Audience.Status(&c.Entity, spawnerRenewed)
	}
}

func (c *spawnerCart) Load(saved nbt.Compound) error {
	c.spawner = mob.LoadSpawner(c.Level, saved)
	return c.cart.Load(saved)
}

func (c *spawnerCart) Save(saved *nbt.Compound) {
	c.cart.Save(saved)
	c.spawner.Save(saved)
}
