package builtin

import (
	"fmt"

	"mc47/internal/behaviour"
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

var blockdata = command.Command{
	Name: "blockdata", Usage: "<x> <y> <z> <dataTag>", UsageKey: "commands.blockdata.usage",
	Permission: command.Cheats, Run: runBlockdata,
}

var (
	blockdataSet       = phrase("commands.blockdata.success", "Block data updated to: %s")
	blockdataUnchanged = phrase("commands.blockdata.failed", "The data tag did not change: %s")
	blockdataOutside   = phrase("commands.blockdata.outOfWorld", "Cannot change a block outside of the world")
	holdsNoData        = phrase("commands.blockdata.notValid", "That block has no data tags")
)

func runBlockdata(c *command.Call) error {
	if !beginsOnBlocks(c, 4) {
		return command.ErrUsage
	}
	pos := c.BlockPos()
	old := c.Blocks().DataAt(pos)
	switch {
	case !c.World.Editable(pos):
		c.Fail(command.Refuse(blockdataOutside))
	case old == nil:
		c.Fail(command.Refuse(holdsNoData))
	}
	changes := c.DataTag("commands.blockdata.tagError")
	c.Fail(checkContents(changes))
	c.Fail(c.AffordData(changes, 1))
	if c.Failed() {
		return c.Err()
	}
	merged := old.MergedDeeply(behaviour.WithoutPosition(changes))
	err := checkGrowth(c, merged)
	if err != nil {
		return err
	}
	if nbt.Equal(merged, old) {
		return command.Refuse(blockdataUnchanged, text.Of(nbt.Format(merged)))
	}
	c.Blocks().ReloadData(pos, merged)
	c.World.NotifyComparators(pos, c.World.Block(pos).ID())
	c.Count(entity.AffectedBlocks, 1)
	c.Announce(blockdataSet.With(text.Of(nbt.Format(merged))))
	return nil
}

// checkGrowth keeps merge after merge from making a tree that its chunk cannot save.
func checkGrowth(c *command.Call, merged nbt.Compound) error {
	const maxMerged = 2 << 20 // bytes of memory, which is above a chest of the largest items
	c.SpendOnTags(merged, 1)
	size := nbt.Measure(merged).Memory()
	if size > maxMerged {
		return fmt.Errorf("The data tags would take %d bytes, and the limit is %d", size, maxMerged)
	}
	return nil
}
