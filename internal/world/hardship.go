package world

import "mc47/internal/geom"

// Moon is how full the moon is, from 0 to 1.
func (s *Shared) Moon() float32 {
	phases := [...]float32{1, 0.75, 0.5, 0.25, 0, 0.25, 0.5, 0.75}
	return phases[s.TimeOfDay/dayTicks&7]
}

// Hardship is the local difficulty as mobs use it, from 0 to 1. It grows with
// the world's days, with the time that players have spent near a chunk, and with the moon.
func (w *World) Hardship(pos geom.ChunkPos) float32 {
	const grace, ripening, settling = 3 * dayTicks, 60 * dayTicks, 150 * dayTicks
	clamp := func(v float32) float32 { return max(0, min(v, 1)) }
	days := clamp(float32(w.TimeOfDay-grace)/ripening) / 4
	local := clamp(float32(w.inhabited(pos)) / settling)
	if w.Difficulty != Hard {
		local *= 0.75
	}
	local += min(w.Moon()/4, days)
	if w.Difficulty == Easy {
		local /= 2
	}
	return clamp((float32(float32(w.Difficulty)*(0.75+days+local)) - 2) / 2)
}

func (w *World) inhabited(pos geom.ChunkPos) int64 {
	c := w.find(pos)
	if c == nil {
		return 0
	}
	return c.Inhabited
}

// countInhabited ages the chunks that players have, a second at a time. That alone is no reason to save one.
func (w *World) countInhabited() {
	const period = 20
	for i := 0; w.Age%period == 0 && i < len(w.watched); i++ {
		w.watched[i].chunk.Inhabited += period
	}
}

// SpawningLight is Brightness as monsters feel it: to them a thunderstorm is nearly night.
func (w *World) SpawningLight(pos geom.BlockPos) uint8 {
	const stormDimming = 10
	if !w.Weather.Stormy() {
		return w.Brightness(pos)
	}
	return max(max(w.SkyLight(pos), stormDimming)-stormDimming, w.BlockLight(pos))
}
