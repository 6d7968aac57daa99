package entity

import "mc47/internal/item"

// Cause is a way of being hurt.
type Cause struct {
	key         string // of its death message
	unblockable bool   // by armour or a sword; it costs no exhaustion either
	absolute    bool   // nor do Resistance and enchantments lessen it
	fleeing     bool   // it has a death message for dying "whilst fighting" someone
	namesWeapon bool   // it has one for an attacker who holds a named item
	blast       bool
	fromAbove   bool
	missile     bool // Projectile Protection helps against it
	protection  specialProtection
}

// specialProtection is the enchantment that helps against a cause, besides Protection.
type specialProtection struct {
	enchantment item.Enchantment
	weight      float32
}

var (
	fireProtection  = specialProtection{item.FireProtection, 1.25}
	fallProtection  = specialProtection{item.FeatherFalling, 2.5}
	blastProtection = specialProtection{item.BlastProtection, 1.5}
)

const projectileProtectionWeight = 1.5

// The causes.
var (
	Melee       = &Cause{key: "player", namesWeapon: true}
	MobMelee    = &Cause{key: "mob", namesWeapon: true}
	Flames      = &Cause{key: "inFire", fleeing: true, protection: fireProtection}
	Lava        = &Cause{key: "lava", fleeing: true, protection: fireProtection}
	Cactus      = &Cause{key: "cactus", fleeing: true}
	Burning     = &Cause{key: "onFire", unblockable: true, fleeing: true, protection: fireProtection}
	Drowning    = &Cause{key: "drown", unblockable: true, fleeing: true}
	Suffocation = &Cause{key: "inWall", unblockable: true}
	Starvation  = &Cause{key: "starve", unblockable: true, absolute: true}
	Falling     = &Cause{key: "fall", unblockable: true, protection: fallProtection}
	Void        = &Cause{key: "outOfWorld", unblockable: true, absolute: true}

	Shot          = &Cause{key: "arrow", namesWeapon: true, missile: true}
	Thrown        = &Cause{key: "thrown", namesWeapon: true, missile: true}
	Fireball      = &Cause{key: "fireball", namesWeapon: true, missile: true, protection: fireProtection}
	StrayFireball = &Cause{key: "onFire", fleeing: true, missile: true, protection: fireProtection}
	Thorns        = &Cause{key: "thorns"}
	Magic         = &Cause{key: "magic", unblockable: true}
	IndirectMagic = &Cause{key: "indirectMagic", unblockable: true, namesWeapon: true}
	withering     = &Cause{key: "wither", unblockable: true}
	StrayBlast    = &Cause{key: "explosion", fleeing: true, blast: true, protection: blastProtection}
	litBlast      = &Cause{key: "explosion.player", blast: true, protection: blastProtection}
	Anvil         = &Cause{key: "anvil", fromAbove: true}
	FallingBlock  = &Cause{key: "fallingBlock", fromAbove: true}
)

// Blast reports whether the cause is an explosion.
func (c *Cause) Blast() bool { return c.blast }

// Fiery reports whether the cause is fire or lava.
func (c *Cause) Fiery() bool { return c.protection == fireProtection }

// Magical reports whether witches resist the cause.
func (c *Cause) Magical() bool { return c == Magic || c == IndirectMagic || c == Thorns }

// Burning reports whether damage is of the sort that the fire-immune refuse. A fireball's is not.
func (d Damage) Burning() bool { return d.Cause.Fiery() && !d.Cause.missile }

// Unblockable reports whether the cause ignores armour.
func (c *Cause) Unblockable() bool { return c.unblockable }

// Indirect reports whether the cause is a projectile or a splash.
func (c *Cause) Indirect() bool { return c.missile || c == IndirectMagic }
