package mob

import "mc47/internal/entity"

func animals() entity.Makers {
	return entity.Makers{
		BatKind:       makeBat,
		ChickenKind:   makeChicken,
		CowKind:       makeCow,
		HorseKind:     makeHorse,
		MooshroomKind: makeMooshroom,
		OcelotKind:    makeOcelot,
		PigKind:       makePig,
		RabbitKind:    makeRabbit,
		SheepKind:     makeSheep,
		SquidKind:     makeSquid,
		WolfKind:      makeWolf,
	}
}

// The statuses of animals.
const (
	statusRabbitHop    entity.Status = 1
	statusTamingFailed entity.Status = 6
	statusTamed        entity.Status = 7
	statusWolfShake    entity.Status = 8
	statusSheepGraze   entity.Status = 10
	statusAnimalLove   entity.Status = 18
	statusSquidStroke  entity.Status = 19
)
