// Package redstone defines switches, rails and the blocks that power works. They change as
// clients expect of a click, and no power flows between them.
package redstone

import "mc47/internal/behaviour"

// Install adds the family to a table.
func Install(t *behaviour.Table) {
	defineButtons(t)
	defineCommandBlock(t)
	defineComparator(t)
	defineDaylightSensor(t)
	defineJukebox(t)
	defineLever(t)
	defineNoteBlock(t)
	defineOre(t)
	definePistonHead(t)
	defineRails(t)
	defineRedstoneBlock(t)
	defineRepeater(t)
	defineStorage(t)
	defineTNT(t)
	defineTorch(t)
}
