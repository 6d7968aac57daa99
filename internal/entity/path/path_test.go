package path_test

import (
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/entity/path"
	"mc47/internal/geom"
)

// field is stone below y = 4, with some blocks on it.
type field struct {
	blocks  map[geom.BlockPos]block.State
	version uint64
}

func (f *field) Block(pos geom.BlockPos) block.State {
	state, placed := f.blocks[pos]
	if !placed && pos.Y < 4 {
		return block.Stone.With(0)
	}
	return state
}

func (f *field) BlocksVersion(geom.BlockPos, int) uint64 { return f.version }

func (f *field) fill(lo, hi geom.BlockPos, state block.State) {
	f.version++
	for pos := range geom.Cells(lo, hi) {
		f.blocks[pos] = state
	}
}

func at(x, y, z int) geom.BlockPos { return geom.BlockPos{X: x, Y: y, Z: z} }

var zombie = path.Walker{Width: 1, Height: 2, Range: 35, SafeFall: 3}

func TestWhatStandsAcrossTheWay(t *testing.T) {
	dry, opener := zombie, zombie
	dry.AvoidsWater, opener.ThroughDoors = true, true
	for name, c := range map[string]struct {
		state       block.State
		bottom, top int
		walker      path.Walker
		crosses     bool
	}{
		"a step":           {block.Stone.With(0), 4, 4, zombie, true},
		"a wall":           {block.Stone.With(0), 4, 5, zombie, false},
		"a fence":          {block.Fence.With(0), 4, 4, zombie, false},
		"an open gate":     {block.FenceGate.With(4), 4, 4, zombie, true},
		"a rail":           {block.Rail.With(0), 4, 4, zombie, false},
		"fire":             {block.Fire.With(0), 4, 4, zombie, true},
		"lava":             {block.Lava.With(0), 3, 3, zombie, false},
		"water":            {block.Water.With(0), 3, 3, zombie, true},
		"avoided water":    {block.Water.With(0), 3, 3, dry, false},
		"a door":           {block.WoodenDoor.With(0), 4, 5, zombie, false},
		"a door it opens":  {block.WoodenDoor.With(0), 4, 5, opener, true},
		"an iron door":     {block.IronDoor.With(0), 4, 5, opener, false},
		"a bottomless pit": {0, 0, 3, zombie, false},
	} {
		f := &field{blocks: map[geom.BlockPos]block.State{}}
		f.fill(at(3, c.bottom, -3), at(3, c.top, 3), c.state)
		nodes := path.NewFinder(f).Find(nil, c.walker, at(0, 4, 0), at(6, 4, 0))
		crosses := slices.ContainsFunc(nodes, func(n geom.BlockPos) bool { return n.X == 3 && n.Z == 0 })
		if crosses != c.crosses || nodes[len(nodes)-1] != at(6, 4, 0) {
			t.Errorf("%s: the path is %v", name, nodes)
		}
	}
}

func TestFailedSearchesAreSharedAndBounded(t *testing.T) {
	f := &field{blocks: map[geom.BlockPos]block.State{}}
	f.fill(at(0, 4, 0), at(0, 5, 0), block.Stone.With(0))
	finder, top := path.NewFinder(f), at(0, 6, 0)
	first := finder.Find(nil, zombie, at(5, 4, 0), top)
	once := finder.Expanded
	again := finder.Find(nil, zombie, at(5, 4, 0), top)
	if once < 1000 || finder.Expanded != once || !slices.Equal(first, again) || first[len(first)-1] != at(1, 4, 0) {
		t.Errorf("%d and then %d nodes give %v and %v", once, finder.Expanded, first, again)
	}

	f.fill(at(1, 4, 0), at(1, 4, 0), block.Stone.With(0))
	stairs := finder.Find(nil, zombie, at(5, 4, 0), top)
	if stairs[len(stairs)-1] != top {
		t.Errorf("with a step the path is %v", stairs)
	}

	const chasers = 100
	finder.BeginTick()
	for i := range chasers {
		nodes := finder.Find(nil, zombie, at(3+i%10, 4, i/10), top.Add(0, 3, 0))
		if len(nodes) == 0 {
			t.Fatalf("chaser %d has no path", i)
		}
	}
	if finder.Expanded > path.TickNodes+path.MaxNodes+chasers*path.ShortSearch {
		t.Errorf("one tick expands %d nodes", finder.Expanded)
	}
}
