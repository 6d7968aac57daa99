package entity

import (
	"mc47/internal/geom"
	"mc47/internal/text"
)

// Commands is how the blocks and entities of a level run commands.
type Commands interface {
	Run(from Sender, line string) Result
	// FillIn replaces the selectors and scores in a text. The reader may be nil.
	FillIn(from Sender, c text.Component, reader *Entity) (text.Component, error)
	// SenderOf is a player as the sender of what it types.
	SenderOf(p *Player) Sender
}

// MapPermission is the level at which command blocks and signs run, and which it takes to make them.
const MapPermission = 2

// MakesMaps reports whether the player may make what runs commands: command blocks, and signs and books with clicks.
func (p *Player) MakesMaps() bool { return p.Level.Commands.SenderOf(p).Permission >= MapPermission }

// Sender is who or what runs a command.
type Sender struct {
	Kind       SenderKind
	Executed   bool // it is an entity on which execute runs a command, for a sender of that kind
	Name       string
	Permission int
	Level      *Level
	Pos        geom.Vec
	Block      geom.BlockPos        // where ~ starts in a block's position, and selectors do
	Entity     *Entity              // nil for the console and command blocks
	Stats      *CommandStats        // may be nil
	Reply      func(text.Component) // nil if nobody listens
}

// SenderKind decides who is told of a command.
type SenderKind uint8

// The kinds of senders.
const (
	BlockSender SenderKind = iota // a command block or cart
	SignSender
	PlayerSender
	ConsoleSender
	RconSender
	PluginSender
)

// Typed reports whether a person or a plugin, and not a map, is behind a sender of the kind.
func (k SenderKind) Typed() bool { return k != BlockSender && k != SignSender }

// SenderAt is the block at a position as a sender.
func (l *Level) SenderAt(kind SenderKind, name string, pos geom.BlockPos) Sender {
	return Sender{Kind: kind, Name: name, Permission: MapPermission, Level: l, Pos: pos.Centre(), Block: pos}
}

// SenderBlock is the block from which the entity's own commands run.
func (e *Entity) SenderBlock() geom.BlockPos { return e.Pos.Up(0.5).Block() }

// Result is what a command line did.
type Result struct {
	Counts  [len(CommandStatNames)]int // the last that it yielded of each
	Refusal error                      // why its last failed run failed
}

// Successes is the number of runs that ended without an error.
func (r Result) Successes() int { return r.Counts[SuccessCount] }
