package api

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

// Sound is a noise.
type Sound struct {
	// Name is as in the playsound command, such as note.pling. Clients ignore one that they do not have.
	Name string
	// Volume is up to 16. It is heard 16 blocks away, and above 1 that much farther. Left at 0, it means 1.
	Volume float64
	// Pitch is from 0.5 to 2. Left at 0, it means 1.
	Pitch float64
}

func (s Sound) at(pos Vec) (entity.Sound, error) {
	const longestName, loudest, highest = 256, 16, 2
	sound := entity.Sound{Name: s.Name, At: geom.Vec(pos), Volume: float32(cmp.Or(s.Volume, 1)), Pitch: float32(cmp.Or(s.Pitch, 1))}
	audible := sound.Volume > 0 && sound.Volume <= loudest && sound.Pitch > 0 && sound.Pitch <= highest
	switch {
	case s.Name == "" || s.Name != text.Clip(s.Name, longestName):
		return sound, fmt.Errorf("%.40q is not the name of a sound", s.Name)
	case !audible:
		return sound, fmt.Errorf("a sound's volume is up to %d and its pitch up to %d, not %v and %v", loudest, highest, s.Volume, s.Pitch)
	}
	return sound, pos.check()
}

// PlaySound plays a sound to this player alone, where it stands.
func (p *Player) PlaySound(s Sound) error {
	if !p.Online() {
		return ErrGone
	}
	sound, err := s.at(Vec(p.session.Player.Pos))
	if err == nil {
		p.session.Hear(sound)
	}
	return err
}

// PlaySound plays a sound to those who are near a place.
func (w *World) PlaySound(at Vec, s Sound) error {
	if !w.Exists() {
		return ErrGone
	}
	sound, err := s.at(at)
	if err == nil {
		w.zone.Level.PlaySound(sound)
	}
	return err
}

// Particles is a puff of particles.
type Particles struct {
	// Type is as in the particle command, such as flame. It may also be iconcrack, blockcrack or blockdust.
	Type string
	// Of is the item or the block that those three show.
	Of Item
	// Count is up to 4,000. At 0 there is one, which flies along Spread.
	Count int
	// Spread is how far they scatter.
	Spread Vec
	// Speed is how fast they fly, up to 100.
	Speed float64
}

func (p Particles) at(pos Vec) (*packet.Particles, error) {
	const most, fastest = 4000, 100
	id, arguments, err := p.kind()
	if err != nil {
		return nil, err
	}
	sane := p.Count >= 0 && p.Count <= most && math.Abs(p.Speed) <= fastest
	if !sane {
		return nil, fmt.Errorf("particles have a count up to %d and a speed up to %d, not %d and %v", most, fastest, p.Count, p.Speed)
	}
	return &packet.Particles{
		Particle: int32(id), Arguments: arguments, X: float32(pos.X), Y: float32(pos.Y), Z: float32(pos.Z),
		SpreadX: float32(p.Spread.X), SpreadY: float32(p.Spread.Y), SpreadZ: float32(p.Spread.Z),
		Speed: float32(p.Speed), Count: int32(p.Count),
	}, errors.Join(pos.check(), p.Spread.check())
}

func (p Particles) kind() (id int, arguments []int32, err error) {
	id = slices.Index(packet.ParticleNames, p.Type+"_")
	switch id {
	case packet.ParticleItemCrack:
		stack, err := p.Of.stack()
		if err == nil && stack.Empty() {
			err = errors.New("iconcrack particles need an item to show")
		}
		return id, []int32{int32(stack.ID), int32(stack.Damage)}, err
	case packet.ParticleBlockCrack, packet.ParticleBlockDust:
		state, err := Block{Type: p.Of.Type, Data: p.Of.Damage}.state()
		return id, []int32{int32(state.ID()) | int32(state.Meta())<<12}, err
	}
	id, arguments, known := packet.ParticleNamed(p.Type)
	if !known || arguments != nil {
		return 0, nil, fmt.Errorf("there is no particle %q", p.Type)
	}
	return id, nil, nil
}

// ShowParticles shows particles to this player alone, if they are within 16 blocks.
func (p *Player) ShowParticles(at Vec, particles Particles) error {
	if !p.Online() {
		return ErrGone
	}
	shown, err := particles.at(at)
	if err == nil {
		p.session.Send(shown)
	}
	return err
}

// ShowParticles shows particles to those within 16 blocks.
func (w *World) ShowParticles(at Vec, particles Particles) error {
	if !w.Exists() {
		return ErrGone
	}
	shown, err := particles.at(at)
	if err == nil {
		w.zone.Level.Audience.Particles(entity.Particles{
			Kind: shown.Particle, At: geom.Vec(at), Spread: geom.Vec(particles.Spread),
			Speed: shown.Speed, Count: particles.Count, Arguments: shown.Arguments,
		})
	}
	return err
}
