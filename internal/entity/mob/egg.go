package mob

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// KindOfEgg is nil for a stack that is no spawn egg, and for a mob that has none.
func KindOfEgg(egg item.Stack) *entity.Kind {
	kinds := entity.Kinds()
	for i := range kinds {
		if egg.ID == item.SpawnEgg && kinds[i].SpawnEgg && int16(kinds[i].ID) == egg.Damage {
			return &kinds[i]
		}
	}
	return nil
}

// Hatch makes the mob of a spawn egg, without any test of the place, and reports whether it could.
func Hatch(l *entity.Level, egg item.Stack, at geom.Vec) bool {
	species := Spawn(l, KindOfEgg(egg), at)
	if species == nil {
		return false
	}
	species.Speak()
	species.core().nameAfter(egg)
	return true
}

func (m *Mob) nameAfter(egg item.Stack) {
	name, named := egg.CustomName()
	if named {
		m.Rename(name)
	}
}
