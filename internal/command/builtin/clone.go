package builtin

import (
	"cmp"
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/text"
	"mc47/internal/world"
)

var clone = command.Command{
	Name:     "clone",
	Usage:    "<x1> <y1> <z1> <x2> <y2> <z2> <x> <y> <z> [replace|masked|filtered] [normal|force|move] [block] [data]",
	UsageKey: "commands.clone.usage", Permission: command.Cheats, Run: runClone,
}

var (
	cloned        = phrase("commands.clone.success", "%s blocks cloned")
	nothingCloned = phrase("commands.clone.failed", "No blocks cloned")
	cloneOverlaps = phrase("commands.clone.noOverlap", "Source and destination cannot overlap")
	cloneOutside  = phrase("commands.clone.outOfWorld", compareOutside.English)
	cloneTooLarge = phrase("commands.clone.tooManyBlocks", fillTooLarge.English)
)

// copied is a block of the source, on its way.
type copied struct {
	from, to geom.BlockPos
	state    block.State
	tags     nbt.Compound
}

func runClone(c *command.Call) error {
	if !beginsOnBlocks(c, 9) {
		return command.ErrUsage
	}
	source := readVolume(c)
	target, mask, mode := source.at(c.BlockPos()), c.WordOr("replace"), c.WordOr("normal")
	switch {
	case source.size() > maxFill:
		c.Fail(command.Refuse(cloneTooLarge, text.Number(source.size()), text.Number(maxFill)))
	case mode != "force" && mode != "move" && source.overlaps(target):
		c.Fail(command.Refuse(cloneOverlaps))
	case !source.loaded(c.World) || !target.loaded(c.World):
		c.Fail(command.Refuse(cloneOutside))
	}
	takes := readMask(c, mask)
	if c.Failed() {
		return c.Err()
	}
	firm, rest := readSource(c, source, target, takes)
	err := c.Afford(source.size()*command.WorkPerRead + (len(firm)+len(rest))*4*command.WorkPerWrite)
	if err != nil {
		return err
	}
	for _, b := range firm {
		err = affordBlocks(c, b.state, b.tags, 1)
		if err != nil {
			return err
		}
	}
	all := slices.Concat(firm, rest)
	if mode == "move" {
		slices.Reverse(rest) // what needs a support goes before it, and so drops nothing
		clearSource(c.World, source, slices.Concat(rest, sortedByVisit(firm)))
	}
	count := placeCopies(c, target, all)
	c.World.CopyTicks(source.lo, source.hi, target.lo)
	if count == 0 {
		return command.Refuse(nothingCloned)
	}
	c.Count(entity.AffectedBlocks, count)
	c.Announce(cloned.With(text.Number(count)))
	return nil
}

func readMask(c *command.Call, mask string) (takes func(block.State) bool) {
	switch mask {
	case "masked":
		return func(state block.State) bool { return state != 0 }
	case "filtered":
		return blockPattern{c.Block(), c.IntOr(0, 15, anyData)}.matches
	}
	return func(block.State) bool { return true }
}

// readSource returns the full blocks followed by those with block entities, and then the rest, which may need their support.
func readSource(c *command.Call, source, target volume, takes func(block.State) bool) (firm, rest []copied) {
	var withData []copied
	for pos := range source.cells() {
		state := c.World.Block(pos)
		if !takes(state) {
			continue
		}
		next := copied{from: pos, to: source.counterpart(pos, target), state: state}
		switch {
		case behaviour.HasData(state):
			next.tags = c.Blocks().DataAt(pos)
			c.SpendOnTags(next.tags, 1)
			withData = append(withData, next)
		case state != 0 && (state.Kind().OpaqueCube || state.Kind().FullCube):
			firm = append(firm, next)
		default:
			rest = append(rest, next)
		}
	}
	return append(firm, withData...), rest
}

func sortedByVisit(blocks []copied) []copied {
	return slices.SortedFunc(slices.Values(blocks), func(a, b copied) int {
		return cmp.Or(cmp.Compare(a.from.Z, b.from.Z), cmp.Compare(a.from.Y, b.from.Y), cmp.Compare(a.from.X, b.from.X))
	})
}

func clearSource(w *world.World, source volume, blocks []copied) {
	w.Bulk(source.lo, source.hi, func() {
		for _, b := range blocks {
			makeBarrier(w, b.from)
		}
		for _, b := range blocks {
			w.SetBlock(b.from, 0)
		}
	})
}

// makeBarrier takes a block away without drops or updates, and leaves a support for its neighbours.
func makeBarrier(w *world.World, pos geom.BlockPos) {
	w.SetBlockEntity(pos, nil)
	w.SetBlockQuietly(pos, block.Barrier.With(0))
}

func placeCopies(c *command.Call, target volume, blocks []copied) (count int) {
	w := c.World
	w.Bulk(target.lo, target.hi, func() {
		for _, b := range slices.Backward(blocks) {
			makeBarrier(w, b.to)
		}
		for _, b := range blocks {
			placed := w.SetBlockQuietly(b.to, b.state)
			if placed {
				count++
			}
		}
		for _, b := range blocks {
			if b.tags != nil {
				w.SetBlockQuietly(b.to, b.state) // a chest or a furnace may have turned
				c.Blocks().LoadData(b.to, b.tags)
			}
		}
	})
	for _, b := range slices.Backward(blocks) {
		w.NotifyNeighbours(b.to, b.state.ID())
	}
	return count
}
