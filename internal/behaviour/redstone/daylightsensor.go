package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

// A daylight sensor takes a click, as clients expect, and measures nothing.
func defineDaylightSensor(t *behaviour.Table) {
	for _, id := range []block.ID{block.DaylightDetector, block.DaylightDetectorInverted} {
		t.Define(id, behaviour.Block{Activate: behaviour.TakeClick})
	}
}
