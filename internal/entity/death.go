package entity

import (
	"mc47/internal/block"
	"mc47/internal/item"
	"mc47/internal/world"
)

const (
	combatTicks = 300 // without a wound, after which a fight is over
	blameSteps  = 100 // for which an attacker is named in another kind of death
	corpseSteps = 20
	highFall    = 5

	pointsDroppedPerLevel = 7
	maxPointsDropped      = 100

	doMobLoot world.Rule = "doMobLoot"
)

// Obituary is a death message: a translation key, and whom it names besides the dead.
type Obituary struct {
	Key    string
	Killer string     // "" if no player
	Thing  *Kind      // the killer, if it is a projectile that nobody shot
	Weapon item.Stack // empty unless the killer holds an item with a name
}

// combatLog follows a fight, for the packets and the death message that tell of it.
type combatLog struct {
	fighting         bool
	began, lastWound int // the player's age
	strongest        ID
	strongestBlow    float32
	blamed           string
	blameLeft        int
}

func (p *Player) logWound(amount float32, attacker *Entity) {
	p.endStaleCombat()
	c := &p.combat
	c.lastWound = p.Age
	if attacker == nil || attacker.Player == nil {
		return
	}
	if !c.fighting && p.Alive() {
		c.fighting, c.began, c.strongestBlow = true, p.Age, 0
		p.level.observer.CombatBegan(p)
	}
	if amount > c.strongestBlow {
		c.strongest, c.strongestBlow = attacker.ID, amount
	}
}

func (p *Player) forgetOldWounds() {
	p.combat.blameLeft = max(p.combat.blameLeft-1, 0)
	if p.Age%20 == 0 {
		p.endStaleCombat()
	}
}

func (p *Player) endStaleCombat() {
	if c := &p.combat; c.fighting && (!p.Alive() || p.Age-c.lastWound > combatTicks) {
		c.fighting = false
		p.level.observer.CombatEnded(p, p.Age-c.began, c.strongest)
	}
}

func (p *Player) die(cause *Cause, by *Entity) {
	p.level.observer.Died(p, p.obituary(cause, by))
	if !p.level.World.Rules.On(world.KeepInventory) {
		p.scatterInventory()
	}
}

func (p *Player) obituary(cause *Cause, by *Entity) Obituary {
	o := Obituary{Key: "death.attack." + cause.key}
	switch {
	case by != nil && by.Player == nil:
		o.Thing = by.Kind
	case by != nil:
		o.Killer = by.Player.Name
		held := *by.Player.Inventory.Held()
		if _, named := held.CustomName(); named && cause.namesWeapon {
			o.Key, o.Weapon = o.Key+".item", held
		}
	case cause == Falling && p.FallDistance > highFall:
		o.Key = "death.fell.accident." + p.fellFrom()
	case cause.fleeing && p.combat.blameLeft > 0:
		o.Key, o.Killer = o.Key+".player", p.combat.blamed
	}
	return o
}

func (p *Player) fellFrom() string {
	switch p.level.World.Block(p.Pos.Block()).ID() {
	case block.Ladder:
		return "ladder"
	case block.Vine:
		return "vines"
	}
	return "generic"
}

// lieDead removes the body once it has lain for long enough.
func (p *Player) lieDead() {
	if p.Alive() {
		return
	}
	p.deadSteps++
	if p.deadSteps != corpseSteps {
		return
	}
	p.Removed = true
	if rules := p.level.World.Rules; rules.On(doMobLoot) && !rules.On(world.KeepInventory) {
		p.level.SpawnExperience(p.Pos, min(p.Experience.Level*pointsDroppedPerLevel, maxPointsDropped))
	}
}
