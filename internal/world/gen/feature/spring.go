package feature

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

func (p *Population) waterSprings() {
	for range 50 {
		p.spring(p.spot().Add(0, p.Intn(p.Intn(248)+8), 0), block.FlowingWater)
	}
}

func (p *Population) lavaSprings() {
	for range 20 {
		p.spring(p.spot().Add(0, p.Intn(p.Intn(p.Intn(240)+8)+8), 0), block.FlowingLava)
	}
}

// spring needs a wall of stone with one open side.
func (p *Population) spring(pos geom.BlockPos, liquid block.ID) {
	here := p.Block(pos)
	if isStone(p.over(pos)) && isStone(p.under(pos)) && (here == 0 || isStone(here)) &&
		p.countSides(pos, isStone) == 3 && p.countSides(pos, isAir) == 1 {
		p.pour(pos, liquid)
	}
}

// pour lets a source run its whole course.
func (p *Population) pour(pos geom.BlockPos, liquid block.ID) {
	p.SetBlock(pos, liquid.With(0))
	flow{Population: p, atOnce: true}.run(pos)
}

// A flow is blocks reacting to one another, as far as a population needs that.
type flow struct {
	*Population
	// atOnce carries each tick out inside the write that asks for it. Otherwise
	// ticks are left for the live world.
	atOnce bool
}

func (p *Population) flow() flow { return flow{Population: p} }

// write changes a cell, and reports whether it was different.
func (f flow) write(pos geom.BlockPos, state block.State) bool {
	old := f.Block(pos)
	if old == state {
		return false
	}
	f.SetBlock(pos, state)
	if old.ID() != state.ID() && !f.harden(pos) && isFlowing(state) {
		f.askForTick(pos, state.ID())
	}
	return true
}

func (f flow) writeAndTell(pos geom.BlockPos, state block.State) {
	if f.write(pos, state) {
		f.tellNeighbours(pos)
	}
}

func (f flow) tellNeighbours(pos geom.BlockPos) {
	for _, side := range [...]geom.Face{geom.West, geom.East, geom.Down, geom.Up, geom.North, geom.South} {
		f.tell(pos.Side(side))
	}
}

func (f flow) tell(pos geom.BlockPos) {
	here := f.Block(pos)
	switch {
	case f.harden(pos):
	case here.Is(block.Water) || here.Is(block.Lava):
		flowing := here.ID() - 1
		f.write(pos, flowing.With(here.Meta()))
		if f.atOnce {
			f.askForTick(pos, flowing)
		}
	case here.Kind().Falls:
		f.askForTick(pos, here.ID())
	case !f.stands(pos, here):
		f.writeAndTell(pos, 0)
	}
}

// stands reports whether a block is no plant, or still has what it grows on.
func (f flow) stands(pos geom.BlockPos, plant block.State) bool {
	switch plant.ID() {
	case block.Cactus:
		return f.holdsCactus(pos)
	case block.Reeds:
		return f.holdsReeds(pos)
	case block.BrownMushroom, block.RedMushroom:
		return f.holdsMushroom(pos)
	case block.DoublePlant:
		if plant.Meta() == upperHalf {
			return f.under(pos).Is(block.DoublePlant)
		}
		return f.over(pos).Is(block.DoublePlant) && plant.HeldBy(f.under(pos), geom.Down)
	case block.TallGrass, block.DeadBush, block.YellowFlower, block.RedFlower, block.LilyPad:
		return plant.HeldBy(f.under(pos), geom.Down)
	}
	return true
}

// harden reports whether a cell was lava that water has set.
func (f flow) harden(pos geom.BlockPos) bool {
	here := f.Block(pos)
	if !here.IsLava() || here.Meta() > 4 || !f.over(pos).IsWater() && f.countSides(pos, block.State.IsWater) == 0 {
		return false
	}
	rock := block.Cobblestone
	if here.Meta() == 0 {
		rock = block.Obsidian
	}
	f.writeAndTell(pos, rock.With(0))
	return true
}

func isFlowing(s block.State) bool { return s.Is(block.FlowingWater) || s.Is(block.FlowingLava) }

func (f flow) askForTick(pos geom.BlockPos, id block.ID) {
	const delay = 5
	switch {
	case !f.Block(pos).Is(id):
	case !f.atOnce:
		f.Schedule(pos, delay)
	case !f.isInReach(pos):
	case id.With(0).Kind().Falls:
		f.drop(pos)
	default:
		f.run(pos)
	}
}

// isInReach reports whether vanilla would have every chunk within 8 blocks,
// without which it forgets a tick. In the Nether it has made more by now.
func (f flow) isInReach(pos geom.BlockPos) bool {
	least, x, z := 8, pos.X-f.Corner().X, pos.Z-f.Corner().Z
	if f.inNether {
		least -= 16
	}
	return min(x, z) >= least && max(x, z) < 24
}

// drop lands sand or gravel.
func (f flow) drop(pos geom.BlockPos) {
	givesWay := func(s block.State) bool { return s == 0 || s.Kind().Liquid || s.Is(block.Fire) }
	if !givesWay(f.under(pos)) {
		return
	}
	falling := f.Block(pos)
	f.writeAndTell(pos, 0)
	for pos.Y > 1 && givesWay(f.under(pos)) {
		pos.Y--
	}
	if pos.Y > 1 {
		f.writeAndTell(pos, falling)
	}
}
