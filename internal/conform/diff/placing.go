package diff

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// aimedStacks are placed in a state that depends on the click.
var aimedStacks = []string{
	// by the point on the face
	"stone_slab 8, wooden_slab 8 2, stone_slab2 8",
	"oak_stairs 8, stone_brick_stairs 8, quartz_stairs 8",
	"trapdoor 8, iron_trapdoor 8",
	// by the face
	"log 8 1, log2 8, hay_block 8, quartz_block 8 2",
	"torch 8, redstone_torch 8, ladder 8, vine 8, tripwire_hook 8",
	"lever 8, stone_button 8, wooden_button 8, hopper 8",
	// by where the player looks or stands
	"sign 8, banner 8, skull 8",
	"piston 8, sticky_piston 8, dropper 8",
	"furnace 8, chest 8, ender_chest 8, fence_gate 8, pumpkin 8",
	"wooden_door 8, iron_door 8, repeater 8, comparator 8",
}

// placeOnEveryFace has A put one block of each family on all sides of a lone stone.
// A click on a cell chosen at random mostly meets air or a taken place.
func placeOnEveryFace(s *script) {
	support := cellAt(8, ground+1, 8)
	for _, family := range aimedStacks {
		s.setBlock(support, "stone")
		s.hold(s.a, s.pick(family))
		for _, face := range geom.Faces {
			clickFace(s, support, face)
		}
		s.command("fill 7 %d 7 9 %d 9 air", ground, ground+3)
	}
}

// clickFace favours the values at which a rule may change: the diagonals between two
// directions, and the rim and the middle of a face, each with its neighbours.
func clickFace(s *script, pos geom.BlockPos, face geom.Face) {
	s.turn(s.a)
	if s.oneIn(2) {
		s.a.look.Yaw = float32(45 + 90*s.between(-2, 1) + s.between(-1, 1))
	}
	s.report(s.a, true)
	s.send(s.a, &packet.Place{Pos: pos, Face: uint8(face), CursorX: sixteenths(s), CursorY: sixteenths(s), CursorZ: sixteenths(s)})
	s.tick()
}

func sixteenths(s *script) uint8 {
	middle, rim, anywhere := s.between(7, 9), oneOf(s, 0, 1, 15, 16), s.between(0, 16)
	return uint8(oneOf(s, middle, middle, rim, anywhere))
}
