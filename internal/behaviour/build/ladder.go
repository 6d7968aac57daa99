package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

func defineLadder(t *behaviour.Table) {
	t.Define(block.Ladder, behaviour.Block{Faces: behaviour.AnyFace})
}
