// Package path finds the ways that mobs walk and swim, as vanilla 1.8.9 does:
// greedily, so that they hug obstacles. It knows only blocks.
package path

import (
	"slices"

	"mc47/internal/geom"
)

// Walker is all that a search knows of a mob.
type Walker struct {
	Width, Height int     // of a node, in cells
	Range         float32 // nodes are nearer than this to the end, and cost less than twice as much
	SafeFall      int

	Swims        bool // through water only, in six directions
	AvoidsWater  bool
	ThroughDoors bool // closed wooden ones are open to it
	ShunsDoors   bool // even open ones are barred
	InLava       bool
	OnRails      bool
}

// Finder searches, and keeps its memory for the next search. One goroutine may use it.
type Finder struct {
	Expanded int // nodes, in this tick

	blocks  Terrain
	answers map[question]answer
	walker  Walker
	end     geom.BlockPos
	bound   bound
	nodes   nodeTable
	queue   queue
}

// NewFinder returns a finder of paths among some blocks.
func NewFinder(blocks Terrain) *Finder {
	f := &Finder{blocks: blocks, answers: map[question]answer{}}
	f.queue.nodes = &f.nodes
	return f
}

var (
	walkingSides  = []geom.Face{geom.South, geom.West, geom.East, geom.North}
	swimmingSides = []geom.Face{geom.Down, geom.Up, geom.North, geom.South, geom.West, geom.East}
)

// search expands at most a limit of nodes. After some, it asks whether it can get any nearer.
func (f *Finder) search(dst []geom.BlockPos, q question, limit, doubtAfter int) []geom.BlockPos {
	start, end := q.start, q.end
	f.walker, f.end, f.bound = q.walker, end, bound{}
	f.nodes.reset()
	f.queue.heap = f.queue.heap[:0]
	first := f.nodes.at(start)
	f.nodes.list[first].left = distSq(start, end)
	f.queue.push(first)
	nearest := first
	for expanded := range limit {
		if len(f.queue.heap) == 0 || expanded >= doubtAfter && f.noneNearer(f.nodes.list[nearest].left) {
			break
		}
		current := f.queue.pop()
		left := f.nodes.list[current].left
		if left == 0 {
			return f.trace(dst, current)
		}
		if left < f.nodes.list[nearest].left {
			nearest = current
		}
		f.expand(current)
	}
	if nearest == first {
		return dst
	}
	return f.trace(dst, nearest)
}

func (f *Finder) expand(current int32) {
	f.Expanded++
	f.nodes.list[current].expanded = true
	pos := f.nodes.list[current].pos
	sides := walkingSides
	if f.walker.Swims {
		sides = swimmingSides
	}
	for _, side := range sides {
		next, ok := f.step(pos, pos.Side(side))
		if ok {
			f.reach(f.nodes.at(next), current)
		}
	}
}

// step gives the node that a walker comes to when it heads for the one beside it.
func (f *Finder) step(from, to geom.BlockPos) (geom.BlockPos, bool) {
	r := f.roomAt(to)
	if (r == barred || r == dangerous) && !f.walker.Swims && f.roomAt(from.Side(geom.Up)) == open {
		to.Y++
		r = f.roomAt(to)
	}
	if r != open {
		return to, r == afloat
	}
	for fallen := 0; fallen <= f.walker.SafeFall && to.Y > 0; fallen++ {
		below := f.roomAt(to.Side(geom.Down))
		if below != open {
			return to, below != dangerous
		}
		to.Y--
	}
	return to, false
}

func (f *Finder) roomAt(pos geom.BlockPos) room {
	i := f.nodes.at(pos)
	n := &f.nodes.list[i]
	if n.room == unknown {
		n.room = f.walker.roomAt(f.blocks, pos)
	}
	return n.room
}

// reach queues a node, or notes a cheaper way to it.
func (f *Finder) reach(next, from int32) {
	n, previous, limit := &f.nodes.list[next], &f.nodes.list[from], f.walker.Range
	cost, left := previous.cost+distSq(previous.pos, n.pos), distSq(n.pos, f.end)
	queued := n.place >= 0
	if n.expanded || left >= limit*limit || cost >= 2*limit || queued && cost >= n.cost {
		return
	}
	n.previous, n.cost, n.left = from, cost, left
	if queued {
		f.queue.rise(n.place)
	} else {
		f.queue.push(next)
	}
}

func (f *Finder) trace(dst []geom.BlockPos, last int32) []geom.BlockPos {
	before := len(dst)
	for i := last; i >= 0; i = f.nodes.list[i].previous {
		dst = append(dst, f.nodes.list[i].pos)
	}
	slices.Reverse(dst[before:])
	return dst
}

func distSq(a, b geom.BlockPos) float32 {
	dx, dy, dz := a.X-b.X, a.Y-b.Y, a.Z-b.Z
	return float32(dx*dx + dy*dy + dz*dz)
}
