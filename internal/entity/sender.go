package entity

import (
	"mc47/internal/geom"
	"mc47/internal/text"
)

// Commands is how the blocks and entities of a level run commands.
type Commands interface {
	Run(from Sender, line string) Result
}

// Sender is who or what runs a command.
type Sender struct {
	Kind       SenderKind
	Name       string
	Permission int
	Level      *Level
	Pos        geom.Vec
	Block      geom.BlockPos        // where ~ starts in a block's position, and selectors do
	Entity     *Entity              // nil for the console and command blocks
	Reply      func(text.Component) // nil if nobody listens
}

// SenderKind decides who is told of a command.
type SenderKind uint8

// The kinds of senders.
const (
	BlockSender SenderKind = iota // a command block or cart
	PlayerSender
	ConsoleSender
	RconSender
)

// SenderBlock is the block from which the entity's own commands run.
func (e *Entity) SenderBlock() geom.BlockPos { return e.Pos.Up(0.5).Block() }

// CommandStat is a kind of number that a command yields.
type CommandStat uint8

// The numbers that commands yield, by vanilla's names.
const (
	SuccessCount CommandStat = iota
	AffectedBlocks
	AffectedEntities
	AffectedItems
	QueryResult

	commandStatKinds
)

// Result is what a command line did.
type Result struct {
	Counts  [commandStatKinds]int // the last that it yielded of each
	Refusal error                 // why its last failed run failed
}

// Successes is the number of runs that ended without an error.
func (r Result) Successes() int { return r.Counts[SuccessCount] }
