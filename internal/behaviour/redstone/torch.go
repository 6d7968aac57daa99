package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

func defineTorch(t *behaviour.Table) {
	for _, id := range []block.ID{block.RedstoneTorch, block.UnlitRedstoneTorch} {
		t.Define(id, behaviour.Block{TicksAs: block.UnlitRedstoneTorch, Faces: behaviour.AnyFace, Added: (*behaviour.Set).CheckSupport})
	}
}
