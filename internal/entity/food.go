package entity

import (
	"mc47/internal/geom"
	"mc47/internal/score/stat"
	"mc47/internal/world"
)

const (
	maxFood       = 20
	wellFed       = 18
	maxExhaustion = 40
	mealSize      = 4  // exhaustion that uses up a point
	foodPeriod    = 80 // steps between healing, or between starving
)

// What actions add to exhaustion.
const (
	jumpCost       = 0.2
	sprintJumpCost = 0.8
	attackCost     = 0.3
	woundCost      = 0.3
	healingCost    = 3

	walkCostPerBlock   = 0.01
	swimCostPerBlock   = 0.015
	sprintCostPerBlock = 0.099999994
)

// Food is a player's hunger.
type Food struct {
	Level      int
	Saturation float32
	Exhaustion float32
	Timer      int
}

func (f *Food) exhaust(amount float32) { f.Exhaustion = min(f.Exhaustion+amount, maxExhaustion) }

// Eat adds food, and saturation in proportion to it.
func (f *Food) Eat(hunger int, saturationModifier float32) {
	f.Level = min(f.Level+hunger, maxFood)
	f.Saturation = min(f.Saturation+float32(float32(hunger)*saturationModifier*2), float32(f.Level))
}

// Hungry reports whether the player can eat ordinary food.
func (p *Player) Hungry() bool { return p.Food.Level < maxFood && !p.Mode.Invulnerable() }

// Exhaust charges the player for an effort.
func (p *Player) Exhaust(amount float32) {
	if !p.Mode.Invulnerable() {
		p.Food.exhaust(amount)
	}
}

// Travelled counts a move, and charges the exhaustion for it.
func (p *Player) Travelled(d geom.Vec) {
	const shortestFlight = 25 // centimetres
	if p.Vehicle != nil || d == (geom.Vec{}) {
		return
	}
	space, flat := &p.Level.Space, centimetres(d.FlatLenSq())
	switch {
	case space.UnderWater(p.Eyes()):
		p.cover(stat.Dive, centimetres(d.LenSq()), swimCostPerBlock)
	case p.InWater:
		p.cover(stat.Swim, flat, swimCostPerBlock)
	case p.OnLadder(space):
		p.Count(stat.Climb, geom.Floor(d.Y*100+0.5))
	case !p.OnGround && flat > shortestFlight:
		p.Count(stat.Fly, flat)
	case !p.OnGround:
	case p.Sprinting:
		p.Count(stat.Walk, flat)
		p.cover(stat.Sprint, flat, sprintCostPerBlock)
	default:
		p.cover(stat.Walk, flat, walkCostPerBlock)
		if p.Sneaking {
			p.Count(stat.Crouch, flat)
		}
	}
}

func (p *Player) cover(way stat.ID, centimetres int, costPerBlock float32) {
	p.Count(way, centimetres)
	p.Exhaust(float32(costPerBlock * float32(centimetres) * 0.01))
}

// digest spends exhaustion, and heals the fed or hurts the starving.
func (p *Player) digest() {
	f, w := &p.Food, p.Level.World
	if f.Exhaustion > mealSize {
		f.Exhaustion -= mealSize
		if f.Saturation > 0 {
			f.Saturation = max(f.Saturation-1, 0)
		} else if w.Difficulty != world.Peaceful && p.getsHungrier() {
			f.Level = max(f.Level-1, 0)
		}
	}
	healing := f.Level >= wellFed && p.Alive() && p.Health() < p.MaxHealth() && w.Rules.On(world.NaturalRegeneration)
	if !healing && f.Level > 0 {
		f.Timer = 0
		return
	}
	f.Timer++
	if f.Timer < foodPeriod {
		return
	}
	f.Timer = 0
	if healing {
		p.Heal(1)
		f.exhaust(healingCost)
	} else if p.Health() > starvationFloor[w.Difficulty] {
		p.Hurt(Damage{Cause: Starvation, Amount: 1})
	}
}

func (p *Player) getsHungrier() bool {
	return p.Food.Level > 0 && !p.Level.Offers.Hunger.Fire(HungerEvent{Player: p}).Cancelled
}

var starvationFloor = [...]float32{world.Peaceful: 10, world.Easy: 10, world.Normal: 1, world.Hard: 0}

func (p *Player) recoverInPeace() {
	w := p.Level.World
	if w.Difficulty != world.Peaceful || !w.Rules.On(world.NaturalRegeneration) {
		return
	}
	if p.Age%20 == 0 {
		p.Heal(1)
	}
	if p.Age%10 == 0 {
		p.Food.Level = min(p.Food.Level+1, maxFood)
	}
}
