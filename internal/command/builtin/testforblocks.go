package builtin

import (
	"mc47/internal/behaviour"
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

var testforblocks = command.Command{
	Name: "testforblocks", Usage: "<x1> <y1> <z1> <x2> <y2> <z2> <x> <y> <z> [all|masked]", UsageKey: "commands.compare.usage",
	Permission: command.Cheats, Run: runTestforblocks,
}

const maxCompared = 524288 // blocks

var (
	compared        = phrase("commands.compare.success", "%s blocks compared")
	volumesDiffer   = phrase("commands.compare.failed", "Source and destination are not identical")
	compareOutside  = phrase("commands.compare.outOfWorld", "Cannot access blocks outside of the world")
	compareTooLarge = phrase("commands.compare.tooManyBlocks", fillTooLarge.English)
)

func runTestforblocks(c *command.Call) error {
	if !beginsOnBlocks(c, 9) {
		return command.ErrUsage
	}
	source := readVolume(c)
	target, masked := source.at(c.BlockPos()), c.Take("masked")
	switch {
	case c.Failed():
		return c.Err()
	case source.size() > maxCompared:
		return command.Refuse(compareTooLarge, text.Number(source.size()), text.Number(maxCompared))
	case !source.loaded(c.World) || !target.loaded(c.World):
		return command.Refuse(compareOutside)
	}
	count := 0
	for pos := range source.cells() {
		c.Spend(2 * command.WorkPerRead)
		if masked && c.World.Block(pos) == 0 {
			continue
		}
		if c.Exhausted() || !sameBlocks(c, pos, source.counterpart(pos, target)) {
			return command.Refuse(volumesDiffer)
		}
		count++
	}
	c.Count(entity.AffectedBlocks, count)
	c.Announce(compared.With(text.Number(count)))
	return nil
}

func sameBlocks(c *command.Call, a, b geom.BlockPos) bool {
	state := c.World.Block(a)
	if state != c.World.Block(b) {
		return false
	}
	if !behaviour.HasData(state) {
		return true
	}
	tags := c.Blocks().DataAt(a)
	c.SpendOnTags(tags, 1)
	return nbt.Equal(behaviour.WithoutPosition(tags), behaviour.WithoutPosition(c.Blocks().DataAt(b)))
}
