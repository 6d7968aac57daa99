// Package mob has a file for each species, what they all share, and their spawning.
package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
)

// Species is a struct that embeds Mob, and replaces those of its methods in which it differs.
type Species interface {
	ai.Mind
	entity.Vocal
	// Born makes the birth rolls. The first of a pack has a nil leader, and is that of the rest.
	Born(leader Species)
	// MaySpawn is its own test for natural spawning and spawners, where it stands.
	MaySpawn() bool
	MayDespawn() bool

	// Thinks reports whether goals and controls run in this tick.
	Thinks() bool
	// Think is its own rule, between the following of its path and the controls.
	Think()
	// TakeOff is a jump from the ground.
	TakeOff()
	// Propel is the move of a tick. It is called for the dead, and with NoAI, too.
	Propel()
	// Wants reports whether it picks up an item that it has reached, and PickUp does so.
	Wants(*entity.Item) bool
	PickUp(*entity.Item)

	// Use is a player's right click.
	Use(*entity.Player) bool
	// Speak makes its idle sound.
	Speak()
	VoicePitch() float32
	// DropLoot is given the killer's level of Looting.
	DropLoot(looting int)
	DropRare()
	Experience() int

	core() *Mob
}

func (m *Mob) core() *Mob { return m }

// Of is nil for an entity that is no mob.
func Of(e *entity.Entity) *Mob {
	species, ok := e.Actor.(Species)
	if !ok {
		return nil
	}
	return species.core()
}

// New makes a mob without birth rolls, which is not in the level until it is added. It is nil
// for a kind that is no mob, or is not simulated.
func New(l *entity.Level, kind *entity.Kind, at geom.Vec) Species {
	maker := l.Makers[kind]
	if maker == nil || traitsOf[kind] == nil {
		return nil
	}
	species, ok := maker(l, kind).(Species)
	if !ok {
		return nil
	}
	species.Base().Place(at)
	return species
}

// Spawn adds a mob with a random yaw and its birth rolls. It is nil if New is, or if the chunk has no room.
func Spawn(l *entity.Level, kind *entity.Kind, at geom.Vec) Species {
	species := New(l, kind, at)
	if species == nil || !l.HasRoom(at) {
		return nil
	}
	species.core().enter(nil)
	return species
}

func (m *Mob) enter(leader Species) {
	m.Face(m.Level.UpTo(360))
	m.self.Born(leader)
	m.Level.Add(&m.Entity)
}

// Face turns all of the mob to a yaw.
func (m *Mob) Face(yaw float32) { m.Yaw, m.HeadYaw, m.BodyYaw = yaw, yaw, yaw }
