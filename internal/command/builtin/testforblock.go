package builtin

import (
	"mc47/internal/block"
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

var testforblock = command.Command{
	Name: "testforblock", Usage: "<x> <y> <z> <block> [data] [dataTag]", UsageKey: "commands.testforblock.usage",
	Permission: command.Cheats, Run: runTestforblock,
}

var (
	blockFound       = phrase("commands.testforblock.success", "Successfully found the block at %s, %s, %s")
	noSuchBlock      = phrase("commands.setblock.notFound", "There is no such block with ID or name %s")
	testOutside      = phrase("commands.testforblock.outOfWorld", "Cannot test for a block outside of the world")
	blockDiffers     = phrase("commands.testforblock.failed.tile", "The block at %s, %s, %s is %s, not %s")
	blockDataDiffers = phrase("commands.testforblock.failed.data", "The block at %s, %s, %s has the data value %s, not %s")
	noBlockEntity    = phrase("commands.testforblock.failed.tileEntity", "The block at %s, %s, %s has no data tags")
	blockTagsDiffer  = phrase("commands.testforblock.failed.nbt", "The block at %s, %s, %s does not have those data tags")
)

func runTestforblock(c *command.Call) error {
	if !beginsOnBlocks(c, 4) {
		return command.ErrUsage
	}
	pos, name := c.BlockPos(), c.Word()
	id, known := block.Named(command.WithoutNamespace(name)) // a number too, which no other command takes
	if !known {
		c.Fail(command.Refuse(noSuchBlock, text.Of(name)))
	}
	wanted := blockPattern{id, c.IntOr(anyData, 15, anyData)}
	if !isLoaded(c.World, pos) {
		c.Fail(command.Refuse(testOutside))
	}
	pattern := readTagsOf(c, id, "commands.setblock.tagError")
	if c.Failed() {
		return c.Err()
	}
	err := testBlock(c, pos, wanted, pattern)
	if err != nil {
		return err
	}
	c.Count(entity.AffectedBlocks, 1)
	c.Announce(blockFound.With(coordinates(pos)...))
	return nil
}

func testBlock(c *command.Call, pos geom.BlockPos, wanted blockPattern, pattern nbt.Compound) error {
	refuse := func(reason text.Phrase, with ...text.Component) error {
		return command.Refuse(reason, append(coordinates(pos), with...)...)
	}
	state := c.World.Block(pos)
	switch {
	case !state.Is(wanted.id):
		return refuse(blockDiffers, text.Of(state.Kind().Name), text.Of(wanted.id.With(0).Kind().Name))
	case !wanted.matches(state):
		return refuse(blockDataDiffers, text.Number(state.Meta()), text.Number(wanted.data))
	case pattern == nil:
		return nil
	case c.World.BlockEntity(pos) == nil:
		return refuse(noBlockEntity)
	case !c.Includes(c.Blocks().DataAt(pos), pattern):
		return refuse(blockTagsDiffer)
	}
	return nil
}
