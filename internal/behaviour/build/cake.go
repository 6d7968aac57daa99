package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/score/stat"
)

func defineCake(t *behaviour.Table) {
	t.Define(block.Cake, behaviour.Block{Activate: eatCake, Punched: eatCake, Signal: cakeLeft})
}

func cakeLeft(s *behaviour.Set, pos geom.BlockPos) int {
	const slices = 7
	return 2 * (slices - s.World.Block(pos).Valid().Meta())
}

func eatCake(s *behaviour.Set, c behaviour.Click) bool {
	const lastBite, hunger, saturationModifier = 6, 2, 0.1
	if !c.Player.Hungry() {
		return true
	}
	c.Player.Count(stat.CakeSlicesEaten, 1)
	c.Player.Food.Eat(hunger, saturationModifier)
	rest := behaviour.Air
	bites := c.State.Meta()
	if bites < lastBite {
		rest = block.Cake.With(bites + 1)
	}
	s.World.SetBlock(c.Pos, rest)
	return true
}
