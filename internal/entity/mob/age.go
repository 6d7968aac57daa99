package mob

import (
	"mc47/internal/entity/tag"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const ageIndex metadata.Index = 12

// Growths, in ticks.
const (
	newborn    = -24000
	afterBirth = 6000
)

// Ageable is a mob that is born young: an animal or a villager.
type Ageable struct {
	Mob
	growth int // below 0 it is young, and above 0 it rests after breeding
	forced int // ticks that food has gained it
}

// Update moves its growth toward 0.
func (a *Ageable) Update() {
	a.Mob.Update()
	if a.growth != 0 {
		a.SetGrowth(a.growth - sign(a.growth))
	}
}

func sign(n int) int { return max(-1, min(n, 1)) }

// Growth is vanilla's Age.
func (a *Ageable) Growth() int { return a.growth }

// SetGrowth also sets its size: the young are half as large.
func (a *Ageable) SetGrowth(ticks int) {
	a.growth = ticks
	a.Metadata.SetInt(ageIndex, int32(sign(ticks)))
	if a.Young == (ticks < 0) {
		return
	}
	a.Young = ticks < 0
	scale := float32(1)
	if a.Young {
		scale = 0.5
	}
	a.SetSize(a.Kind.Width*scale, a.Kind.Height*scale, a.Kind.EyeHeight*scale)
}

// Grow advances a young one. What it gains from food comes back as a rest, if that makes it grow up.
func (a *Ageable) Grow(ticks int, fed bool) {
	gained := max(0, min(ticks, -a.growth))
	if gained == 0 {
		return
	}
	if fed {
		a.forced += gained
	}
	a.SetGrowth(a.growth + gained)
	if a.growth == 0 {
		a.SetGrowth(a.forced)
	}
}

func (a *Ageable) Load(saved nbt.Compound) error {
	a.SetGrowth(int(tag.Number[int32](saved, "Age")))
	a.forced = int(tag.Number[int32](saved, "ForcedAge"))
	return a.Mob.Load(saved)
}

func (a *Ageable) Save(c *nbt.Compound) {
	a.Mob.Save(c)
	c.Set("Age", nbt.Int(a.growth))
	c.Set("ForcedAge", nbt.Int(a.forced))
}
