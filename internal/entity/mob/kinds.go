package mob

import (
	"maps"

	"mc47/internal/entity"
)

// The kinds of mobs.
var (
	ZombieKind     = entity.KindNamed("Zombie")
	PigmanKind     = entity.KindNamed("PigZombie")
	SkeletonKind   = entity.KindNamed("Skeleton")
	CreeperKind    = entity.KindNamed("Creeper")
	SpiderKind     = entity.KindNamed("Spider")
	CaveSpiderKind = entity.KindNamed("CaveSpider")
	EndermanKind   = entity.KindNamed("Enderman")
	EndermiteKind  = entity.KindNamed("Endermite")
	SilverfishKind = entity.KindNamed("Silverfish")
	WitchKind      = entity.KindNamed("Witch")
	SlimeKind      = entity.KindNamed("Slime")
	MagmaCubeKind  = entity.KindNamed("LavaSlime")
	BlazeKind      = entity.KindNamed("Blaze")
	GhastKind      = entity.KindNamed("Ghast")
	GuardianKind   = entity.KindNamed("Guardian")
	GiantKind      = entity.KindNamed("Giant")
	WitherKind     = entity.KindNamed("WitherBoss")
	DragonKind     = entity.KindNamed("EnderDragon")
	PigKind        = entity.KindNamed("Pig")
	CowKind        = entity.KindNamed("Cow")
	MooshroomKind  = entity.KindNamed("MushroomCow")
	SheepKind      = entity.KindNamed("Sheep")
	ChickenKind    = entity.KindNamed("Chicken")
	RabbitKind     = entity.KindNamed("Rabbit")
	WolfKind       = entity.KindNamed("Wolf")
	OcelotKind     = entity.KindNamed("Ozelot")
	HorseKind      = entity.KindNamed("EntityHorse")
	SquidKind      = entity.KindNamed("Squid")
	BatKind        = entity.KindNamed("Bat")
	VillagerKind   = entity.KindNamed("Villager")
	IronGolemKind  = entity.KindNamed("VillagerGolem")
	SnowGolemKind  = entity.KindNamed("SnowMan")
)

// Makers lists the species that are simulated.
func Makers() entity.Makers {
	all := monsters()
	maps.Copy(all, animals())
	maps.Copy(all, villagers())
	return all
}
