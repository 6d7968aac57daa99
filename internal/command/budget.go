package command

import (
	"go.uber.org/zap"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

// Work is counted, never timed, so that a recording repeats. A unit is a selector's
// look at one entity, about ten nanoseconds.
const (
	// maxLineWork is for one line, with all that execute makes of it.
	maxLineWork = 20_000_000
	// A zone's command blocks and signs may do a burst of work, and then a share each tick.
	mapWorkBurst   = 100_000_000
	mapWorkPerTick = 10_000_000
)

// The prices of work.
const (
	workPerRun        = 50
	workPerMatch      = 20 // which has to be sorted
	workPerName       = 200
	workPerTag        = 20
	workPerParsedByte = 5
	workPerSentByte   = 20

	WorkPerRead   = 2  // of a block
	WorkPerWrite  = 30 // likewise
	WorkPerPacket = 1000
	WorkPerSpawn  = 2000
)

const (
	// maxEntities in a zone stop the commands that make more, so that entities that summon their like cannot fill the memory.
	maxEntities = 32768
	// bytesPerHolder is about the memory of a block entity that has no tags.
	bytesPerHolder = 1024
	// warningPeriod is the least time between two of a zone's warnings, in ticks.
	warningPeriod = 200
)

// The refusals of what would cost too much.
var (
	ErrTooMuchWork     = Refuse(text.Phrase{English: "The command was stopped, since it took too much work"})
	ErrTooManyEntities = Refuse(text.Phrase{English: "There are %s entities already. Remove some with kill"}, text.Number(maxEntities))
	ErrTooMuchData     = Refuse(text.Phrase{English: "The server's blocks and entities hold too much data already"})
)

// Spend counts work that the command does.
func (c *Call) Spend(work int) { c.line.work += work }

// Exhausted reports whether the line has done all the work that it may. A loop of the command's own has to stop then.
func (c *Call) Exhausted() bool { return c.line.work > c.line.allowed }

// Afford is Spend for work that is still to be done. It returns an error if that is too much.
func (c *Call) Afford(work int) error {
	c.Spend(work)
	if c.Exhausted() {
		return ErrTooMuchWork
	}
	return nil
}

// AffordEntity is Afford for a new entity.
func (c *Call) AffordEntity() error {
	if c.Level.Count() >= maxEntities {
		return ErrTooManyEntities
	}
	return c.Afford(WorkPerSpawn)
}

// AffordData asks whether a map may leave some copies of a tree, which may be nil, in blocks or entities.
func (c *Call) AffordData(tags nbt.Compound, copies int) error {
	if c.line.budget == nil || c.Realm.AdmitFromMap(copies*(bytesPerHolder+nbt.Measure(tags).Memory())) {
		return nil
	}
	c.line.lackedMemory = true
	return ErrTooMuchData
}

// SpendOnTags counts some copies or comparisons of a tree.
func (c *Call) SpendOnTags(tags nbt.Compound, times int) {
	if tags == nil {
		return
	}
	extent := nbt.Measure(tags)
	c.Spend(times * (extent.Tags*workPerTag + extent.Payload/8))
}

// SpendOnNames counts the listing of some names.
func (c *Call) SpendOnNames(count int) { c.Spend(count * workPerName) }

// SpendOnMessage counts the sending of a text.
func (c *Call) SpendOnMessage(message text.Component) {
	c.Spend(WorkPerPacket + len(message.JSON())*workPerSentByte)
}

// mapBudget is what the command blocks and signs of a zone have done.
type mapBudget struct {
	tick       int // of the game, when the debt was last lowered
	debt       int
	announced  int // in that tick
	costliest  geom.BlockPos
	highest    int // its work
	quietUntil int
}

// allowance is the work that the next line may do.
func (b *mapBudget) allowance(tick int) int {
	if tick != b.tick {
		b.debt = max(b.debt-(tick-b.tick)*mapWorkPerTick, 0)
		b.tick, b.announced = tick, 0
	}
	if b.debt == 0 {
		b.highest = 0
	}
	return min(maxLineWork, mapWorkBurst-b.debt)
}

// settle adds a line's work, and names its block in the log if that was too much.
func (b *mapBudget) settle(c *Call) {
	work := min(c.line.work, c.line.allowed) // what it could not afford, it has not done
	b.debt += work
	if work > b.highest {
		b.costliest, b.highest = c.Sender.Block, work
	}
	stopped := c.Exhausted() || c.line.lackedMemory
	if !stopped || b.tick < b.quietUntil {
		return
	}
	b.quietUntil = b.tick + warningPeriod
	place := func(key string, pos geom.BlockPos) zap.Field { return zap.Ints(key, []int{pos.X, pos.Y, pos.Z}) }
	c.Game.Log().Warn("a block's command took too much work or memory, and was stopped",
		place("block", c.Sender.Block), place("costliest", b.costliest), zap.Int("dimension", c.World.Dimension.ID))
}
