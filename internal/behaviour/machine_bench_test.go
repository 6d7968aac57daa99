package behaviour_test

import (
	"fmt"
	"testing"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/play"
	"mc47/internal/servertest"
	"mc47/internal/world"
)

// BenchmarkMachines has the scenes at two sizes, so that their growth shows.
func BenchmarkMachines(b *testing.B) {
	stone := item.One(item.ID(block.Stone)).WithCount(64)
	hoppers := func(stack item.Stack) func(*play.Zone, geom.BlockPos) {
		return func(zone *play.Zone, at geom.BlockPos) {
			cell := at
			for _, spout := range [...]geom.Face{geom.East, geom.South, geom.West, geom.North} {
				zone.World.SetBlock(cell, block.Hopper.With(int(spout)))
				cell = cell.Side(spout)
			}
			zone.World.BlockEntity(at).(behaviour.Container).Contents().Slots[0] = stack
		}
	}
	wires := func(zone *play.Zone, at geom.BlockPos) {
		for x := 1; x <= 14; x++ {
			zone.World.SetBlock(at.Add(x, -1, 0), block.Stone.With(0))
			zone.World.SetBlock(at.Add(x, 0, 0), block.RedstoneWire.With(0))
		}
		zone.World.SetBlock(at.Add(15, 0, 0), block.RedstoneLamp.With(0))
		zone.World.SetBlock(at.Add(15, 1, 0), block.Piston.With(1))
	}
	for _, scene := range []struct {
		name         string
		count, pitch int
		build        func(*play.Zone, geom.BlockPos)
	}{{"wires", 45, 16, wires}, {"hoppers", 400, 2, hoppers(stone)}, {"idle", 400, 2, hoppers(item.Stack{})}} {
		for _, count := range []int{scene.count, 10 * scene.count} {
			b.Run(fmt.Sprint(scene.name, "/", count), func(b *testing.B) {
				inZone(newWorkshop(b).Env, func(zone *play.Zone) {
					places, across := make([]geom.BlockPos, count), 48/scene.pitch
					for i := range places {
						places[i] = servertest.Cell(i%across*scene.pitch-16, 4+i/across/24*4, i/across%24*2-16)
						scene.build(zone, places[i])
						zone.World.Advance()
					}
					for range 40 { // in which idle hoppers fall asleep
						tickBlocks(zone)
					}
					for tick := 0; b.Loop(); tick++ {
						if scene.name == "wires" { // a tenth of them in each tick
							for i := tick % 10; i < count; i += 10 {
								zone.World.SetBlock(places[i], block.RedstoneBlock.With(0)-zone.World.Block(places[i]))
							}
						}
						tickBlocks(zone)
					}
				})
			})
		}
	}
}

func tickBlocks(zone *play.Zone) {
	zone.World.Advance()
	zone.World.Tick()
	for range zone.World.TakeChanges() {
	}
	zone.World.RunBlockEvents(func(world.BlockEvent) {})
	zone.World.TickBlockEntities()
}
