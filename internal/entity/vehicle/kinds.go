package vehicle

import "mc47/internal/entity"

// The kinds of carts, besides entity.RideableCartKind.
var (
	ChestCartKind   = entity.KindNamed("MinecartChest")
	CommandCartKind = entity.KindNamed("MinecartCommandBlock")
	FurnaceCartKind = entity.KindNamed("MinecartFurnace")
	HopperCartKind  = entity.KindNamed("MinecartHopper")
	SpawnerCartKind = entity.KindNamed("MinecartSpawner")
	TNTCartKind     = entity.KindNamed("MinecartTNT")
)
