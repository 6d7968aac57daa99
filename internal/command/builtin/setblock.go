package builtin

import (
	"mc47/internal/block"
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/geom"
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
	if !beginsOnBlocks(c, 4) {
		return command.ErrUsage
	}
	pos, state, mode := c.BlockPos(), readBlockState(c), c.WordOr("replace")
	tags := readTagsOf(c, state.ID(), "commands.setblock.tagError")
	c.Fail(checkContents(tags))
	c.Fail(affordDrops(c, mode))
	c.Fail(affordBlocks(c, state, tags, 1))
	c.Spend(10 * command.WorkPerWrite)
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
	onlyClears := state == 0 && c.World.BlockEntity(pos) != nil // which vanilla takes for a failure
	changed := c.Blocks().Overwrite(pos, state, tags)
	if !changed || onlyClears {
		return false
	}
	c.World.NotifyNeighbours(pos, state.ID())
	return true
}
