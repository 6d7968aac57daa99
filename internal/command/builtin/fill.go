package builtin

import (
	"fmt"
	"strings"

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
	f := readFilling(c)
	if c.Failed() {
		return c.Err()
	}
	if !f.inWorld() {
		return command.Refuse(fillOutside)
	}
	if f.size() > maxFill {
		return command.Refuse(fillTooLarge, text.Number(f.size()), text.Number(maxFill))
	}
	unloaded := f.unloadedChunks(c.World)
	if unloaded > maxFillLoads {
		return fmt.Errorf("Too many unloaded chunks in the specified area (%d > %d). Fill it in parts", unloaded, maxFillLoads)
	}
	return editWhenLoaded(c, f.volume, command.Refuse(fillOutside), func() error { return f.run(c) })
}

func (f *filling) run(c *command.Call) error {
	var changed []geom.BlockPos
	c.World.Bulk(f.lo, f.hi, func() { changed = f.apply(c.World, c.Blocks()) })
	// Only now, so that the blocks of one fill can support each other.
	for _, pos := range changed {
		c.World.NotifyNeighbours(pos, c.World.Block(pos).ID())
	}
	if len(changed) == 0 {
		return command.Refuse(nothingFilled)
	}
	c.Count(entity.AffectedBlocks, len(changed))
	c.Announce(filled.With(text.Number(len(changed))))
	return nil
}

func readFilling(c *command.Call) filling {
	f := filling{volume: readVolume(c), state: readBlockState(c), mode: "replace"}
	if c.More() {
		f.mode = c.OneOf("replace", "destroy", "keep", "hollow", "outline")
	}
	if strings.HasPrefix(c.Peek(), "{") {
		f.tags = readBlockData(c, "commands.fill.tagError")
	}
	f.replaces = readFillFilter(c, f.mode)
	return f
}

// readFillFilter reads which blocks a fill may replace.
func readFillFilter(c *command.Call, mode string) func(block.State) bool {
	const anyMeta = -1
	switch {
	case mode == "keep":
		return func(s block.State) bool { return s == 0 }
	case mode != "replace" || !c.More():
		return func(block.State) bool { return true }
	}
	id, meta := c.Block(), c.IntOr(anyMeta, 15, anyMeta)
	return func(s block.State) bool { return s.Is(id) && (meta == anyMeta || s.Meta() == meta) }
}

func (f *filling) apply(w *world.World, blocks *behaviour.Set) (changed []geom.BlockPos) {
	for pos := range f.cells() {
		inner := f.encloses(pos)
		var done bool
		switch {
		case inner && f.mode == "outline", !f.replaces(w.Block(pos)):
		case inner && f.mode == "hollow":
			done = w.SetBlockQuietly(pos, 0)
		default:
			destroyed := f.mode == "destroy" && blocks.Destroy(pos)
			done = blocks.Overwrite(pos, f.state, f.tags) || destroyed
		}
		if done {
			changed = append(changed, pos)
		}
	}
	return changed
}
