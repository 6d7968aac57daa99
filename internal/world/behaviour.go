package world

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// Hook is told of something that happens to the block at a position.
type Hook func(pos geom.BlockPos, state block.State)

// Behaviour is the part of a block's row that the world calls. Package behaviour
// fills it in, and describes the fields. Any may be nil.
type Behaviour struct {
	Added, Removed            Hook
	NeighbourChanged          func(pos geom.BlockPos, state block.State, by block.ID)
	ScheduledTick, RandomTick Hook
	Idle                      func(block.State) bool
	Settled                   func(*Area, geom.BlockPos, block.State) bool
	TicksAs                   block.ID
	Event                     func(BlockEvent) (shown bool)
	WaitsForChunks            bool
	HasSignal                 bool // comparators read it
	Revive                    func(pos geom.BlockPos, saved nbt.Compound) BlockEntity
}

// BlockEntity is what a block holds beyond its state.
type BlockEntity interface {
	// Saved returns a tree that nothing will change afterwards. It only reads, since other chunks are saved meanwhile.
	Saved() nbt.Compound
}

// Ticker is a block entity that acts every tick while its chunk is active.
type Ticker interface{ Tick() }

// Visible is a block entity that clients are sent. They get no others.
type Visible interface {
	Shown() (Display, nbt.Compound)
}

// Display is what a client takes a block entity for, numbered as in S35.
type Display uint8

// The displays.
const (
	DisplaySign         Display = 0 // has a packet of its own, made of Text1 to Text4
	DisplaySpawner      Display = 1
	DisplayCommandBlock Display = 2
	DisplayBeacon       Display = 3
	DisplaySkull        Display = 4
	DisplayFlowerPot    Display = 5
	DisplayBanner       Display = 6
)

// Stored is a block entity that is only data. Replace it rather than change it.
// One that embeds it saves that data and nothing else.
type Stored nbt.Compound

// Saved returns the data.
func (s Stored) Saved() nbt.Compound { return nbt.Compound(s) }

func (Stored) unchanging() {}

// Residents are the entities that the game simulates or shows, as a chunk sees them.
type Residents interface {
	// Revive brings a loaded chunk's entities to life. It returns those that it
	// leaves alone, which are saved again unchanged.
	Revive(saved []nbt.Compound) (dormant []nbt.Compound)
	// Saved returns the live entities of a chunk, players aside, as trees that
	// nothing will change afterwards. It only reads, and is called on several goroutines at once.
	Saved(pos geom.ChunkPos) []nbt.Compound
	// Evict takes the entities that Saved returns out of the game.
	Evict(pos geom.ChunkPos)
}
