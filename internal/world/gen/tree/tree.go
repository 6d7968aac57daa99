// Package tree grows vanilla's trees and huge mushrooms, in new land or a live world.
package tree

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen/random"
)

// World is where a tree grows. It reads as air above and below its height.
type World interface {
	block.Source
	// SetBlock changes a cell, and tells no neighbour.
	SetBlock(geom.BlockPos, block.State)
}

// Reach is the most blocks across that a tree reads or writes from its foot.
const Reach = 10

// Kind is a kind of tree.
type Kind int

// The kinds. The foot of a trunk of 2 by 2 is its north-west column.
const (
	Oak Kind = iota
	BigOak
	SwampOak
	Birch
	TallBirch
	Jungle
	PlantedJungle // without vines or cocoa
	Bush
	Pine
	Spruce
	Acacia
	DarkOak
	GiantJungle
	GiantPine
	GiantSpruce
)

// A wood is the blocks of one species.
type wood struct{ log, leaves block.State }

var (
	oak     = wood{block.Log.With(0), block.Leaves.With(0)}
	spruce  = wood{block.Log.With(1), block.Leaves.With(1)}
	birch   = wood{block.Log.With(2), block.Leaves.With(2)}
	jungle  = wood{block.Log.With(3), block.Leaves.With(3)}
	acacia  = wood{block.Log2.With(0), block.Leaves2.With(0)}
	darkOak = wood{block.Log2.With(1), block.Leaves2.With(1)}
)

var kinds = [...]struct {
	wood wood
	grow func(*tree) bool
}{
	Oak:           {oak, func(t *tree) bool { return t.growRound(4+t.Intn(3), isOpenOrWeed) }},
	BigOak:        {oak, (*tree).growBigOak},
	SwampOak:      {oak, (*tree).growSwampOak},
	Birch:         {birch, func(t *tree) bool { return t.growRound(5+t.Intn(3), isOpen) }},
	TallBirch:     {birch, func(t *tree) bool { return t.growRound(5+t.Intn(3)+t.Intn(7), isOpen) }},
	Jungle:        {jungle, (*tree).growJungle},
	PlantedJungle: {jungle, func(t *tree) bool { return t.growRound(4+t.Intn(7)+t.Intn(3), isOpenOrWeed) }},
	Bush:          {wood{jungle.log, oak.leaves}, (*tree).growBush},
	Pine:          {spruce, (*tree).growPine},
	Spruce:        {spruce, (*tree).growSpruce},
	Acacia:        {acacia, (*tree).growAcacia},
	DarkOak:       {darkOak, (*tree).growDarkOak},
	GiantJungle:   {jungle, (*tree).growGiantJungle},
	GiantPine:     {spruce, func(t *tree) bool { return t.growGiantConifer(3) }},
	GiantSpruce:   {spruce, func(t *tree) bool { return t.growGiantConifer(13) }},
}

// Grower grows trees from one stream.
type Grower struct {
	World World
	*random.Stream

	bigOakHeight int // vanilla draws it once, and keeps it
}

// Grow tries a tree whose lowest log is at foot, and reports whether it had room.
func (g *Grower) Grow(kind Kind, foot geom.BlockPos) bool {
	return kinds[kind].grow(&tree{g, kinds[kind].wood, foot})
}

// A tree is being grown.
type tree struct {
	*Grower
	wood
	foot geom.BlockPos
}

// up is a cell of the foot's column.
func (t *tree) up(height int) geom.BlockPos { return t.foot.Add(0, height, 0) }

// A test says which blocks give way, or will do as ground.
type test = func(block.State) bool

func isAir(s block.State) bool        { return s == 0 }
func isOpen(s block.State) bool       { return s == 0 || s.IsLeaves() }
func isNotFull(s block.State) bool    { return !IsFull(s) }
func isEarth(s block.State) bool      { return s.Is(block.Grass) || s.Is(block.Dirt) }
func isOpenOrWeed(s block.State) bool { return isOpen(s) || s.Kind().Material == "vine" }

func isClear(s block.State) bool {
	return isOpen(s) || s.IsLog() || isEarth(s) || s.Is(block.Sapling) || s.Is(block.Vine)
}

// IsSoil reports whether plants grow on a block.
func IsSoil(s block.State) bool { return isEarth(s) || s.Is(block.Farmland) }

// IsFull reports whether a block fills its cell, as leaves do for a server.
func IsFull(s block.State) bool { return s.Kind().OpaqueCube || s.IsLeaves() }

// Sink moves down through air and leaves.
func Sink(w block.Source, pos geom.BlockPos) geom.BlockPos {
	for pos.Y > 0 && isOpen(w.Block(pos)) {
		pos.Y--
	}
	return pos
}

// put writes a cell if its block gives way, and reports whether it did.
func (t *tree) put(pos geom.BlockPos, state block.State, givesWay test) bool {
	if !givesWay(t.World.Block(pos)) {
		return false
	}
	t.World.SetBlock(pos, state)
	return true
}

// fits reports whether the tree has its ground, and room in a square at each height.
func (t *tree) fits(height int, isGround, givesWay test, radius func(y int) int) bool {
	if t.foot.Y < 1 || t.foot.Y+height+1 >= chunk.Height || !isGround(t.World.Block(t.up(-1))) {
		return false
	}
	for y := 0; y <= height+1; y++ {
		r := radius(y)
		for pos := range geom.Cells(t.foot.Add(-r, y, -r), t.foot.Add(r, y, r)) {
			if !givesWay(t.World.Block(pos)) {
				return false
			}
		}
	}
	return true
}

// crownRoom is the room that most trees need: little at the foot, most at the top.
func crownRoom(height, crown int) func(int) int {
	return func(y int) int {
		if y >= height-1 {
			return crown
		}
		return min(y, 1)
	}
}

// trunkColumns are those of a thick trunk, in the order in which they grow.
var trunkColumns = [4][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 1}}

// takeRoot turns the ground under a trunk of 1 or 4 columns into dirt.
func (t *tree) takeRoot(columns int) {
	for _, c := range trunkColumns[:columns] {
		t.put(t.foot.Add(c[0], -1, c[1]), block.Dirt.With(0), func(s block.State) bool { return !s.Is(block.Dirt) })
	}
}

func (t *tree) trunk(height int, givesWay test) {
	for y := range height {
		t.put(t.up(y), t.log, givesWay)
	}
}

// An outline says which cells of a layer have leaves, by their offsets from its centre.
type outline func(dx, dz int) bool

func abs(n int) int { return max(n, -n) }

func whole(_, _ int) bool { return true }

// trimmed is a square without its corners.
func trimmed(radius int) outline {
	return func(dx, dz int) bool { return radius == 0 || abs(dx) != radius || abs(dz) != radius }
}

// layer writes leaves within a square.
func (t *tree) layer(centre geom.BlockPos, radius int, has outline, givesWay test) {
	for dx := -radius; dx <= radius; dx++ {
		for dz := -radius; dz <= radius; dz++ {
			if has(dx, dz) {
				t.put(centre.Add(dx, 0, dz), t.leaves, givesWay)
			}
		}
	}
}

// aroundThickTrunk measures an outline from the nearest of four columns.
func aroundThickTrunk(has outline) outline {
	return func(dx, dz int) bool { return has(max(-dx, dx-1), max(-dz, dz-1)) }
}

func round(radius int) outline {
	return func(dx, dz int) bool { return dx*dx+dz*dz <= radius*radius }
}

func diamond(dx, dz int) bool { return abs(dx)+abs(dz) <= 2 }
