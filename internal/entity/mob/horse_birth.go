package mob

import (
	"mc47/internal/entity"
	"mc47/internal/world/gen/birth"
)

const (
	horseColours  = 7
	horseMarkings = 5
)

// horseBuild is the attributes that a horse is born with.
type horseBuild struct{ health, speed, jump float64 }

func (h *horse) rollBuild() horseBuild {
	speed, jump := birth.HorseGait(h.dice())
	return horseBuild{birth.HorseHealth(h.dice()), speed, jump}
}

func (h *horse) setBuild(build horseBuild) {
	h.Attribute(entity.MaxHealthKey).SetBase(build.health)
	h.Attribute(entity.SpeedKey).SetBase(build.speed)
	h.Attribute(entity.JumpStrengthKey).SetBase(build.jump)
	h.SetHealth(h.MaxHealth())
}

func (h *horse) colour() int   { return int(h.Metadata.Int(horseCoatIndex) & 0xFF) }
func (h *horse) markings() int { return int(h.Metadata.Int(horseCoatIndex) >> 8 & 0xFF) }

func (h *horse) setCoat(colour, markings int) {
	if h.breed == plainHorse {
		h.Metadata.SetInt(horseCoatIndex, int32(colour|markings<<8))
	}
}

func (h *horse) Born(leader Species) {
	h.Animal.Born(leader)
	colour := h.Between(0, horseColours-1)
	first, inPack := leader.(*horse)
	if inPack {
		h.setBreed(first.breed)
		colour = first.colour()
	} else if h.OneIn(10) {
		h.setBreed(donkey)
	}
	h.setCoat(colour, h.Between(0, horseMarkings-1))
	if h.OneIn(5) {
		h.SetGrowth(newborn)
	}
	build := h.rollBuild()
	if h.packAnimal() {
		build.speed, build.jump = float64(float32(0.175)), 0.5
	}
	h.setBuild(build)
}

func (h *horse) fertile() bool {
	return h.tame() && h.breed <= donkey && h.Rider == nil && h.Vehicle == nil && h.Health() >= h.MaxHealth()
}

func (h *horse) matesWith(other breeder) bool { return h.fertile() && other.(*horse).fertile() }

func (h *horse) inherit(bearer, partner Species) {
	dam, sire := bearer.(*horse), partner.(*horse)
	h.setBreed(dam.breed)
	if dam.breed != sire.breed {
		h.setBreed(mule)
	}
	// A trait is random with one of some odds, and otherwise either parent's.
	pick := func(odds, kinds, dams, sires int) int {
		if h.OneIn(odds) {
			return h.Between(0, kinds-1)
		}
		return [...]int{dams, sires}[h.Between(0, 1)]
	}
	h.setCoat(pick(9, horseColours, dam.colour(), sire.colour()), pick(5, horseMarkings, dam.markings(), sire.markings()))
	mean := func(key string, fresh float64) float64 {
		return (dam.Attribute(key).Base + sire.Attribute(key).Base + fresh) / 3
	}
	fresh := h.rollBuild()
	h.setBuild(horseBuild{mean(entity.MaxHealthKey, fresh.health), mean(entity.SpeedKey, fresh.speed), mean(entity.JumpStrengthKey, fresh.jump)})
}
