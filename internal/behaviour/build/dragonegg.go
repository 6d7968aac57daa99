package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

func defineDragonEgg(t *behaviour.Table) {
	row := behaviour.Falling(5)
	row.Activate, row.Punched = moveEgg, moveEgg
	t.Define(block.DragonEgg, row)
}

// moveEgg keeps it within the world, where vanilla may lose it.
func moveEgg(s *behaviour.Set, c behaviour.Click) bool {
	const attempts = 1000
	w := s.World
	spread := func(n int) int { return w.Rand.IntN(n) - w.Rand.IntN(n) }
	for range attempts {
		to := c.Pos.Add(spread(16), spread(8), spread(16))
		if s.IsAir(to) && w.SetBlockQuietly(to, c.State) {
			w.SetBlock(c.Pos, behaviour.Air)
			break
		}
	}
	return true
}
