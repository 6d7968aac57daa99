package builtin

import (
	"fmt"
	"math"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/text"
	"mc47/internal/world"
)

var fill = command.Command{
	Name:     "fill",
	Usage:    "<x1> <y1> <z1> <x2> <y2> <z2> <block> [data] [destroy|hollow|keep|outline|replace] [dataTag | <block to replace> [data]]",
	UsageKey: "commands.fill.usage", Permission: command.Cheats, Run: runFill,
	Suggest: command.Suggestions{"block to replace": command.BlockNames},
}

const (
	maxFill = 32768 // blocks
	// maxFillLoads bounds the unloaded chunks of a fill, since all are in memory
	// at once. The largest square of blocks lies in 169.
	maxFillLoads = 256
)

var (
	filled        = phrase("commands.fill.success", "%s blocks filled")
	nothingFilled = phrase("commands.fill.failed", "No blocks filled")
	fillOutside   = phrase("commands.fill.outOfWorld", "Cannot place blocks outside of the world")
	fillTooLarge  = phrase("commands.fill.tooManyBlocks", "Too many blocks in the specified area (%s > %s)")
)

// filling is a fill command that has been read.
type filling struct {
	volume
	state    block.State
	mode     string
	tags     nbt.Compound
	replaces func(block.State) bool
}

func runFill(c *command.Call) error {
	if !beginsOnBlocks(c, 7) {
		return command.ErrUsage
	}
	f := readFilling(c)
	if c.Failed() {
		return c.Err()
	}
	if f.size() > maxFill {
		return command.Refuse(fillTooLarge, text.Number(f.size()), text.Number(maxFill))
	}
	if !f.inWorld() {
		return command.Refuse(fillOutside)
	}
	unloaded := f.unloadedChunks(c.World)
	if unloaded > maxFillLoads {
		return fmt.Errorf("Too many unloaded chunks in the specified area (%d > %d). Fill it in parts", unloaded, maxFillLoads)
	}
	return editWhenLoaded(c, f.volume, command.Refuse(fillOutside), func() error { return f.run(c) })
}

func (f *filling) run(c *command.Call) error {
	c.SpendOnTags(f.tags, f.size())
	err := c.Afford(f.size() * command.WorkPerRead)
	if err != nil {
		return err
	}
	err = affordBlocks(c, f.state, f.tags, f.size())
	if err != nil {
		return err
	}
	var changed []geom.BlockPos
	var count int
	c.World.Bulk(f.lo, f.hi, func() { changed, count = f.apply(c.World, c.Blocks()) })
	c.Spend(len(changed) * command.WorkPerWrite)
	// Only now, so that the blocks of one fill can support each other.
	for _, pos := range changed {
		c.World.NotifyNeighbours(pos, c.World.Block(pos).ID())
	}
	if count == 0 {
		return command.Refuse(nothingFilled)
	}
	c.Count(entity.AffectedBlocks, count)
	c.Announce(filled.With(text.Number(count)))
	return nil
}

func readFilling(c *command.Call) filling {
	f := filling{volume: readVolume(c), state: readBlockState(c), mode: c.WordOr("replace")}
	f.tags = readTagsOf(c, f.state.ID(), "commands.fill.tagError")
	c.Fail(checkContents(f.tags))
	c.Fail(affordDrops(c, f.mode))
	f.replaces = readFillFilter(c, f.mode)
	return f
}

// readFillFilter reads which blocks a fill may replace. As in vanilla, a data value of -1 matches none.
func readFillFilter(c *command.Call, mode string) func(block.State) bool {
	switch {
	case mode == "keep":
		return func(s block.State) bool { return s == 0 }
	case mode != "replace" || !c.More():
		return func(block.State) bool { return true }
	}
	id := c.Block()
	if !c.More() {
		return id.Matches
	}
	data := c.Int(math.MinInt32, math.MaxInt32)
	return func(s block.State) bool { return s.Is(id) && s.Meta() == data }
}

// apply counts as vanilla does: not what it hollows out, nor what it only destroys.
func (f *filling) apply(w *world.World, blocks *behaviour.Set) (changed []geom.BlockPos, count int) {
	for pos := range f.cells() {
		inner := f.encloses(pos)
		switch {
		case inner && f.mode == "outline", !f.replaces(w.Block(pos)):
		case inner && f.mode == "hollow":
			w.SetBlockQuietly(pos, 0)
			changed = append(changed, pos)
		default:
			if f.mode == "destroy" {
				blocks.Destroy(pos)
			}
			placed := blocks.Overwrite(pos, f.state, f.tags)
			if placed {
				changed, count = append(changed, pos), count+1
			}
		}
	}
	return changed, count
}
