package play

import (
	"fmt"
	"testing"

	"mc47/internal/expect"
)

func TestEveryoneHasLatenciesWithinAPeriod(t *testing.T) {
	for players, want := range map[int]int{1: 1, 256: 1, 257: 2, 2500: 97, 10_000: latencyPeriod} {
		ticks := 0
		for waiting := players; waiting > 0; ticks++ {
			waiting -= latencyTurns(waiting, players, latencyPeriod-ticks)
		}
		expect.Equal(t, fmt.Sprint("ticks for ", players), ticks, want)
	}
}
