package entity

import (
	_ "embed"
	"encoding/json"
	"fmt"
)

// Kind is what all entities of one sort share.
type Kind struct {
	Name                     string
	ID                       uint8 // in spawn eggs and S0F
	SpawnPacket              SpawnPacket
	NetworkType              uint8 // in the packet that spawns it
	ObjectData               int32 // there too, where it is fixed
	Width, Height, EyeHeight float32
	StepHeight               float32
	SpawnEgg                 bool
	FireImmune               bool
	CreatureKind             string             // "undead", "arthropod" or "other"
	Attributes               map[string]float64 // their bases, by key
	Metadata                 [][2]int           // the index and the type of each entry
	Tracker                  Tracking
	Variants                 struct {
		LoadedFromSave *struct{ Width, Height, EyeHeight float32 } // where vanilla forgets to set the size
	}
}

// SpawnPacket names the packet that shows an entity to a client.
type SpawnPacket string

// The spawn packets.
const (
	SpawnPlayer   SpawnPacket = "player"
	SpawnMob      SpawnPacket = "mob"
	SpawnObject   SpawnPacket = "object"
	SpawnOrb      SpawnPacket = "experience_orb"
	SpawnPainting SpawnPacket = "painting"
)

// Undead reports whether Healing harms the kind, and poison does not.
func (k *Kind) Undead() bool { return k.CreatureKind == "undead" }

// Tracking says how the entities of a kind are shown to players.
type Tracking struct {
	Range    int  // in blocks
	Interval int  // in ticks between updates
	Velocity bool // whether clients are told the motion, to extrapolate with
	// EveryPass sends its position and look in each update, even if they have not changed.
	EveryPass bool
	// MetadataPeriod, if not 0, has the ticks in which its metadata is sent without a pass.
	MetadataPeriod int
}

//go:embed data/entities.json
var entitiesJSON []byte

var kinds = func() (kinds []Kind) {
	err := json.Unmarshal(entitiesJSON, &kinds)
	if err != nil {
		panic(fmt.Sprintf("entity: the built-in table is broken: %v", err))
	}
	for i := range kinds {
		kinds[i].Tracker.EveryPass = kinds[i].Name == "Arrow"
		if kinds[i].Name == "ItemFrame" {
			kinds[i].Tracker.MetadataPeriod = 10
		}
	}
	return kinds
}()

// The kinds that several files refer to.
var (
	PlayerKind   = KindNamed("Player")
	ArrowKind    = KindNamed("Arrow")
	OrbKind      = KindNamed("XPOrb")
	PaintingKind = KindNamed("Painting")
	SnowballKind = KindNamed("Snowball")
	EggKind      = KindNamed("ThrownEgg")
	PearlKind    = KindNamed("ThrownEnderpearl")
	PotionKind   = KindNamed("ThrownPotion")
	BottleKind   = KindNamed("ThrownExpBottle")

	ItemKind         = KindNamed("Item")
	FallingBlockKind = KindNamed("FallingSand")
	TNTKind          = KindNamed("PrimedTnt")
	HookKind         = KindNamed("FishHook")
	FrameKind        = KindNamed("ItemFrame")
	StandKind        = KindNamed("ArmorStand")
)

// Kinds lists every kind, for reading only.
func Kinds() []Kind { return kinds }

// KindNamed finds a kind by vanilla's name for it, or returns nil.
func KindNamed(name string) *Kind {
	for i := range kinds {
		if kinds[i].Name == name {
			return &kinds[i]
		}
	}
	return nil
}
