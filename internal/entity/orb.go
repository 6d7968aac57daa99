package entity

import (
	"math"
	"slices"

	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

const (
	orbGravity  = float64(float32(0.03))
	orbBounce   = float64(float32(0.9))
	orbReach    = 8 // within which it flies to a player
	orbCooldown = 2 // steps between a player's orbs
)

var orbSizes = [...]int{2477, 1237, 617, 307, 149, 73, 37, 17, 7, 3, 1}

// orb is experience that lies in the world. SpawnData holds its points.
type orb struct {
	Entity
	lived    int
	health   itemHealth
	target   *Player
	lookedAt int // its age when it last looked for one
}

// SpawnExperience drops some points, in as few orbs as vanilla's sizes allow.
func (l *Level) SpawnExperience(at geom.Vec, points int) {
	for points > 0 {
		size := orbSizes[slices.IndexFunc(orbSizes[:], func(size int) bool { return size <= points })]
		points -= size
		l.SpawnOrb(at, size)
	}
}

// SpawnOrb drops one orb, of any size.
func (l *Level) SpawnOrb(at geom.Vec, points int) {
	o := l.newOrb(at, points)
	o.Yaw = l.UpTo(360)
	o.Motion = geom.Vec{X: float64(l.UpTo(0.4) - 0.2), Y: float64(l.UpTo(0.4)), Z: float64(l.UpTo(0.4) - 0.2)}
	l.Add(&o.Entity)
}

// MakeOrb is the maker of experience orbs.
func MakeOrb(l *Level, _ *Kind) Actor { return l.newOrb(geom.Vec{}, 0) }

func (l *Level) newOrb(at geom.Vec, points int) *orb {
	o := &orb{health: fullItemHealth}
	l.Init(o, OrbKind, at)
	o.SpawnData = int32(points)
	return o
}

func (o *orb) Update() {
	o.FeelSurroundings(o.Box)
	o.Motion.Y -= orbGravity
	o.hopOutOfLava()
	o.escapeBlocks()
	o.chooseTarget()
	o.approachTarget()
	o.Drift()
	o.slide(orbBounce)
	o.lived++
	if o.lived >= lifetime {
		o.Removed = true
	}
}

// chooseTarget looks about once a second, or as in vanilla on every tick if the id says so.
func (o *orb) chooseTarget() {
	if o.Age-o.lookedAt <= 20-int(o.ID%100) {
		return
	}
	o.lookedAt = o.Age
	if o.target != nil && o.target.Pos.DistSq(o.Pos) <= orbReach*orbReach {
		return
	}
	o.target = nil
	for p := range o.Level.PlayersNear(o.Pos, orbReach) {
		if p.Mode != Spectator && (o.target == nil || p.Pos.DistSq(o.Pos) < o.target.Pos.DistSq(o.Pos)) {
			o.target = p
		}
	}
}

func (o *orb) approachTarget() {
	if o.target != nil && (o.target.Mode == Spectator || o.target.Removed) {
		o.target = nil
	}
	if o.target == nil {
		return
	}
	toward := o.target.Eyes().Sub(o.Pos).Scale(1.0 / orbReach)
	distance := math.Sqrt(toward.LenSq())
	if distance > 0 && distance < 1 {
		o.Motion = o.Motion.Add(toward.Scale((1 - distance) * (1 - distance) * 0.1 / distance))
	}
}

func (o *orb) Suffer(d Damage) bool {
	o.health.suffer(&o.Entity, d.Amount)
	return false
}

func (o *orb) Awaits(p *Player) bool { return p.orbCooldown == 0 }

func (o *orb) Touch(p *Player) {
	p.orbCooldown = orbCooldown
	o.Level.PlaySound(Sound{Name: "random.orb", At: p.Pos, Volume: 0.1, Pitch: (o.Level.Spread(0.7) + 1.8) / 2})
	p.Collect(&o.Entity)
	p.GiveExperience(int(o.SpawnData))
}

func (o *orb) Load(saved nbt.Compound) error {
	o.SpawnData = int32(max(tag.Number[int16](saved, "Value"), 0))
	o.health, o.lived = itemHealth(uint8(tag.Number[int16](saved, "Health"))), int(tag.Number[int16](saved, "Age"))
	return nil
}

func (o *orb) Save(c *nbt.Compound) {
	c.Set("Value", nbt.Short(o.SpawnData))
	c.Set("Health", nbt.Short(o.health))
	c.Set("Age", nbt.Short(o.lived))
}
