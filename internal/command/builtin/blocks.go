package builtin

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// What follows is shared by the commands on blocks.

const anyData = -1

// blockPattern is a block with one data value, or with anyData.
type blockPattern struct {
	id   block.ID
	data int
}

func (p blockPattern) matches(state block.State) bool {
	return state.Is(p.id) && (p.data == anyData || state.Meta() == p.data)
}

// beginsOnBlocks reports whether a command has enough words. From then on its count of blocks is 0, even if it fails.
func beginsOnBlocks(c *command.Call, words int) bool {
	if c.Left() < words {
		return false
	}
	c.Count(entity.AffectedBlocks, 0)
	return true
}

func isLoaded(w *world.World, pos geom.BlockPos) bool {
	return world.Holds(pos) && w.Column(pos.Chunk()) != nil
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

// readTagsOf reads a block's data tag. As in vanilla, it is not even parsed for a block that has no block entity.
func readTagsOf(c *command.Call, id block.ID, tagErrorKey string) nbt.Compound {
	if !behaviour.HasData(id.With(0)) {
		return nil
	}
	return c.DataTag(tagErrorKey)
}

// checkContents holds the stacks of a container to the limits of all new items.
func checkContents(tags nbt.Compound) error {
	return checkStacks(nbt.Items[nbt.Compound](tags, "Items"))
}

func checkStacks(saved []nbt.Compound) error {
	for _, tags := range saved {
		stack, ok := tag.Carried(tags)
		if ok && stack.Check() != nil {
			return stack.Check()
		}
	}
	return nil
}

// affordDrops keeps a clock that destroys blocks from making items without end.
func affordDrops(c *command.Call, mode string) error {
	if mode != "destroy" {
		return nil
	}
	return c.AffordEntity()
}

// affordBlocks keeps a map from filling the memory with block entities.
func affordBlocks(c *command.Call, state block.State, tags nbt.Compound, count int) error {
	if !behaviour.HasData(state) {
		return nil
	}
	return c.AffordData(tags, count)
}
