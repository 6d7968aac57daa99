package ai

import (
	"iter"
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
)

// Filter picks some entities. A nil one picks all.
type Filter func(*entity.Entity) bool

func (f Filter) picks(e *entity.Entity) bool { return f == nil || f(e) }

// glance is the last answer of Sees in this tick.
type glance struct {
	at   *entity.Entity
	seen bool
}

// Sees reports whether the ray from eye to eye is free. Facing plays no part.
func (m *Mob) Sees(e *entity.Entity) bool {
	if m.glance.at != e {
		m.glance = glance{e, m.Living.Sees(e)}
	}
	return m.glance.seen
}

// Present reports whether an entity, which may be nil, is alive and in the level.
func Present(e *entity.Entity) bool {
	return e != nil && !e.Removed && (e.Living == nil || e.Living.Alive())
}

// DistSq is the squared distance between its feet and another's.
func (m *Mob) DistSq(e *entity.Entity) float64 { return m.Pos.DistSq(e.Pos) }

// Near reports whether an entity is less than a distance away.
func (m *Mob) Near(e *entity.Entity, distance float64) bool { return m.DistSq(e) < distance*distance }

// Within visits the living of a kind, or with nil of any, that overlap its box grown
// sideways and vertically. It is among them itself. The visitor may not move them.
func (m *Mob) Within(kind *entity.Kind, sideways, vertically float64) iter.Seq[*entity.Entity] {
	return m.Level.LivingIn(kind, m.Box.Grow(sideways, vertically, sideways))
}

// Nearest is the nearest other of those Within that is alive and wanted, or nil.
func (m *Mob) Nearest(kind *entity.Kind, sideways, vertically float64, wanted Filter) (nearest *entity.Entity) {
	least := math.Inf(1)
	for e := range m.Level.LivingIn(kind, m.Box.Grow(sideways, vertically, sideways)) { // which unlike Within allocates nothing
		distance := m.DistSq(e)
		if distance < least && e != &m.Entity && e.Living.Alive() && wanted.picks(e) {
			nearest, least = e, distance
		}
	}
	return nearest
}

// NearestPlayer is nil if none is within a distance. Spectators are never found.
func (m *Mob) NearestPlayer(distance float64) *entity.Player {
	return m.Level.NearestPlayer(m.Pos, distance)
}

// UnderSky reports whether nothing above a cell dims the sky's light.
func (m *Mob) UnderSky(pos geom.BlockPos) bool { return m.Level.World.SkyLight(pos) == chunk.MaxLight }

// Brightness is that at its eyes.
func (m *Mob) Brightness() float32 {
	return m.brightnessOf(m.Level.World.BrightnessBy(&m.light, m.Eyes().Block()))
}

// BrightnessAt is from 0 to 1, and just above 0.5 at a light of 12.
func (m *Mob) BrightnessAt(pos geom.BlockPos) float32 {
	return m.brightnessOf(m.Level.World.Brightness(pos))
}

func (m *Mob) brightnessOf(light uint8) float32 {
	share := float32(light) / chunk.MaxLight
	brightness := share / (4 - float32(3*share))
	if m.Level.World.Dimension.Evaporates { // the Nether glows
		return 0.1 + float32(0.9*brightness)
	}
	return brightness
}

// Spot draws ten cells around the mob, and gives the one with the most appeal.
func (m *Mob) Spot(sideways, vertically int) (geom.BlockPos, bool) {
	return m.SpotAlong(sideways, vertically, geom.Vec{})
}

// SpotAlong is Spot without the cells on the wrong side, for going toward something or away from it.
func (m *Mob) SpotAlong(sideways, vertically int, way geom.Vec) (best geom.BlockPos, found bool) {
	const draws = 10
	here, most := m.Pos.Block(), float32(math.Inf(-1))
	tether := float64(m.Home.Radius) + float64(sideways)
	homely := m.Home.Radius > 0 && here.Corner().DistSq(m.Home.Cell.Corner())+4 < tether*tether
	for range draws {
		dx, dy, dz := m.Between(-sideways, sideways), m.Between(-vertically, vertically), m.Between(-sideways, sideways)
		if float64(float64(dx)*way.X)+float64(float64(dz)*way.Z) < 0 {
			continue
		}
		if m.Home.Radius > 0 && sideways > 1 {
			dx += m.homeward(m.Pos.X, m.Home.Cell.X, sideways)
			dz += m.homeward(m.Pos.Z, m.Home.Cell.Z, sideways)
		}
		cell := here.Add(dx, dy, dz)
		if homely && !m.Home.Holds(cell) {
			continue
		}
		appeal := m.mind.Appeal(cell)
		if appeal > most {
			best, most, found = cell, appeal, true
		}
	}
	return best, found
}

func (m *Mob) homeward(at float64, home, sideways int) int {
	shift := m.Level.Rand.IntN(sideways / 2)
	if at > float64(home) {
		return -shift
	}
	return shift
}

// WalkToSpot takes a path to a SpotAlong, and reports whether there was a spot.
func (m *Mob) WalkToSpot(sideways, vertically int, way geom.Vec, speed float64) bool {
	spot, found := m.SpotAlong(sideways, vertically, way)
	if found {
		m.Navigator.MoveTo(spot, speed)
	}
	return found
}
