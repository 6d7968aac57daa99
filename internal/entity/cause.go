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
	ward        ward
}

// ward is the enchantment that helps against a cause, besides Protection.
type ward struct {
	enchantment item.Enchantment
	weight      float32
}

var (
	fireWard       = ward{item.FireProtection, 1.25}
	fallWard       = ward{item.FeatherFalling, 2.5}
	blastWard      = ward{item.BlastProtection, 1.5}
	projectileWard = ward{item.ProjectileProtection, 1.5}
)

// The causes.
var (
	Melee       = &Cause{key: "player", namesWeapon: true}
	MobMelee    = &Cause{key: "mob", namesWeapon: true}
	Flames      = &Cause{key: "inFire", fleeing: true, ward: fireWard}
	Lava        = &Cause{key: "lava", fleeing: true, ward: fireWard}
	Cactus      = &Cause{key: "cactus", fleeing: true}
	Burning     = &Cause{key: "onFire", unblockable: true, fleeing: true, ward: fireWard}
	Drowning    = &Cause{key: "drown", unblockable: true, fleeing: true}
	Suffocation = &Cause{key: "inWall", unblockable: true}
	Starvation  = &Cause{key: "starve", unblockable: true, absolute: true}
	Falling     = &Cause{key: "fall", unblockable: true, ward: fallWard}
	Void        = &Cause{key: "outOfWorld", unblockable: true, absolute: true}

	Shot          = &Cause{key: "arrow", namesWeapon: true, ward: projectileWard}
	Thrown        = &Cause{key: "thrown", namesWeapon: true, ward: projectileWard}
	thorns        = &Cause{key: "thorns"}
	magic         = &Cause{key: "magic", unblockable: true}
	indirectMagic = &Cause{key: "indirectMagic", unblockable: true, namesWeapon: true}
	withering     = &Cause{key: "wither", unblockable: true}
	strayBlast    = &Cause{key: "explosion", fleeing: true, blast: true, ward: blastWard}
	litBlast      = &Cause{key: "explosion.player", blast: true, ward: blastWard}
	Anvil         = &Cause{key: "anvil", fromAbove: true}
	FallingBlock  = &Cause{key: "fallingBlock", fromAbove: true}
)
