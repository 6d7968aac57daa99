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
	MaxHealth                = 20
	DefaultWalkSpeed float32 = 0.1
	DefaultFlySpeed  float32 = 0.05
)

const (
	spawnProtectionTicks = 60
	playerSeatOffset     = -0.35
)

// Player is one life of a player: respawning makes a new one with the same ID.
type Player struct {
	Living
	Client     Client
	Name       string
	Mode       GameMode
	Camera     *Entity // whose eyes a spectator looks through; nil for its own
	Hidden     Hidden  // from it
	Food       Food
	Experience Experience
	Inventory  inventory.Player
	Hook       *Entity // the last fishing hook that it cast, if any

	Victim   *Entity // the living entity that it last hurt in melee
	StruckAt int     // its age then

	WalkSpeed, FlySpeed float32 // only a player's file changes them, until it dies

	HomeAt    *geom.BlockPos // where it respawns, if not at the world's spawn
	HomeInBed bool           // and then only while a bed is there

	freeSpace    freeSpace
	near         nearSquares
	use          use
	sleep        sleep
	combat       combatLog
	detour       detour
	waitingDrops []*Item      // what it let go of where the ground has yet to come
	withheld     []item.Stack // what it let go of where nothing is saved

	mountedAt geom.Vec // where its ride began

	fate                     fate
	keepsItems, diesSilently bool // as the listeners to its death have left them

	orbCooldown int // steps until it can take another
	lastFanfare int // its age then
	protection  int // ticks of spawn invulnerability left
}

func (l *Level) newPlayer(entityID ID, name string, id uuid.UUID, mode GameMode, client Client) *Player {
	p := &Player{
		Name: name, Client: client,
		Food:      Food{Level: maxFood, Saturation: 5},
		WalkSpeed: DefaultWalkSpeed, FlySpeed: DefaultFlySpeed,
		protection: spawnProtectionTicks,
	}
	p.init(entityID, PlayerKind, geom.Vec{})
	p.Player, p.Actor, p.Level, p.UUID = p, p, l, id
	p.SeatOffset = playerSeatOffset
	p.comeAlive(playerVoice)
	p.SetMode(mode)
	return p
}

// Update is the part of a player's life that runs once a tick. The rest is in Step.
func (p *Player) Update() {
	p.protection = max(p.protection-1, 0)
	p.hitDelay.left = max(p.hitDelay.left-1, 0)
	p.returnWithheld()
	p.Client.Update()
}

// SetSneaking starts or stops sneaking.
func (p *Player) SetSneaking(on bool) {
	p.Sneaking = on
	p.Metadata.SetFlag(metadata.Sneaking, on)
}

// SetSprinting starts or stops sprinting. Starting always resends the speed.
func (lv *Living) SetSprinting(on bool) {
	lv.Sprinting = on
	lv.Metadata.SetFlag(metadata.Sprinting, on)
	if on {
		lv.Attribute(SpeedKey).Apply(SprintBoost)
	} else {
		lv.Attribute(SpeedKey).Remove(SprintBoost.UUID)
	}
}
