package server

import (
	"maps"

	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/entity/object"
	"mc47/internal/entity/vehicle"
)

// makers lists the kinds of entities that are simulated. All others stay dormant in their chunks.
func makers() entity.Makers {
	all := entity.Makers{
		entity.ItemKind:          entity.MakeItem,
		entity.OrbKind:           entity.MakeOrb,
		entity.ArrowKind:         object.MakeArrow,
		entity.SnowballKind:      object.MakeThrown,
		entity.EggKind:           object.MakeThrown,
		entity.PearlKind:         object.MakeThrown,
		entity.PotionKind:        object.MakeThrown,
		entity.BottleKind:        object.MakeThrown,
		object.EyeKind:           object.MakeEye,
		object.RocketKind:        object.MakeRocket,
		object.SmallFireballKind: object.MakeSmallFireball,
		object.LargeFireballKind: object.MakeLargeFireball,
		object.WitherSkullKind:   object.MakeWitherSkull,
		object.CrystalKind:       object.MakeCrystal,
		entity.TNTKind:           object.MakeTNT,
		entity.FallingBlockKind:  object.MakeFallingBlock,
		entity.PaintingKind:      object.MakePainting,
		entity.FrameKind:         object.MakeFrame,
		entity.StandKind:         object.MakeStand,
		entity.BoatKind:          vehicle.MakeBoat,
		entity.RideableCartKind:  vehicle.MakeRideableCart,
		vehicle.ChestCartKind:    vehicle.MakeChestCart,
		vehicle.CommandCartKind:  vehicle.MakeCommandCart,
		vehicle.FurnaceCartKind:  vehicle.MakeFurnaceCart,
		vehicle.HopperCartKind:   vehicle.MakeHopperCart,
		vehicle.SpawnerCartKind:  vehicle.MakeSpawnerCart,
		vehicle.TNTCartKind:      vehicle.MakeTNTCart,
	}
	maps.Copy(all, mob.Makers())
	return all
}
