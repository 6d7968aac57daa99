package entity

import (
	"fmt"
	"testing"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/item"
)

var heapSpot = geom.Vec{X: 0.5, Y: 4, Z: 0.5}

func TestHeapMergesWhollyThoughEachLooksAtFew(t *testing.T) {
	l := flatLevel(t)
	for i := range 2000 {
		l.SpawnItem(heapSpot, geom.Vec{}, item.Stack{ID: item.Coal, Count: int8(32 + i%2*8)})
	}
	everything := func(*Entity) bool { return true }
	found := l.gather(&l.loose, geom.BoxAt(heapSpot, 1, 1), 0, everything)
	if len(found) != maxSample {
		t.Errorf("one search looked at %d of the heap, want %d", len(found), maxSample)
	}
	for range 40 * mergePeriod {
		l.Tick()
	}
	sizes := map[int]int{}
	for _, e := range l.Entities() {
		sizes[e.Actor.(*Item).stack.Size()]++
	}
	if len(sizes) != 2 || sizes[40] != 1000 || sizes[64] != 500 {
		t.Errorf("piles by size: %v, want 1000 of 40 and 500 of 64", sizes)
	}
}

func TestBlastsPastTheTicksWorkReachOnlyPlayers(t *testing.T) {
	l := flatLevel(t)
	var last *Entity
	for range 2000 {
		last = addCrate(l, heapSpot)
	}
	centre := heapSpot.Add(geom.Vec{X: 2, Y: 1})
	pushes := func() bool {
		last.Motion = geom.Vec{}
		l.Blast(centre, 4, nil)
		return last.Motion != geom.Vec{}
	}
	pushed := 0
	for range 2000 {
		if pushes() {
			pushed++
		}
	}
	if pushed < 190 || pushed > 200 {
		t.Errorf("%d blasts pushed a heap of 2,000, want those that fit in %d", pushed, maxBlastWork)
	}

	p := l.newPlayer(1, "A", uuid.UUID{}, Survival, bystander{})
	p.Place(heapSpot)
	l.Add(&p.Entity)
	if l.Blast(centre, 4, nil)[p].X >= 0 {
		t.Error("a player was not pushed")
	}
	l.Remove(&p.Entity)

	l.Tick()
	if !pushes() {
		t.Error("the next tick's blast did not push")
	}
}

// BenchmarkHeap runs a merge period of a heap on one spot. The time for each
// entity should not grow with the heap.
func BenchmarkHeap(b *testing.B) {
	for _, kind := range []struct {
		name, entity string
		tags         func(i int) string
	}{
		{"equal", "Item", func(int) string { return "{Item:{id:stone,Count:40}}" }},
		{"unequal", "Item", func(i int) string { return fmt.Sprintf("{Item:{id:stone,Count:1,tag:{n:%d}}}", i) }},
		{"orbs", "XPOrb", func(int) string { return "{Value:1,Health:5}" }},
	} {
		for _, size := range []int{1000, 10_000} {
			b.Run(fmt.Sprintf("%s/%d", kind.name, size), func(b *testing.B) {
				l := flatLevel(b)
				for i := range size {
					err := l.Summon(kind.entity, heapSpot, parse(b, kind.tags(i)))
					if err != nil {
						b.Fatal(err)
					}
				}
				for b.Loop() {
					for range mergePeriod {
						l.Tick()
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*mergePeriod*size), "ns/entity-tick")
			})
		}
	}
}
