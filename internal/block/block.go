// Package block holds what vanilla 1.8.9 knows about each block, read from the
// measured tables in data/.
package block

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"mc47/internal/geom"
)

// ID is a block's number.
type ID uint16

// State is a block with its metadata, packed as on the wire: id<<4 | meta.
// The zero State is air.
type State uint16

// With is the block with some metadata.
func (id ID) With(meta int) State { return State(id)<<4 | State(meta&15) }

// ID is the state's block.
func (s State) ID() ID { return ID(s >> 4) }

// Meta is the state's metadata.
func (s State) Meta() int { return int(s & 15) }

// Is reports whether the state is of a block.
func (s State) Is(id ID) bool { return s.ID() == id }

// IsWater reports whether the state is water, still or flowing.
func (s State) IsWater() bool { return s.Is(Water) || s.Is(FlowingWater) }

// IsLava reports whether the state is lava, still or flowing.
func (s State) IsLava() bool { return s.Is(Lava) || s.Is(FlowingLava) }

// Source gives the blocks of a world: air where it has none loaded.
type Source interface {
	Block(geom.BlockPos) State
}

// Kind is what all states of one block share.
type Kind struct {
	ID              ID
	Name            string
	Material        string
	Solid           bool
	Liquid          bool
	BlocksMovement  bool
	Replaceable     bool // a block may be placed into its cell
	MaterialBurns   bool // lava sets fire to the air beside it
	OpaqueCube      bool
	FullCube        bool
	NormalCube      bool
	Suffocates      bool
	Falls           bool
	RandomTicks     bool // in vanilla
	PistonMobility  Mobility
	Slipperiness    float32
	Hardness        float32 // below 0 if it cannot be dug
	BlastResistance float32
	HarvestTools    []int16 // the items that get its drops; nil for any
	ToolSpeed       map[int16]float32
	FireSpread      int    // how readily fire appears beside it
	FireBurn        int    // how readily it burns away
	BlockEntity     string // the saved id of its block entity, if it has one
	LightOpacity    uint8
	NeighbourLight  bool // it counts as being as bright as its brightest neighbour
	LightEmitted    uint8
	Sound           Sound
	MapColor        uint8 // an index into the palette of maps
	DefaultMeta     int
	Shape           string // its table in shapes.json, if neighbours matter
	States          []Variant

	variants [16]*Variant
}

// Sound is what a block sounds like.
type Sound struct {
	Step, Place   string
	Volume, Pitch float32
}

// Variant is what differs between the states of a block.
type Variant struct {
	Meta      int
	Collision boxes
	Outline   boxes

	MapColor      *uint8 // nil unless it differs from the kind's
	SolidTop      bool
	ClickReplaces bool // a block placed against it takes its cell
	LiquidRay     bool // rays that stop at liquid hit it
	Yields
}

//go:embed data/blocks.json
var blocksJSON []byte

var kinds = loadKinds()

func loadKinds() []Kind {
	kinds := mustParse[[]Kind](blocksJSON)
	for i := range kinds {
		k := &kinds[i]
		for j := range k.States {
			k.variants[k.States[j].Meta] = &k.States[j]
		}
		for meta, v := range k.variants {
			if v == nil {
				k.variants[meta] = k.variants[k.DefaultMeta]
			}
		}
	}
	return kinds
}

func mustParse[T any](table []byte) (parsed T) {
	if err := json.Unmarshal(table, &parsed); err != nil {
		panic(fmt.Sprintf("block: a built-in table is broken: %v", err))
	}
	return parsed
}

// Kind describes the state's block. An id that 1.8 lacks reads as air.
func (s State) Kind() *Kind {
	if int(s.ID()) >= len(kinds) {
		return &kinds[Air]
	}
	return &kinds[s.ID()]
}

// Variant describes the state. Metadata that the block lacks reads as its default.
func (s State) Variant() *Variant { return s.Kind().variants[s.Meta()] }

// Valid is the nearest state that 1.8 has. Clients show any other as air.
func (s State) Valid() State { return s.Kind().ID.With(s.Variant().Meta) }

// Named finds a block by its name, with or without "minecraft:", or its number.
func Named(name string) (ID, bool) {
	id, known := idsByName()[strings.TrimPrefix(name, "minecraft:")]
	return id, known
}

var idsByName = sync.OnceValue(func() map[string]ID {
	ids := map[string]ID{}
	for i := range kinds {
		ids[kinds[i].Name], ids[strconv.Itoa(i)] = ID(i), ID(i)
	}
	return ids
})

// MapColour is the state's index into the palette of maps: 0 if maps look through it.
func (s State) MapColour() uint8 {
	own := s.Variant().MapColor
	if own != nil {
		return *own
	}
	return s.Kind().MapColor
}
