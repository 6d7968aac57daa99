package entity

import (
	"cmp"
	"math"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/event"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/score/stat"
)

// Reports are the hooks that tell what has happened in a level. They feed statistics and scores.
type Reports struct {
	Did  *event.Hook[Deed]
	Died *event.Hook[Death]
}

// NewReports returns hooks without listeners.
func NewReports(log *zap.Logger) Reports {
	return Reports{Did: event.NewHook[Deed](log), Died: event.NewHook[Death](log)}
}

// Deed is something that a player has done, and that a statistic or an achievement counts.
type Deed struct {
	Player *Player
	Stat   stat.ID
	Amount int32
}

// Death follows the killing blow, and the dropping of what the victim had.
type Death struct {
	Victim   *Living
	Damage   Damage
	Credited *Entity // who did the most harm in a fight that is still on, or else the last; may be nil
}

// Count reports a deed.
func (p *Player) Count(id stat.ID, amount int) {
	if id != stat.None && amount > 0 {
		p.Level.Reports.Did.Fire(Deed{Player: p, Stat: id, Amount: int32(min(amount, math.MaxInt32))})
	}
}

// CountUse reports that an item has been used.
func (p *Player) CountUse(id item.ID) { p.Count(stat.UseItem[int(id)], 1) }

func (lv *Living) reportDeath(d Damage) {
	credited := lv.Attacker
	if lv.Player != nil && lv.Player.combat.fighting {
		credited = cmp.Or(lv.Level.Entity(lv.Player.combat.strongest), credited)
	}
	lv.Level.Reports.Died.Fire(Death{Victim: lv, Damage: d, Credited: credited})
}

// rounded is an amount in the units of its statistic.
func rounded(amount, unitsPerOne float32) int {
	return int(min(math.Round(float64(amount*unitsPerOne)), math.MaxInt32))
}

func centimetres(distanceSq float64) int { return rounded(geom.Sqrtf(distanceSq), 100) }

// countStep counts the time that a player has lived.
func (p *Player) countStep() {
	p.Count(stat.PlayOneMinute, 1)
	if p.Alive() {
		p.Count(stat.TimeSinceDeath, 1)
	}
}

// countHit follows a blow that has hurt something living.
func (p *Player) countHit(weapon item.Stack, damage float32) {
	const overkill = 18
	if damage >= overkill {
		p.Count(stat.Overkill, 1)
	}
	if weapon.Kind().Wear.Hit > 0 {
		p.CountUse(weapon.ID)
	}
	p.Count(stat.DamageDealt, rounded(damage, 10))
}

var pickupAchievements = map[item.ID]stat.ID{
	item.ID(block.Log): stat.MineWood, item.ID(block.Log2): stat.MineWood,
	item.Leather: stat.KillCow, item.Diamond: stat.Diamonds, item.BlazeRod: stat.BlazeRod,
}

func (p *Player) countPickup(it *Item) {
	p.Count(pickupAchievements[it.stack.ID], 1)
	if it.stack.ID != item.Diamond || it.thrower == "" || it.thrower == p.Name {
		return
	}
	for _, other := range p.Level.players {
		if other.Name == it.thrower {
			other.Count(stat.DiamondsToYou, 1)
		}
	}
}

// countRide follows a tick in which a vehicle has carried the player from some place.
func (p *Player) countRide(from geom.Vec) {
	const longRide = 1000 // blocks
	distance := centimetres(p.Pos.DistSq(from))
	switch p.Vehicle.Kind.Name {
	case "Pig":
		p.Count(stat.Pig, distance)
	case "EntityHorse":
		p.Count(stat.Horse, distance)
	case "Boat":
		p.Count(stat.Boat, distance)
	case "MinecartRideable":
		p.Count(stat.Minecart, distance)
		if p.Pos.DistSq(p.mountedAt) >= longRide*longRide {
			p.Count(stat.OnARail, 1)
		}
	}
}
