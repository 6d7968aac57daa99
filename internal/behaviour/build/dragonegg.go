package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
)

// A dragon egg takes a click, and does not teleport.
func defineDragonEgg(t *behaviour.Table) {
	row := behaviour.Falling(5)
	row.Activate = behaviour.TakeClick
	t.Define(block.DragonEgg, row)
}
