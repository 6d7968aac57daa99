package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
)

type zombie struct{ Mob }

func makeZombie(l *entity.Level, kind *entity.Kind) entity.Actor {
	z := &zombie{}
	z.init(z, l, kind)
	z.OwnArmour = 2
	z.Goals.Add(0, &ai.Float{})
	z.Goals.Add(2, &ai.Melee{Speed: 1, Of: entity.PlayerKind})
	z.Goals.Add(5, &ai.GoHome{Speed: 1})
	z.Goals.Add(7, &ai.Wander{Speed: 1})
	z.Goals.Add(8, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	z.Goals.Add(8, &ai.LookAround{})
	z.Goals.Add(4, &ai.Melee{Speed: 1, Of: VillagerKind, Dogged: true})
	z.Goals.Add(4, &ai.Melee{Speed: 1, Of: IronGolemKind, Dogged: true})
	z.Targets.Add(1, &ai.Revenge{Rally: true})
	z.Targets.Add(2, &ai.Nearest{Of: entity.PlayerKind, Sight: true})
	z.Targets.Add(2, &ai.Nearest{Of: VillagerKind})
	z.Targets.Add(2, &ai.Nearest{Of: IronGolemKind, Sight: true})
	return z
}

func (z *zombie) Born(leader Species) {
	z.Mob.Born(leader)
	z.RollGear()
}
