package play

import (
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/world"
)

// Dimensions is what a realm needs to open the Nether and the End of its save. An arena has none.
type Dimensions struct {
	Name     string // of a further save
	Save     save.Store
	Villages map[world.Dimension]nbt.Compound // as the save has them; nil for one without a file
}

// Reaches reports whether the realm has a dimension, be it open or not.
func (r *Realm) Reaches(dimension world.Dimension) bool {
	if r.openZone(dimension) != nil {
		return true
	}
	return r.dimensions != nil && (dimension != world.Nether || r.Game.Settings.AllowNether)
}

// Zone gives one of the realm's dimensions, or nil if it has no such. The Nether and the
// End are opened when they are first asked for, which reads nothing from the disk.
func (r *Realm) Zone(dimension world.Dimension) *Zone {
	z := r.openZone(dimension)
	if z != nil || !r.Reaches(dimension) {
		return z
	}
	return r.AddZone(world.OpenDimension(r.dimensions.Save, r.Shared, dimension, r.Jobs, r.Game.log))
}

func (r *Realm) openZone(dimension world.Dimension) *Zone {
	for _, z := range r.zones {
		if z.World.Dimension == dimension {
			return z
		}
	}
	return nil
}

// zoneOfSaved is where a player joins: the dimension in which it has a place, or else the home.
func (r *Realm) zoneOfSaved(saved nbt.Compound) *Zone {
	dimension, placed := entity.SavedDimension(saved)
	if placed && r.Reaches(dimension) {
		return r.Zone(dimension)
	}
	return r.Home()
}

func (z *Zone) loadVillages() {
	dimensions := z.Realm.dimensions
	if dimensions != nil {
		mob.PopulationOf(z.Level).LoadVillages(dimensions.Villages[z.World.Dimension])
	}
}

// putZones hands the chunks and the villages of all dimensions to the save.
func (r *Realm) putZones() {
	for _, z := range r.zones {
		z.World.PutChunks()
		villages := mob.PopulationOf(z.Level).SaveVillages()
		if villages != nil {
			r.dimensions.Save.PutDat(z.World.Dimension.VillagesFile, villages)
		}
	}
}

// deserted reports whether the zone has nothing to tick.
func (z *Zone) deserted() bool { return z.World.LoadedChunks() == 0 && len(z.sessions) == 0 }
