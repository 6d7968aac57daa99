package mob

import "mc47/internal/entity"

func villagers() entity.Makers {
	return entity.Makers{
		VillagerKind:  makeVillager,
		IronGolemKind: makeIronGolem,
		SnowGolemKind: makeSnowGolem,
	}
}
