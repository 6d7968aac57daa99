package mob

import "mc47/internal/entity"

func animals() entity.Makers {
	return entity.Makers{
		CowKind: makeCow,
	}
}
