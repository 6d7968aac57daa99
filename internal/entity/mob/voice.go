package mob

import "mc47/internal/block"

// Sounds names a mob's own sounds. An empty name is silence, but for Step, where it means the block's.
type Sounds struct {
	Idle, Hurt, Death, Step string
	Volume, StepVolume      float32
	Gap                     int // the least ticks between idle sounds
}

func (m *Mob) maybeSpeak() {
	m.quietTicks++
	if m.quietTicks > 1 && m.Alive() && m.Level.Rand.IntN(1000) < m.quietTicks-1 {
		m.quietTicks = -m.Sounds.Gap
		m.self.Speak()
	}
}

// Speak makes the idle sound.
func (m *Mob) Speak() { m.Say(m.Sounds.Idle) }

// Cry answers a full hit.
func (m *Mob) Cry() {
	if m.Alive() {
		m.Say(m.Sounds.Hurt)
	} else {
		m.Say(m.Sounds.Death)
	}
}

// Say makes a sound in the mob's voice, unless the name is empty.
func (m *Mob) Say(sound string) {
	if sound != "" {
		m.MakeSound(sound, m.Sounds.Volume, m.self.VoicePitch())
	}
}

// VoicePitch is higher for the young.
func (m *Mob) VoicePitch() float32 {
	if m.Young {
		return 1.5 + m.Level.Spread(0.2)
	}
	return 1 + m.Level.Spread(0.2)
}

// Footstep makes its own sound for a step, and reports whether it has one.
func (m *Mob) Footstep(block.State) bool {
	if m.Sounds.Step != "" {
		m.MakeSound(m.Sounds.Step, m.Sounds.StepVolume, 1)
	}
	return m.Sounds.Step != ""
}
