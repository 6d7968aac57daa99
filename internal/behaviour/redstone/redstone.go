// Package redstone defines the blocks that give, carry or are worked by power.
package redstone

import "mc47/internal/behaviour"

// Install adds the family to a table.
func Install(t *behaviour.Table) {
	defineButtons(t)
	defineCommandBlock(t)
	defineComparator(t)
	defineDaylightSensor(t)
	defineDispensers(t)
	defineHopper(t)
	defineJukebox(t)
	defineLamp(t)
	defineLever(t)
	defineMovingBlock(t)
	defineNoteBlock(t)
	defineOre(t)
	definePistonHead(t)
	definePistons(t)
	definePlates(t)
	defineRails(t)
	defineRedstoneBlock(t)
	defineRepeater(t)
	defineTNT(t)
	defineTorch(t)
	defineTripwire(t)
	defineTripwireHook(t)
	defineWire(t)
}
