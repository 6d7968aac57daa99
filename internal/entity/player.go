package entity

import (
	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/metadata"
)

// Defaults of every player.
const (
	MaxHealth         = 20
	WalkSpeed float32 = 0.1
	FlySpeed  float32 = 0.05
)

const (
	spawnProtectionTicks = 60
	usualSwing           = 6 // steps
	armAtRest            = 1 << 10
)

// Player is one life of a player: respawning makes a new one with the same ID.
type Player struct {
	Entity
	Name       string
	UUID       uuid.UUID
	Mode       GameMode
	Camera     *Entity // whose eyes a spectator looks through; nil for its own
	Food       Food
	Experience Experience
	Inventory  inventory.Player
	Knockback  Knockback

	HomeAt    *geom.BlockPos // where it respawns, if not at the world's spawn
	HomeInBed bool           // and then only while a bed is there

	attributes [len(attributeRules)]Attribute
	effects    []item.Effect
	shown      Equipment // as of the last step
	room       room
	use        use
	sleep      sleep
	hook       *Hook
	wounds     wounds
	combat     combatLog
	odometer   odometer
	detour     detour
	withheld   []item.Stack // what it let go of where nothing is saved

	orbCooldown int // steps until it can take another
	lastFanfare int // its age then
	arrowTimer  int // steps until a stuck arrow drops out

	protection int // ticks of spawn invulnerability left
	swing      int // steps into a swing of the arm, from -1
	deadSteps  int // since health reached 0
	looksStale bool
}

// NewPlayer returns a player near the world's spawn. It is not in the level yet.
func (l *Level) NewPlayer(name string, id uuid.UUID, mode GameMode) *Player {
	p := l.newPlayer(l.newID(), name, id, mode)
	p.placeNearWorldSpawn()
	return p
}

func (l *Level) newPlayer(entityID ID, name string, id uuid.UUID, mode GameMode) *Player {
	p := &Player{
		Name: name, UUID: id,
		Food:       Food{Level: maxFood, Saturation: 5},
		Knockback:  VanillaKnockback(),
		protection: spawnProtectionTicks,
		swing:      armAtRest,
	}
	p.init(entityID, PlayerKind, geom.Vec{})
	p.Player, p.self, p.level, p.solid = p, p, l, true
	for i, rule := range attributeRules {
		p.attributes[i] = Attribute{Key: rule.key, Base: rule.base, Changed: rule.key == SpeedKey}
	}
	p.Attributes = []*Attribute{p.attribute(MaxHealthKey), p.attribute(SpeedKey)}
	p.Metadata.Define(
		metadata.Entry{Index: metadata.Health, Type: metadata.Float},
		metadata.Entry{Index: metadata.EffectColour, Type: metadata.Int},
		metadata.Entry{Index: metadata.Ambient, Type: metadata.Byte},
		metadata.Entry{Index: metadata.StuckArrows, Type: metadata.Byte},
		metadata.Entry{Index: metadata.SkinParts, Type: metadata.Byte},
		metadata.Entry{Index: metadata.PlayerFlags, Type: metadata.Byte},
		metadata.Entry{Index: metadata.Absorption, Type: metadata.Float},
		metadata.Entry{Index: metadata.Score, Type: metadata.Int},
	)
	p.SetHealth(MaxHealth)
	p.SetMode(mode)
	return p
}

// update is the part of a player's life that runs once a tick. The rest is in Step.
func (p *Player) update() {
	p.protection = max(p.protection-1, 0)
	p.wounds.window = max(p.wounds.window-1, 0)
	p.returnWithheld()
	p.level.observer.PlayerUpdated(p)
}

// SetSneaking starts or stops sneaking.
func (p *Player) SetSneaking(on bool) {
	p.Sneaking = on
	p.Metadata.SetFlag(metadata.Sneaking, on)
}

// SetSprinting starts or stops sprinting. Starting always resends the speed.
func (p *Player) SetSprinting(on bool) {
	p.Sprinting = on
	p.Metadata.SetFlag(metadata.Sprinting, on)
	if on {
		p.attribute(SpeedKey).Apply(SprintBoost)
	} else {
		p.attribute(SpeedKey).Remove(SprintBoost.UUID)
	}
}

// Swing shows a swing of the arm, unless the last one is in its first half.
func (p *Player) Swing() {
	if p.swing < 0 || p.swing >= p.swingSteps()/2 {
		p.swing = -1
		p.level.observer.Swung(p)
	}
}

func (p *Player) swingSteps() int {
	if haste := p.EffectLevel(item.Haste); haste > 0 {
		return usualSwing - haste
	}
	return usualSwing + 2*p.EffectLevel(item.MiningFatigue)
}
