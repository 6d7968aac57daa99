package mob

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
)

// siege is the zombies that some nights bring to a large village.
type siege struct {
	undecided bool // there has been a day since the last roll
	tries     int  // left tonight
	wait      int
	village   *village // nil until one is found
	point     geom.BlockPos
}

func (s *siege) tick(vs *villages) {
	const midnight, leeway = math.Pi, 0.002 * math.Pi // as angles of the sun
	l := vs.level
	if l.World.IsDay() {
		*s = siege{undecided: true}
		return
	}
	angle := l.World.SunAngle()
	if s.undecided && angle >= midnight && angle <= midnight+leeway && len(vs.list) > 0 {
		s.undecided = false
		if l.Rand.IntN(10) == 0 {
			s.tries = 20
		}
	}
	if s.tries == 0 || s.village == nil && !s.chooseVillage(vs) {
		return
	}
	s.wait--
	if s.wait <= 0 {
		s.wait, s.tries = 3, s.tries-1
		s.sendZombie(l)
	}
}

func (s *siege) chooseVillage(vs *villages) bool {
	for _, p := range vs.level.Players() {
		v := vs.near(p.Pos.Block(), 1)
		if p.Mode == entity.Spectator || v == nil || len(v.doors) < 10 || v.people < 20 {
			continue
		}
		angle, distance := vs.level.UpTo(2*math.Pi), 0.9*float32(v.radius)
		s.village, s.point = v, v.centre.Add(int(geom.Cos(angle)*distance), 0, int(geom.Sin(angle)*distance))
		return true
	}
	return false
}

func (s *siege) sendZombie(l *entity.Level) {
	cell, found := s.village.findPlace(s.point, func(cell geom.BlockPos) bool { return PopulationOf(l).footingAt(cell) == onGround })
	if !found {
		return
	}
	zombie := Spawn(l, ZombieKind, standingIn(cell))
	if zombie != nil {
		zombie.core().Home = ai.Home{Cell: s.village.centre, Radius: float32(s.village.radius)}
	}
}
