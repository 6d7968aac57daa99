package mob

import "mc47/internal/entity"

func monsters() entity.Makers {
	return entity.Makers{
		ZombieKind: makeZombie,
	}
}
