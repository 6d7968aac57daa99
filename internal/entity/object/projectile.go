// Package object holds the entities that neither live nor are picked up like items:
// projectiles, TNT, falling blocks, paintings, frames and armour stands.
package object

import (
	"cmp"
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/physics"
)

const (
	scatter      = float64(float32(0.0075)) // of each axis of the aim
	targetMargin = float64(float32(0.3))
	shooterGrace = 5 // ticks in the air before a projectile can hit its shooter
	flightDrag   = float32(0.99)
)

// projectile is what arrows, what is thrown and fishing hooks share.
type projectile struct {
	entity.Entity
	Shooter *entity.Entity // nil if it has none
	airTime int
	grace   int // in place of shooterGrace, unless it is 0

	// A hook meets the same thing in every tick, and listeners are told once.
	met     bool
	lastMet *entity.Entity
}

// launch starts the projectile beside the shooter's eyes, whose motion is not added.
func (pr *projectile) launch(shooter *entity.Entity, aim geom.Vec, speed float32) {
	pr.startBeside(shooter)
	pr.send(aim, speed, 1)
}

func (pr *projectile) startBeside(shooter *entity.Entity) {
	yaw := entity.Radians(shooter.Yaw)
	pr.Shooter = shooter
	pr.Place(shooter.Eyes().Sub(geom.Vec{X: float64(geom.Cos(yaw) * 0.16), Y: float64(float32(0.1)), Z: float64(geom.Sin(yaw) * 0.16)}))
}

// send sets it going. Spread multiplies the scatter.
func (pr *projectile) send(aim geom.Vec, speed float32, spread float64) {
	pr.Motion = aim.Normalise().Add(pr.Level.Gaussian(scatter * spread)).Scale(float64(speed))
	pr.Look = pr.heading()
}

// responsible is the shooter, or for want of one the projectile itself.
func (pr *projectile) responsible() *entity.Entity {
	if pr.Shooter != nil {
		return pr.Shooter
	}
	return &pr.Entity
}

func degrees(y, x float64) float32 { return float32(math.Atan2(y, x) * 180 / math.Pi) }

func (pr *projectile) heading() geom.Look {
	m := pr.Motion
	return geom.Look{Yaw: degrees(m.X, m.Z), Pitch: degrees(m.Y, float64(geom.Sqrtf(m.FlatLenSq())))}
}

// turn moves the angles a fifth of the way to the heading, the short way round.
func (pr *projectile) turn() { pr.turnTo(pr.heading()) }

func (pr *projectile) turnTo(to geom.Look) {
	ease := func(from, to float32) float32 {
		for to-from < -180 {
			from -= 360
		}
		for to-from >= 180 {
			from += 360
		}
		return from + float32((to-from)*0.2)
	}
	pr.Look = geom.Look{Yaw: ease(pr.Yaw, to.Yaw), Pitch: ease(pr.Pitch, to.Pitch)}
}

// impact is what a projectile meets: an entity, or else a block.
type impact struct {
	target *entity.Entity
	block  physics.BlockHit
}

// lookAhead finds what lies on this tick's way. An entity wins over the block behind it.
func (pr *projectile) lookAhead(shape physics.Shape) (hit impact, ok bool) {
	pr.airTime++
	pr.LimitSpeed()
	l, from, to := pr.Level, pr.Pos, pr.Pos.Add(pr.Motion)
	hit.block, ok = l.Space.Ray(from, to, shape)
	if ok {
		to = hit.block.Point
	}
	nearest := math.Inf(1)
	for e := range l.Shootable(geom.Box{Min: from, Max: from}.Sweep(to.Sub(from)).Grow(1, 1, 1)) {
		if e == &pr.Entity || e == pr.Shooter && pr.airTime < cmp.Or(pr.grace, shooterGrace) || e.Apart(pr.Shooter) {
			continue
		}
		at, crossed := e.Box.Grow(targetMargin, targetMargin, targetMargin).Intercept(from, to)
		if crossed && at.Point.DistSq(from) < nearest {
			hit.target, nearest, ok = e, at.Point.DistSq(from), true
		}
	}
	if ok && !pr.mayHit(hit) {
		pr.Removed = true
		return impact{}, false
	}
	return hit, ok
}

func (pr *projectile) mayHit(hit impact) bool {
	if pr.met && pr.lastMet == hit.target {
		return true
	}
	pr.met, pr.lastMet = pr.Kind == entity.HookKind, hit.target
	offer := pr.Level.Offers.Impact.Fire(entity.ImpactEvent{Projectile: &pr.Entity, Shooter: pr.Shooter, Target: hit.target, Block: hit.block.Pos})
	return !offer.Cancelled && !pr.Removed
}

// fly ends a tick of flight, which nothing collides with.
func (pr *projectile) fly(waterDrag, gravity float32) {
	pr.Body.Place(pr.Pos.Add(pr.Motion))
	pr.turn()
	drag := flightDrag
	if pr.InWater {
		drag = waterDrag
	}
	pr.Motion = pr.Motion.Scale(float64(drag)).Up(-float64(gravity))
}

// comeLoose lets a projectile that was stuck drop.
func (pr *projectile) comeLoose() {
	for _, v := range [...]*float64{&pr.Motion.X, &pr.Motion.Y, &pr.Motion.Z} {
		*v *= float64(pr.Level.UpTo(0.2))
	}
	pr.airTime = 0
}
