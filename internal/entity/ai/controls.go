package ai

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/physics"
)

const usualAirSpeed = 0.02

// In degrees, and degrees a tick.
const (
	GlanceRate   = 10
	AttackRate   = 30
	TurnRate     = 30
	usualNodRate = 40
	neckLimit    = 75
)

// Controls turn the requests of goals, each good for one tick, into a body's input.
type Controls struct {
	Course  Course
	Drive   physics.Drive // for this tick's move
	Jumping bool          // for this tick's move
	BodyYaw float32       // never sent

	wantsJump bool
	gaze      gaze
	restYaw   float32 // of the head, which has stayed near it
	restTicks int
}

// Course is a request to move.
type Course struct {
	Wanted bool
	To     geom.Vec
	Speed  float64 // multiplies the attribute
}

type gaze struct {
	wanted             bool
	at                 geom.Vec
	yawRate, pitchRate float32
}

// HeadFor asks to move straight toward a point.
func (c *Controls) HeadFor(to geom.Vec, speed float64) { c.Course = Course{true, to, speed} }

// PressJump asks to jump, or to swim upward.
func (c *Controls) PressJump() { c.wantsJump = true }

// LookAt asks to turn the head toward a point, at the usual rates.
func (c *Controls) LookAt(at geom.Vec) { c.LookAtRates(at, GlanceRate, usualNodRate) }

// LookAtRates is LookAt with limits in degrees a tick.
func (c *Controls) LookAtRates(at geom.Vec, yaw, pitch float32) { c.gaze = gaze{true, at, yaw, pitch} }

// Glare asks to look at an entity as an attacker does.
func (c *Controls) Glare(e *entity.Entity) { c.LookAtRates(e.Eyes(), AttackRate, AttackRate) }

// Control is the last part of thinking.
func (m *Mob) Control() {
	m.mind.Steer()
	m.turnHead()
	m.Jumping, m.wantsJump = m.wantsJump, false
}

// Steer turns toward the course, walks along the yaw, and jumps at a rise.
func (m *Mob) Steer() {
	m.Drive.Forward = 0
	if !m.Course.Wanted {
		return
	}
	m.Course.Wanted = false
	way := m.Course.To.Sub(m.Pos)
	way.Y = m.Course.To.Y - math.Floor(m.Pos.Y+0.5)
	if way.LenSq() < 2.5e-7 {
		return
	}
	m.TurnToward(YawOf(way), TurnRate)
	m.SetPace(float32(m.Course.Speed * m.Speed()))
	if way.Y > 0 && way.FlatLenSq() < 1 {
		m.PressJump()
	}
}

// SetPace sets both the input and the speed, so a mob's pace goes by its square.
func (c *Controls) SetPace(pace float32) { c.Drive.Forward, c.Drive.GroundSpeed = pace, pace }

// TurnToward turns the yaw, and keeps it within 0 to 360.
func (m *Mob) TurnToward(yaw, rate float32) {
	m.Yaw = Turned(m.Yaw, yaw, rate)
	if m.Yaw < 0 {
		m.Yaw += 360
	} else if m.Yaw > 360 {
		m.Yaw -= 360
	}
}

// YawOf is the yaw that faces along a direction.
func YawOf(way geom.Vec) float32 { return degrees(way.Z, way.X) - 90 }

func degrees(y, x float64) float32 { return float32(math.Atan2(y, x) * 180 / math.Pi) }

// Turned is an angle after a turn toward another, by at most a limit.
func Turned(from, to, limit float32) float32 {
	return from + max(-limit, min(geom.Wrap180(to-from), limit))
}

func (m *Mob) turnHead() {
	m.Pitch = 0
	if m.gaze.wanted {
		m.gaze.wanted = false
		way := m.gaze.at.Sub(m.Eyes())
		m.Pitch = Turned(0, -degrees(way.Y, math.Sqrt(way.FlatLenSq())), m.gaze.pitchRate)
		m.HeadYaw = Turned(m.HeadYaw, YawOf(way), m.gaze.yawRate)
	} else {
		m.HeadYaw = Turned(m.HeadYaw, m.BodyYaw, GlanceRate)
	}
	if m.Navigator.Busy() {
		m.HeadYaw = Turned(m.BodyYaw, m.HeadYaw, neckLimit)
	}
}

// TurnBody ends a tick in which the mob has moved by some way. At rest, the body comes round to the head.
func (m *Mob) TurnBody(moved geom.Vec) {
	const (
		fidget = 15 // degrees
		settle = 10 // ticks
	)
	if moved.FlatLenSq() > 2.5e-7 {
		m.BodyYaw = m.Yaw
		m.HeadYaw = Turned(m.BodyYaw, m.HeadYaw, neckLimit)
		m.restYaw, m.restTicks = m.HeadYaw, 0
		return
	}
	m.restTicks++
	if math.Abs(float64(m.HeadYaw-m.restYaw)) > fidget {
		m.restYaw, m.restTicks = m.HeadYaw, 0
	}
	share := max(0, min(1-float32(m.restTicks-settle)/settle, 1))
	m.BodyYaw = Turned(m.HeadYaw, m.BodyYaw, share*neckLimit)
}
