package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// Hook is told of something that happens to the block at a position.
type Hook func(s *Set, pos geom.BlockPos, state block.State)

// Click is a click on a block. The item in play is the player's held stack.
type Click struct {
	Player *entity.Player
	Pos    geom.BlockPos
	State  block.State
	Face   geom.Face
	Cursor geom.Vec // within the cell, from 0 to 1
}

// Block is what one kind of block does. Any field may be left out.
type Block struct {
	// Changes and ticks.

	// Added and Removed follow a change of the block's id, not of its metadata alone.
	// During Removed the new block is in place, and the old block entity still there.
	Added, Removed Hook
	// NeighbourChanged is an update, caused by some block. Without it, a block that
	// needs a support calls CheckSupport.
	NeighbourChanged          func(s *Set, pos geom.BlockPos, state block.State, by block.ID)
	ScheduledTick, RandomTick Hook
	// Settled reports that RandomTick would do nothing, whatever the light and the rules, until a block within
	// world.SettledReach changes its id or the cell's own changes at all. So long it costs nothing. Workers call it.
	Settled func(*world.Area, geom.BlockPos, block.State) bool
	// Idle names the states for which RandomTick would do nothing, so that they cost nothing.
	Idle func(block.State) bool
	// TicksAs is the id under which a block's lit and unlit forms share their scheduled ticks.
	TicksAs block.ID
	// WaitsForChunks keeps its updates for when its chunk is active. It is for a block
	// that passes them on without a delay, and so would reach a chunk that is not loaded.
	WaitsForChunks bool
	// Event carries out a block event, and reports whether clients are sent it.
	Event func(*Set, world.BlockEvent) (shown bool)

	// Power, from 0 to 15.

	// Weak and Strong are offered to the neighbour on the side to. Only strong power
	// passes through a conductor. Every source has a Weak.
	Weak, Strong func(s *Set, pos geom.BlockPos, state block.State, to geom.Face) int
	// Signal is what a comparator reads.
	Signal func(s *Set, pos geom.BlockPos) int

	// Placing and support.

	// Faces lists the faces to try in turn, for a block that finds its own support.
	Faces func(clicked geom.Face) []geom.Face
	// Stays replaces the measured rule of what supports the block.
	Stays func(s *Set, pos geom.BlockPos, state block.State) bool
	// Floats is for a block that needs its support only to be placed.
	Floats bool
	// TwoHigh is for a block whose placing fills the cell above too.
	TwoHigh bool
	// Fits replaces Stays as the condition for placing, and Put replaces SetBlock.
	Fits func(*Set, *Placing) bool
	Put  func(*Set, *Placing)
	// Placed follows a player's placing of the block, before the stack shrinks.
	Placed func(s *Set, p *entity.Player, pos geom.BlockPos, stack item.Stack)

	// Players.

	// Activate reports whether the block reacts to a right click. If not, the item is used.
	Activate func(*Set, Click) bool
	// Punched follows the start of digging, except in creative.
	Punched func(*Set, Click) bool
	// BeforeHarvest and AfterHarvest surround a player's breaking of the block.
	// The latter comes only with drops.
	BeforeHarvest func(s *Set, p *entity.Player, pos geom.BlockPos, state block.State)
	AfterHarvest  func(s *Set, p *entity.Player, pos geom.BlockPos)
	// Broken follows a player's breaking of the block, in any mode.
	Broken Hook
	// Fertilise reports whether the block takes bone meal.
	Fertilise func(s *Set, pos geom.BlockPos, state block.State) bool
	// Write takes the lines of the sign editor, and reports whether the player may write.
	Write func(s *Set, p *entity.Player, pos geom.BlockPos, lines [4]string) bool

	// Entities.

	// Touched follows each move of an entity that is in the cell, even a move of no length.
	Touched func(s *Set, pos geom.BlockPos, state block.State, e *entity.Entity)
	// Trodden follows each move of a living entity that stands on the block and does not sneak.
	Trodden Hook
	// Landed is told of an entity whose fall has ended on the block.
	Landed func(s *Set, pos geom.BlockPos, e *entity.Entity, fallDistance float32)
	// Shot is told of an arrow that has stuck in the block.
	Shot func(s *Set, pos geom.BlockPos, arrow, shooter *entity.Entity)
	// Blasted replaces the dropping and clearing of a block that an explosion reaches.
	Blasted func(s *Set, pos geom.BlockPos, igniter *entity.Entity)

	// The block entity.

	// Blank gives the tags of a new one.
	Blank func(state block.State) nbt.Compound
	// Tidy rewrites the tags that a command or an item gives it, as vanilla would save them.
	Tidy func(tags nbt.Compound) nbt.Compound
	// Revive makes it from its tags. Without Revive it is world.Stored.
	Revive func(s *Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity
	// Halves gives the one or two cells of a container, and whether it can be opened.
	Halves func(s *Set, pos geom.BlockPos) (first, second geom.BlockPos, opens bool)
	// Drops replaces the measured drops by items made from its tags.
	Drops func(saved nbt.Compound) []item.Stack
}

// OnAnyUpdate is NeighbourChanged for a block to which the cause does not matter.
func OnAnyUpdate(hook Hook) func(*Set, geom.BlockPos, block.State, block.ID) {
	return func(s *Set, pos geom.BlockPos, state block.State, _ block.ID) { hook(s, pos, state) }
}

// Item is what one kind of item does. Any field may be left out. A player's use
// acts on the held stack, in place.
type Item struct {
	// UseOnBlock reports whether the item did anything. A creative player gets its
	// count and damage back afterwards. Without it, the item is placed if it is a block.
	UseOnBlock func(*Set, Click) bool
	// UseInAir answers the C08 that names no block. A creative player gets its
	// count and wear back afterwards.
	UseInAir func(*Set, *entity.Player)
	// Release ends a use early, after some steps. The stack may have just left the hand.
	Release func(s *Set, p *entity.Player, used *item.Stack, steps int)
	// Finish ends a use that has run its time.
	Finish func(*Set, *entity.Player)
	// Dispense is what a dispenser does with a stack of its own, instead of ejecting one.
	Dispense func(*Set, Dispensing) DispenseSound
}
