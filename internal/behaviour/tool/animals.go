package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/item"
)

// defineAnimalGear covers leads on fences, and the carrot that speeds up a pig.
func defineAnimalGear(t *behaviour.Table) {
	tie := func(_ *behaviour.Set, c behaviour.Click) bool {
		return c.State.IsFence() && mob.TieToFence(c.Player, c.Pos)
	}
	for _, fence := range []block.ID{
		block.Fence, block.SpruceFence, block.BirchFence, block.JungleFence, block.AcaciaFence, block.DarkOakFence, block.NetherBrickFence,
	} {
		t.Define(fence, behaviour.Block{Activate: tie})
	}
	t.DefineItem(item.Lead, behaviour.Item{UseOnBlock: tie})
	t.DefineItem(item.CarrotOnAStick, behaviour.Item{UseInAir: func(_ *behaviour.Set, p *entity.Player) {
		mob.BoostPig(p)
		p.CountUse(item.CarrotOnAStick)
	}})
}
