package plugin

import (
	"slices"
	"strings"

	"mc47/internal/play"
)

// Grant gives a player a permission for as long as the scope lasts. One that ends in * stands for all that begin like it.
func (s *Scope) Grant(to *play.Session, permission string) (revoke func()) {
	mu, grants := &s.Host.mu, s.Host.grants
	mu.Lock()
	grants[to] = append(grants[to], permission)
	mu.Unlock()
	return s.Track(func() {
		mu.Lock()
		defer mu.Unlock()
		i := slices.Index(grants[to], permission)
		grants[to] = slices.Delete(grants[to], i, i+1)
		if len(grants[to]) == 0 {
			delete(grants, to)
		}
	})
}

// Granted reports whether any plugin has given a player a permission.
func (h *Host) Granted(to *play.Session, permission string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.ContainsFunc(h.grants[to], func(granted string) bool {
		prefix, wide := strings.CutSuffix(granted, "*")
		return granted == permission || wide && strings.HasPrefix(permission, prefix)
	})
}
