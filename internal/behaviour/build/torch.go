package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

func defineTorch(t *behaviour.Table) {
	t.Define(block.Torch, behaviour.Block{Faces: behaviour.AnyFace, Added: (*behaviour.Set).CheckSupport})
}
