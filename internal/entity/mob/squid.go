package mob

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/metadata"
)

// squid swims in strokes, and has no goals.
type squid struct {
	Mob
	heading     geom.Vec
	phase, rate float32 // of a stroke, in radians and radians a tick
	thrust      float32
}

func makeSquid(l *entity.Level, kind *entity.Kind) entity.Actor {
	s := &squid{}
	s.init(s, l, kind)
	s.OwnBreath, s.FallsSoftly, s.rate = true, true, s.strokeRate()
	return s
}

func (s *squid) strokeRate() float32 { return 0.2 / (1 + s.Level.UpTo(1)) }

func (s *squid) MaySpawn() bool { return s.Pos.Y > 45 && s.Pos.Y < float64(s.population.SeaLevel()) }

func (s *squid) Think() {
	const bored = 100
	switch {
	case s.IdleTime > bored:
		s.heading = geom.Vec{}
	case s.OneIn(50), !s.InWater, s.heading == geom.Vec{}:
		s.heading = s.Level.Sideways(0.2).Up(float64(s.Level.UpTo(0.2) - 0.1))
	}
}

func (s *squid) Propel() { s.Glide() }

func (s *squid) Update() {
	s.breathe()
	s.Mob.Update()
	s.phase += s.rate
	if s.phase > 2*math.Pi {
		s.phase -= 2 * math.Pi
		s.Show(statusSquidStroke)
		if s.OneIn(10) {
			s.rate = s.strokeRate()
		}
	}
	if s.InWater {
		s.stroke()
	} else {
		s.Motion = geom.Vec{Y: (s.Motion.Y - 0.08) * float64(float32(0.98))}
	}
}

func (s *squid) stroke() {
	switch {
	case s.phase >= math.Pi:
		s.thrust *= 0.9
	case s.phase > 0.75*math.Pi:
		s.thrust = 1
	}
	s.Motion = s.heading.Scale(float64(s.thrust))
	s.Yaw += float32((float32(-math.Atan2(s.Motion.X, s.Motion.Z)*180/math.Pi) - s.Yaw) * 0.1)
}

// breathe drowns it out of water.
func (s *squid) breathe() {
	const fullAir, noAir = 300, -20
	air := s.Metadata.Int(metadata.Air) - 1
	switch {
	case s.InWater || !s.Alive():
		air = fullAir
	case air <= noAir:
		air = 0
		s.Hurt(entity.Damage{Cause: entity.Drowning, Amount: 2})
	}
	s.Metadata.SetInt(metadata.Air, air)
}
