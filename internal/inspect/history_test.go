package inspect

import (
	"fmt"
	"testing"

	"mc47/internal/expect"
)

// refusals returns what adds an event to the history of an inspector that nobody looks at.
func refusals(tb testing.TB) (note func(kind, who string), _ *history) {
	_, inspector := watchedTick(tb)
	return func(kind, who string) { inspector.note(event{kind: kind, who: who}) }, &inspector.history
}

func names(n int) (names []string) {
	for i := range n {
		names = append(names, fmt.Sprint("P", i))
	}
	return names
}

func TestAFloodPushesOutNeitherOthersNorRollbacks(t *testing.T) {
	note, h := refusals(t)
	note(kindRollback, "Honest")
	for range 10 * maxKept {
		note(kindRollback, "Flooder")
	}
	for _, name := range names(2 * maxKept) {
		note(kindRefused, name)
		note(kindHit, name)
	}
	r := h.report()
	expect.Equal(t, "the events", len(r.Events), 1+maxKeptEach+maxKept)
	expect.Equal(t, "the oldest", r.Events[0].who, "Honest")
	expect.Equal(t, "the flooder's oldest", r.Events[1].id, int64(2+10*maxKept-maxKeptEach))
	expect.Equal(t, "the oldest refused hit", r.Events[1+maxKeptEach].who, fmt.Sprint("P", maxKept))
	expect.Equal(t, "the flooder's count", r.Players[0].Rollbacks, 10*maxKept)
}

func TestAFullHistoryForgetsTheStalestAndAllocatesNothing(t *testing.T) {
	note, h := refusals(t)
	crowd := names(2 * maxTallies)
	for _, name := range crowd {
		note(kindRefused, name)
		note(kindRefused, "Regular")
	}
	expect.Equal(t, "the players", len(h.tallies), maxTallies)
	expect.Equal(t, "the regular's count", h.tallies["Regular"].Refused, len(crowd))
	expect.Equal(t, "the first player", h.tallies["P0"], nil)
	expect.Equal(t, "the allocations", testing.AllocsPerRun(100, func() { note(kindRefused, crowd[len(crowd)-1]) }), 0)
}

func BenchmarkKeepingARefusal(b *testing.B) {
	note, _ := refusals(b)
	fighters := names(60)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		note(kindRefused, fighters[i%len(fighters)])
	}
}
