package path

import (
	"slices"

	"mc47/internal/geom"
)

// node is a place that a search has looked at.
type node struct {
	pos        geom.BlockPos
	cost, left float32 // so far, and the squared distance to the end
	previous   int32   // -1 for none
	place      int32   // in the queue; -1 outside it
	room       room
	expanded   bool
}

// nodeTable finds nodes by position. Unlike a map it starts small each time, so that a short search stays in the cache.
type nodeTable struct {
	list  []node
	slots []int32 // an index of the list plus 1, or 0; their number is a power of two
}

func (t *nodeTable) reset() {
	t.list, t.slots = t.list[:0], t.slots[:0]
}

// at gives the index of a node, which it adds if need be. That may move the list.
func (t *nodeTable) at(pos geom.BlockPos) int32 {
	if 2*len(t.list) >= len(t.slots) {
		t.grow()
	}
	slot := t.slotOf(pos)
	if t.slots[slot] == 0 {
		t.list = append(t.list, node{pos: pos, previous: -1, place: -1})
		t.slots[slot] = int32(len(t.list))
	}
	return t.slots[slot] - 1
}

func (t *nodeTable) slotOf(pos geom.BlockPos) uint32 {
	mask := uint32(len(t.slots) - 1)
	slot := uint32(uint64(pos.X<<40^pos.Z<<16^pos.Y)*0x9e3779b97f4a7c15>>44) & mask
	for t.slots[slot] != 0 && t.list[t.slots[slot]-1].pos != pos {
		slot = (slot + 1) & mask
	}
	return slot
}

func (t *nodeTable) grow() {
	size := max(256, 4*len(t.slots))
	t.slots = slices.Grow(t.slots[:0], size)[:size]
	clear(t.slots)
	for i := range t.list {
		t.slots[t.slotOf(t.list[i].pos)] = int32(i + 1)
	}
}

// queue is a binary heap of nodes. Those of container/heap would be boxed, and so allocated.
type queue struct {
	nodes *nodeTable
	heap  []int32
}

func (q *queue) rank(place int32) float32 {
	n := &q.nodes.list[q.heap[place]]
	return n.cost + n.left
}

func (q *queue) swap(a, b int32) {
	q.heap[a], q.heap[b] = q.heap[b], q.heap[a]
	q.nodes.list[q.heap[a]].place, q.nodes.list[q.heap[b]].place = a, b
}

func (q *queue) push(i int32) {
	place := int32(len(q.heap))
	q.heap, q.nodes.list[i].place = append(q.heap, i), place
	q.rise(place)
}

func (q *queue) rise(place int32) {
	for place > 0 && q.rank(place) < q.rank((place-1)/2) {
		q.swap(place, (place-1)/2)
		place = (place - 1) / 2
	}
}

func (q *queue) pop() int32 {
	first, size := q.heap[0], int32(len(q.heap)-1)
	q.swap(0, size)
	q.heap, q.nodes.list[first].place = q.heap[:size], -1
	for place := int32(0); 2*place+1 < size; {
		child := 2*place + 1
		if child+1 < size && q.rank(child+1) <= q.rank(child) {
			child++
		}
		if q.rank(child) >= q.rank(place) {
			break
		}
		q.swap(place, child)
		place = child
	}
	return first
}
