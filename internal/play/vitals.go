package play

import (
	"mc47/internal/entity"
	"mc47/internal/net/packet"
	"mc47/internal/tracker"
)

// vitals is what the client was last told of its health, hunger and experience.
type vitals struct {
	told       bool
	bars       bars
	hearts     float32 // with absorption, as objectives have it
	experience entity.Experience
}

type bars struct {
	health    float32
	food      int
	saturated bool
}

// sendVitals ends a player step, so a silent client hears nothing of its wounds.
func (s *Session) sendVitals() {
	s.windows.CloseIfUnusable()
	s.updateMaps()
	s.tellVitals()
	s.explore()
}

func (s *Session) tellVitals() {
	p := s.Player
	now := vitals{true, bars{p.Health(), p.Food.Level, p.Food.Saturation > 0}, p.Health() + p.Absorption(), p.Experience}
	if !s.vitals.told || now.bars != s.vitals.bars {
		s.zone.spare.health = packet.Health{Health: p.Health(), Food: int32(p.Food.Level), Saturation: p.Food.Saturation}
		s.send(&s.zone.spare.health)
	}
	if !s.vitals.told || now.hearts != s.vitals.hearts {
		s.recordHealth(now.hearts)
	}
	if !s.vitals.told || now.experience != s.vitals.experience {
		s.sendExperience()
	}
	s.vitals = now
}

func (s *Session) sendExperience() {
	x := s.Player.Experience
	s.send(&packet.Experience{Bar: x.Bar, Level: int32(x.Level), Total: int32(x.Total)})
}

func (s *Session) sendEffects() {
	for _, e := range s.Player.Effects() {
		s.send(tracker.EffectPacket(s.Player.ID, e))
	}
}
