// Package ai is how mobs decide and steer: their goals, senses, controls and
// navigator, and the goals that several species share.
package ai

import (
	"mc47/internal/entity"
	"mc47/internal/entity/path"
	"mc47/internal/geom"
	"mc47/internal/world"
)

// Mind is what differs between species, beyond their lists of goals.
type Mind interface {
	entity.LivingActor
	// Appeal is how much it likes to wander to a cell.
	Appeal(geom.BlockPos) float32
	// MayTarget can rule out more than the general rules do, such as a pet's owner.
	MayTarget(*entity.Entity) bool
	// Rallied follows a call for help from one of its kind.
	Rallied(against *entity.Entity)
	// SafeFall is how far its paths may drop.
	SafeFall() int
	// Strike is a melee hit, and reports whether it was accepted.
	Strike(target *entity.Entity) bool
	// Steer is its move control: it turns the Course into a yaw and a Drive.
	Steer()

	AsMob() *Mob
}

// Mob is a living entity with goals.
type Mob struct {
	entity.Living
	Goals, Targets Selector
	Navigator      Navigator
	Controls

	Target   *entity.Entity // a living one, or nil
	Home     Home
	IdleTime int // ticks far from players

	mind         Mind
	speed, reach *entity.Attribute
	glance       glance
	light        world.LightMemo
}

// Home is where a mob stays. With a radius of 0 it has none.
type Home struct {
	Cell   geom.BlockPos
	Radius float32
}

// Holds reports whether a cell is inside the home, as all are if there is none.
func (h Home) Holds(pos geom.BlockPos) bool {
	return h.Radius == 0 || pos.Corner().DistSq(h.Cell.Corner()) < float64(h.Radius*h.Radius)
}

// Init makes a new actor a mob of a kind.
func Init(mind Mind, l *entity.Level, kind *entity.Kind, finder *path.Finder) {
	l.InitLiving(mind, kind, geom.Vec{})
	m := mind.AsMob()
	m.mind, m.Navigator = mind, Navigator{mob: m, finder: finder}
	m.Goals.mob, m.Targets.mob = m, m
	m.speed, m.reach = m.Attribute(entity.SpeedKey), m.Attribute(entity.FollowRangeKey)
	m.Drive.AirSpeed = usualAirSpeed
}

// AsMob returns the mob itself, also where a species embeds it.
func (m *Mob) AsMob() *Mob { return m }

// MobOf is nil for an entity that is no mob.
func MobOf(e *entity.Entity) *Mob {
	mind, ok := e.Actor.(Mind)
	if !ok {
		return nil
	}
	return mind.AsMob()
}

// Speed is the value of that attribute.
func (m *Mob) Speed() float64 { return m.speed.Value() }

// Range is how far it notices targets, and finds paths.
func (m *Mob) Range() float64 { return m.reach.Value() }

// Decide is the first part of thinking: targets, goals and the path.
func (m *Mob) Decide() {
	m.glance = glance{}
	if m.Target != nil && m.Target.Removed { // a rallied mob has no goal that would notice
		m.Target = nil
	}
	m.Targets.tick()
	m.Goals.tick()
	m.Navigator.tick()
}

// Appeal is the same everywhere.
func (m *Mob) Appeal(geom.BlockPos) float32 { return 0 }

// MayTarget rules out nothing more.
func (m *Mob) MayTarget(*entity.Entity) bool { return true }

// Rallied takes the target.
func (m *Mob) Rallied(against *entity.Entity) { m.Target = against }

// SafeFall is more for a healthy mob with a target, the more so the harder the game.
func (m *Mob) SafeFall() int {
	const harmless = 3
	if m.Target == nil {
		return harmless
	}
	spare := int(m.Health() - float32(m.MaxHealth()*0.33))
	return harmless + max(0, spare-4*(3-int(m.Level.World.Difficulty)))
}

// OneIn rolls a chance of 1 in n.
func (m *Mob) OneIn(n int) bool { return m.Level.Rand.IntN(n) == 0 }

// Chance rolls a probability.
func (m *Mob) Chance(p float32) bool { return m.Level.Rand.Float32() < p }

// Between is uniform, with both ends included.
func (m *Mob) Between(least, most int) int { return least + m.Level.Rand.IntN(most-least+1) }
