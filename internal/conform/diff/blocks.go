package diff

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// Lava and fire are left out, since they spread at random.
const buildingStacks = `stone 8, log 8 1, stone_slab 8, wooden_slab 8 2, oak_stairs 8, torch 8, ladder 8, wooden_door 8, trapdoor 8,
	fence_gate 8, fence 8, sand 8, carpet 8, snow_layer 8, rail 8, lever 8, stone_button 8, pumpkin 8, bed 1, vine 8,
	double_plant 8 1, red_flower 8, hay_block 8, quartz_block 8 2, piston 8, water_bucket 1, bucket 1, iron_hoe 1, iron_shovel 1`

// building has A place, use and dig blocks.
func building(s *script) {
	s.command("gamemode %s A", s.pick("0, 1"))
	placeOnEveryFace(s)
	for range 4 {
		s.setBlock(s.cell(ground, ground+1), s.pick("stone, dirt, glass"))
	}
	for range 12 {
		s.hold(s.a, s.pick(buildingStacks))
		for range 3 {
			oneOf(s, place, place, place, place, dig, pour, changeStance)(s)
		}
	}
	s.wait(20)
}

func place(s *script) { clickFace(s, s.cell(ground-1, ground+1), oneOf(s, geom.Faces[:]...)) }

func dig(s *script) {
	pos := s.cell(ground-1, ground+1)
	s.send(s.a, &packet.Dig{Status: packet.StartDigging, Pos: pos, Face: uint8(geom.Up)})
	s.tick()
	s.wait(s.between(1, 15))
	s.send(s.a, &packet.Dig{Status: oneOf(s, packet.FinishDigging, packet.AbortDigging), Pos: pos, Face: uint8(geom.Up)})
	s.tick()
}

// pour uses what A holds along its line of sight, as buckets are used.
func pour(s *script) {
	s.a.look = geom.Look{Yaw: float32(s.between(-20, 20)), Pitch: float32(s.between(25, 40))}
	s.report(s.a, true)
	s.useHeld(s.a)
	s.tick()
}

// Diodes and pistons face east, away from the switches. Dispensers are left out, since they choose at random.
const (
	switches   = "lever 5, lever 6, stone_button 5"
	conductors = `redstone_wire, redstone_wire, redstone_wire, unpowered_repeater 1, unpowered_repeater 5, unpowered_repeater 9,
		unpowered_repeater 13, unpowered_comparator 1, unpowered_comparator 5`
	loads = `redstone_lamp, piston 5, sticky_piston 5, sticky_piston 1, noteblock, trapdoor, fence_gate, golden_rail,
		stone, redstone_torch 5, slime, redstone_block`
)

// redstone builds rows that each lead from a switch to a load, and may touch. A then works and changes them.
func redstone(s *script) {
	const west, east = 5, 9
	rows := []int{7, s.between(8, 9), 11}
	for _, z := range rows {
		s.setBlock(cellAt(west, ground, z), s.pick(switches))
		for x := west + 1; x < east; x++ {
			s.setBlock(cellAt(x, ground, z), s.pick(conductors))
		}
		s.setBlock(cellAt(east, ground, z), s.pick(loads))
		s.setBlock(cellAt(east+1, ground, z), s.pick(loads))
	}
	s.wait(4)
	for range 20 {
		anywhere := cellAt(s.between(west+1, east+1), ground, s.between(rows[0], rows[2]))
		switch s.between(0, 5) {
		case 0:
			s.setBlock(anywhere, s.pick(oneOf(s, conductors, loads, "air")))
		case 1:
			s.rightClick(s.a, anywhere)
		default:
			s.rightClick(s.a, cellAt(west, ground, oneOf(s, rows...)))
		}
		s.tick()
		s.wait(s.between(1, 12))
	}
}

// vehicles sets a cart on a track or a boat in a pool. A rides, steers, pushes and hits it.
func vehicles(s *script) {
	kind := s.pick("MinecartRideable, MinecartRideable, MinecartChest, MinecartFurnace, Boat, Boat")
	start := geom.Vec{X: 8.5, Y: ground + 0.125, Z: 8.5}
	if kind == "Boat" {
		s.command("fill 5 3 7 11 3 13 water")
	} else {
		layTrack(s)
	}
	s.tick()
	s.command("summon %s %s {%s}", kind, spellPoint(start), spellMotion(s.near(geom.Vec{}, 0.4)))
	s.wait(2)
	for range 14 {
		switch s.between(0, 5) {
		case 0, 1:
			s.send(s.a, &packet.UseEntity{Target: firstSummoned, Action: oneOf(s, packet.Interact, packet.Interact, packet.Attack)})
			s.tick()
		case 2:
			s.command("entitydata @e[type=%s] {%s}", kind, spellMotion(s.near(geom.Vec{}, 0.6)))
		case 3:
			s.put(s.a, s.near(s.a.home.Add(geom.Vec{Z: 1}), 1.5))
		}
		s.turn(s.a)
		s.send(s.a, &packet.Move{Look: s.a.look, HasLook: true})
		s.send(s.a, &packet.Steer{Forward: oneOf[float32](s, 0, 0.98), Flags: oneOf[uint8](s, 0, 0, 0, 0, dismount)})
		s.wait(s.between(2, 8))
	}
}

const dismount = 2 // of a Steer's flags

// layTrack makes a ring, with random rails along its sides.
func layTrack(s *script) {
	s.command("fill 5 4 8 11 4 8 rail 1")
	s.command("fill 5 4 11 11 4 11 rail 1")
	s.command("fill 5 4 9 5 4 10 rail")
	s.command("fill 11 4 9 11 4 10 rail")
	for range 3 {
		pos := cellAt(s.between(6, 10), ground, oneOf(s, 8, 11))
		s.setBlock(cellAt(pos.X, ground-1, pos.Z), s.pick("stone, redstone_block"))
		s.setBlock(pos, s.pick("golden_rail, golden_rail, detector_rail, activator_rail")+" 1")
	}
}
