package plugin

import (
	"slices"

	"mc47/internal/play"
)

// A member is one body of a plugin's state: that of its Start, or that of one realm.
type member struct{ joined func(*play.Realm) bool }

// AddInstance tells the host how to ask which realms an instance has joined, for as long as the scope lasts.
func (s *Scope) AddInstance(joined func(*play.Realm) bool) {
	h, added := s.Host, &member{joined}
	h.instances[added] = true
	s.Track(func() { delete(h.instances, added) })
}

// Groups divides the realms so that no instance has joined two groups. The realms of one
// have to tick on one goroutine, which spares plugins locks. Both are in the game's order.
func (h *Host) Groups() (groups [][]*play.Realm) {
	realms := h.Game.Realms()
	first := make([]int, len(realms)) // of each one's group
	for i := range first {
		first[i] = i
	}
	for in := range h.instances {
		var merged []int
		for i, r := range realms {
			if in.joined(r) {
				merged = append(merged, first[i])
			}
		}
		slices.Sort(merged)
		for i := range first {
			_, found := slices.BinarySearch(merged, first[i])
			if found {
				first[i] = merged[0]
			}
		}
	}
	byFirst := make([][]*play.Realm, len(realms))
	for i, r := range realms {
		byFirst[first[i]] = append(byFirst[first[i]], r)
	}
	return slices.DeleteFunc(byFirst, func(group []*play.Realm) bool { return group == nil })
}
