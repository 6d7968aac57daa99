package entity

import (
	"cmp"

	"mc47/internal/block"
	"mc47/internal/item"
	"mc47/internal/world"
)

const (
	combatTicks = 300 // without a wound, after which a fight is over
	corpseSteps = 20
	highFall    = 5

	pointsDroppedPerLevel = 7
	maxPointsDropped      = 100
)

// DeathMessage is a translation key, and whom it names besides the dead.
type DeathMessage struct {
	Key        string
	Killer     string     // "" if no player
	KillerKind *Kind      // if the killer is a mob, or a projectile that nobody shot
	KillerName string     // that mob's custom name, if it has one
	Silent     bool       // a listener wants it left out
	Weapon     item.Stack // empty unless the killer holds an item with a name
}

// combatLog follows a fight, for the packets and the death message that tell of it.
type combatLog struct {
	fighting         bool
	began, lastWound int // the player's age
	strongest        ID
	strongestBlow    float32
	blamed           string // named in another kind of death, while PlayerCredit lasts
}

func (p *Player) logWound(amount float32, attacker *Entity) {
	p.endStaleCombat()
	c := &p.combat
	c.lastWound = p.Age
	if attacker == nil || attacker.Living == nil {
		return
	}
	if !c.fighting && p.Alive() {
		c.fighting, c.began, c.strongestBlow = true, p.Age, 0
		p.Client.CombatBegan()
	}
	if amount > c.strongestBlow {
		c.strongest, c.strongestBlow = attacker.ID, amount
	}
}

func (p *Player) endStaleCombat() {
	c := &p.combat
	if c.fighting && (!p.Alive() || p.Age-c.lastWound > combatTicks) {
		c.fighting = false
		p.Client.CombatEnded(p.Age-c.began, c.strongest)
	}
}

// Die announces the death, and drops what the player carried.
func (p *Player) Die(d Damage) {
	message := p.deathMessage(d)
	message.Silent = p.diesSilently
	p.Client.Died(message)
	if !p.keepsItems {
		p.scatterInventory()
	}
}

func (p *Player) deathMessage(d Damage) DeathMessage {
	cause, by := d.Cause, cmp.Or(d.By, d.Direct)
	message := DeathMessage{Key: "death.attack." + cause.key}
	switch {
	case by != nil && by.Player == nil:
		message.KillerKind, message.KillerName = by.Kind, by.CustomName()
		message.nameWeapon(cause, by)
	case by != nil:
		message.Killer = by.Player.Name
		message.nameWeapon(cause, by)
	case cause == Falling && p.FallDistance > highFall:
		message.Key = "death.fell.accident." + p.fellFrom()
	case cause.fleeing && p.PlayerCredit > 0:
		message.Key, message.Killer = message.Key+".player", p.combat.blamed
	}
	return message
}

func (m *DeathMessage) nameWeapon(cause *Cause, by *Entity) {
	if by.Living == nil || !cause.namesWeapon || cause == MobMelee { // clients have no words for that
		return
	}
	held := *by.Living.Held()
	_, named := held.CustomName()
	if named {
		m.Key, m.Weapon = m.Key+".item", held
	}
}

func (p *Player) fellFrom() string {
	switch p.Level.World.Block(p.Pos.Block()).ID() {
	case block.Ladder:
		return "ladder"
	case block.Vine:
		return "vines"
	}
	return "generic"
}

// Vanish drops some of the dead player's experience.
func (p *Player) Vanish() {
	rules := p.Level.World.Rules
	if rules.On(world.DoMobLoot) && !rules.On(world.KeepInventory) {
		p.Level.SpawnExperience(p.Pos, min(p.Experience.Level*pointsDroppedPerLevel, maxPointsDropped))
	}
}
