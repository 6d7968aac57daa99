package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/score/stat"
)

// activations has the blocks that count every right click. Chests count their own, since one that is blocked does not.
var activations = map[block.ID]stat.ID{
	block.Beacon:        stat.BeaconInteraction,
	block.BrewingStand:  stat.BrewingStandInteraction,
	block.CraftingTable: stat.CraftingTableInteraction,
	block.Dispenser:     stat.DispenserInspected,
	block.Dropper:       stat.DropperInspected,
	block.Furnace:       stat.FurnaceInteraction,
	block.LitFurnace:    stat.FurnaceInteraction,
	block.Hopper:        stat.HopperInspected,
	block.NoteBlock:     stat.NoteBlockTuned,
}
