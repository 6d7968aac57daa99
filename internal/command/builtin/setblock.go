package builtin

import (
	"mc47/internal/block"
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

var setblock = command.Command{
	Name: "setblock", Usage: "<x> <y> <z> <block> [data] [destroy|keep|replace] [dataTag]", UsageKey: "commands.setblock.usage",
	Permission: command.Cheats, Run: runSetblock,
}

var (
	blockPlaced     = phrase("commands.setblock.success", "Block placed")
	blockNotPlaced  = phrase("commands.setblock.noChange", "The block couldn't be placed")
	setblockOutside = phrase("commands.setblock.outOfWorld", "Cannot place blocks outside of the world")
)

func runSetblock(c *command.Call) error {
	pos, state, mode := c.BlockPos(), readBlockState(c), "replace"
	if c.More() {
		mode = c.OneOf("replace", "destroy", "keep")
	}
	tags := readBlockData(c, "commands.setblock.tagError")
	if c.Failed() {
		return c.Err()
	}
	if !world.Holds(pos) {
		return command.Refuse(setblockOutside)
	}
	return editWhenLoaded(c, volume{pos, pos}, command.Refuse(setblockOutside), func() error {
		placed := placeBlock(c, pos, state, mode, tags)
		if !placed {
			return command.Refuse(blockNotPlaced)
		}
		c.Count(entity.AffectedBlocks, 1)
		c.Announce(blockPlaced.With())
		return nil
	})
}

func placeBlock(c *command.Call, pos geom.BlockPos, state block.State, mode string, tags nbt.Compound) (placed bool) {
	if mode == "keep" && c.World.Block(pos) != 0 {
		return false
	}
	if mode == "destroy" {
		c.Blocks().Destroy(pos)
		if state == 0 {
			return true
		}
	}
	onlyClears := state == 0 && c.World.BlockEntity(pos) != nil // for which vanilla updates nothing
	placed = c.Blocks().Overwrite(pos, state, tags)
	if placed && !onlyClears {
		c.World.NotifyNeighbours(pos, state.ID())
	}
	return placed
}

// readBlockState reads a block and its optional data value.
func readBlockState(c *command.Call) block.State {
	id := c.Block()
	data := c.IntOr(0, 15, 0)
	if id == block.FlowerPot { // only old saves name its plant so
		data = 0
	}
	return id.With(data).Valid()
}

// readBlockData reads the data tag of a block. As in vanilla, it is ignored for a
// block that has no block entity.
func readBlockData(c *command.Call, tagErrorKey string) nbt.Compound {
	tags := c.DataTag(tagErrorKey)
	for _, saved := range nbt.Items[nbt.Compound](tags, "Items") {
		stack, ok := item.Load(saved)
		if ok {
			c.Fail(stack.Check())
		}
	}
	return tags
}
