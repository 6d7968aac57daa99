package command

import (
	"errors"
	"fmt"
	"strings"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

var blockCommands = []command{
	{"fill", cheats, fill, "<x1> <y1> <z1> <x2> <y2> <z2> <block> [data] [destroy|hollow|keep|outline|replace] [dataTag | <block to replace> [data]]"},
	{"setblock", cheats, setblock, "<x> <y> <z> <block> [data] [destroy|keep|replace] [dataTag]"},
}

const (
	maxFill = 32768 // blocks
	// maxFillLoads bounds the unloaded chunks of a fill, since the game waits for
	// them. The largest square of blocks lies in 169.
	maxFillLoads = 256
)

var (
	errOutsideWorld = errors.New("Cannot place blocks outside of the world")
	errUnreadable   = errors.New("That place cannot be read from the disk. The server's log has the cause")
)

// blockState reads a block and its optional data value.
func (a *arguments) blockState() block.State {
	id, meta := a.block(), 0
	if a.more() {
		meta = a.integer(0, 15)
	}
	return id.With(meta).Valid()
}

// blockData reads the data tag of a block. As in vanilla, it is ignored for a
// block that has no block entity.
func (a *arguments) blockData() nbt.Compound {
	tags := a.dataTag()
	for _, saved := range nbt.Items[nbt.Compound](tags, "Items") {
		if stack, ok := item.Load(saved); ok {
			a.fail(stack.Check())
		}
	}
	return tags
}

func setblock(c *call) (string, error) {
	pos, state, mode := c.blockPos(), c.blockState(), "replace"
	if c.more() {
		mode = c.oneOf("replace", "destroy", "keep")
	}
	tags := c.blockData()
	if err := c.done(); err != nil {
		return "", err
	}
	if !world.Holds(pos) {
		return "", errOutsideWorld
	}
	w, blocks := c.zone().World, c.zone().Behaviour
	column := w.Load(pos.Chunk())
	if column == nil {
		return "", errUnreadable
	}
	if mode == "destroy" {
		blocks.Destroy(pos)
		if state == 0 {
			return "Block placed", nil
		}
	}
	onlyClears := state == 0 && w.BlockEntity(pos) != nil // for which vanilla updates nothing
	if mode == "keep" && w.Block(pos) != 0 || !blocks.Overwrite(pos, state, tags) {
		return "", errors.New("The block couldn't be placed")
	}
	if !onlyClears {
		w.NotifyNeighbours(pos, state.ID())
	}
	return "Block placed", nil
}

// filling is a fill command that has been read.
type filling struct {
	lo, hi   geom.BlockPos
	state    block.State
	mode     string
	tags     nbt.Compound
	replaces func(block.State) bool
}

func fill(c *call) (string, error) {
	f := c.filling()
	if err := c.done(); err != nil {
		return "", err
	}
	if !world.Holds(f.lo) || !world.Holds(f.hi) {
		return "", errOutsideWorld
	}
	if cells := (f.hi.X - f.lo.X + 1) * (f.hi.Y - f.lo.Y + 1) * (f.hi.Z - f.lo.Z + 1); cells > maxFill {
		return "", fmt.Errorf("Too many blocks in the specified area (%d > %d)", cells, maxFill)
	}
	w := c.zone().World
	unloaded := f.unloadedChunks(w)
	if unloaded > maxFillLoads {
		return "", fmt.Errorf("Too many unloaded chunks in the specified area (%d > %d). Fill it in parts", unloaded, maxFillLoads)
	}
	for pos := range geom.Chunks(f.lo.Chunk(), f.hi.Chunk()) {
		column := w.Load(pos)
		if column == nil {
			return "", errUnreadable
		}
	}
	var changed []geom.BlockPos
	w.Bulk(f.lo, f.hi, func() { changed = f.apply(w, c.zone().Behaviour) })
	// Only now, so that the blocks of one fill can support each other.
	for _, pos := range changed {
		w.NotifyNeighbours(pos, w.Block(pos).ID())
	}
	if len(changed) == 0 {
		return "", errors.New("No blocks filled")
	}
	return fmt.Sprintf("%d blocks filled", len(changed)), nil
}

func (a *arguments) filling() filling {
	from, to := a.blockPos(), a.blockPos()
	f := filling{
		lo:    geom.BlockPos{X: min(from.X, to.X), Y: min(from.Y, to.Y), Z: min(from.Z, to.Z)},
		hi:    geom.BlockPos{X: max(from.X, to.X), Y: max(from.Y, to.Y), Z: max(from.Z, to.Z)},
		state: a.blockState(), mode: "replace",
	}
	if a.more() {
		f.mode = a.oneOf("replace", "destroy", "keep", "hollow", "outline")
	}
	if a.more() && strings.HasPrefix(a.words[0], "{") {
		f.tags = a.blockData()
	}
	f.replaces = a.fillFilter(f.mode)
	return f
}

func (f *filling) unloadedChunks(w *world.World) (count int) {
	for pos := range geom.Chunks(f.lo.Chunk(), f.hi.Chunk()) {
		if w.Column(pos) == nil {
			count++
		}
	}
	return count
}

func (f *filling) apply(w *world.World, blocks *behaviour.Set) (changed []geom.BlockPos) {
	lo, hi := f.lo, f.hi
	// Vanilla goes Z, Y, X, which shows in the order of the block changes.
	for swapped := range geom.Cells(geom.BlockPos{X: lo.Z, Y: lo.Y, Z: lo.X}, geom.BlockPos{X: hi.Z, Y: hi.Y, Z: hi.X}) {
		pos := geom.BlockPos{X: swapped.Z, Y: swapped.Y, Z: swapped.X}
		inner := pos.X > lo.X && pos.X < hi.X && pos.Y > lo.Y && pos.Y < hi.Y && pos.Z > lo.Z && pos.Z < hi.Z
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

// fillFilter reads which blocks a fill may replace.
func (a *arguments) fillFilter(mode string) func(block.State) bool {
	const anyMeta = -1
	switch {
	case mode == "keep":
		return func(s block.State) bool { return s == 0 }
	case mode != "replace" || !a.more():
		return func(block.State) bool { return true }
	}
	id, meta := a.block(), anyMeta
	if a.more() {
		meta = a.integer(anyMeta, 15)
	}
	return func(s block.State) bool { return s.Is(id) && (meta == anyMeta || s.Meta() == meta) }
}
