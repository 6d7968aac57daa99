package redstone

import (
	"math"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const daylightPeriod = 20 // ticks

// daylightSensor is the block entity. The block's metadata is its level.
type daylightSensor struct {
	world.Stored
	set *behaviour.Set
	pos geom.BlockPos
}

func defineDaylightSensor(t *behaviour.Table) {
	row := behaviour.Block{
		Activate: invertSensor,
		Weak:     func(_ *behaviour.Set, _ geom.BlockPos, state block.State, _ geom.Face) int { return state.Meta() },
		Revive: func(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
			return &daylightSensor{world.Stored(saved), s, pos}
		},
	}
	t.Define(block.DaylightDetector, row)
	t.Define(block.DaylightDetectorInverted, row)
}

func (d *daylightSensor) Tick() {
	if d.set.World.Age%daylightPeriod == 0 {
		measureDaylight(d.set.World, d.pos)
	}
}

func invertSensor(s *behaviour.Set, c behaviour.Click) bool {
	if c.Player.Mode == entity.Adventure {
		return false
	}
	other := block.DaylightDetector
	if c.State.Is(other) {
		other = block.DaylightDetectorInverted
	}
	s.World.SetBlockUnseen(c.Pos, other.With(c.State.Meta()))
	measureDaylight(s.World, c.Pos)
	return true
}

func measureDaylight(w *world.World, pos geom.BlockPos) {
	if !w.Dimension.Sky {
		return
	}
	angle, noon := w.SunAngle(), float32(0)
	if angle >= math.Pi {
		noon = 2 * math.Pi
	}
	angle += float32((noon - angle) * 0.2)
	light := float32(int(w.SkyLight(pos)) - w.Dimming())
	level := max(0, min(geom.Floor(float64(float32(light*geom.Cos(angle))+0.5)), behaviour.FullPower))
	sensor := w.Block(pos)
	if sensor.Is(block.DaylightDetectorInverted) {
		level = behaviour.FullPower - level
	}
	w.SetBlock(pos, sensor.WithMeta(level))
}
