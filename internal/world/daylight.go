package world

import (
	"math"

	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

const dayTicks = 24000

// SkyLight is a cell's light from the sky at noon.
func (w *World) SkyLight(pos geom.BlockPos) uint8 {
	if !w.Dimension.Sky {
		return 0
	}
	if c := w.find(pos.Chunk()); c != nil {
		return light.Sky(c.Column, pos.X, pos.Y, pos.Z)
	}
	return chunk.MaxLight
}

// BlockLight is a cell's light from torches, lava and the like.
func (w *World) BlockLight(pos geom.BlockPos) uint8 {
	if c := w.find(pos.Chunk()); c != nil {
		return light.Block(c.Column, pos.X, pos.Y, pos.Z)
	}
	return 0
}

// Brightness is the greater of a cell's two lights, at this hour and in this weather.
func (w *World) Brightness(pos geom.BlockPos) uint8 {
	return w.dimmed(w.SkyLight(pos), w.BlockLight(pos))
}

// Dimming is how much of the sky's light the hour and the weather take away.
func (s *Shared) Dimming() int { return int(s.dimming) }

// SunAngle is in radians from noon. The sun lingers above the horizon.
func (s *Shared) SunAngle() float32 {
	turn := float32(s.TimeOfDay%dayTicks+1)/dayTicks - 0.25
	if turn < 0 {
		turn++
	}
	eased := 1 - float32((math.Cos(float64(turn)*math.Pi)+1)/2)
	return float32((turn+(eased-turn)/3)*math.Pi) * 2
}

// IsDay reports whether it is too bright to sleep.
func (s *Shared) IsDay() bool { return s.dimming < 4 }

// SkipNight goes on to the next sunrise, and ends any storm.
func (s *Shared) SkipNight() {
	if s.Rules.On(DoDaylightCycle) {
		s.TimeOfDay += dayTicks - s.TimeOfDay%dayTicks
	}
	s.Weather.Set(false, false, 0)
}

// skyDimming is from 0 on a clear day to 11 at night.
func (s *Shared) skyDimming() uint8 {
	height := float64(geom.Cos(s.SunAngle())) // by vanilla's table, which moves dawn by a tick
	brightness := max(0, min(2*height+0.5, 1))
	for _, cloud := range [...]float32{s.Weather.Rain, s.Weather.Thunder * s.Weather.Rain} {
		brightness *= 1 - float64(cloud)*5/16
	}
	return uint8((1 - brightness) * 11)
}

// LightMemo is the light of the cell that somebody last asked for, until its chunk changes.
type LightMemo struct {
	version    uint64
	cell       int
	sky, block uint8
}

// BrightnessBy is Brightness for one who keeps asking about the same cell.
func (w *World) BrightnessBy(memo *LightMemo, pos geom.BlockPos) uint8 {
	column := w.Column(pos.Chunk())
	if column == nil {
		return w.Brightness(pos)
	}
	version, cell := column.Version(), pos.Y<<8|pos.Z&15<<4|pos.X&15
	if memo.version != version || memo.cell != cell {
		*memo = LightMemo{version, cell, w.SkyLight(pos), w.BlockLight(pos)}
	}
	return w.dimmed(memo.sky, memo.block)
}

func (s *Shared) dimmed(sky, block uint8) uint8 { return max(max(sky, s.dimming)-s.dimming, block) }
