package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

const switchedOnBit = 8

func defineLever(t *behaviour.Table) {
	t.Define(block.Lever, behaviour.Block{Activate: pullLever})
}

func pullLever(s *behaviour.Set, c behaviour.Click) bool {
	flipSwitch(s, c.Pos, c.State)
	return true
}

func flipSwitch(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	click(s, pos, state, switchedOnBit, 0.6)
}

// click flips a bit, with a sound that is higher when the bit comes on.
func click(s *behaviour.Set, pos geom.BlockPos, state block.State, bit int, pitch float32) {
	if state.HasBit(bit) {
		pitch = 0.5
	}
	s.World.SetBlock(pos, state.FlipBit(bit))
	s.PlaySound(pos, "random.click", 0.3, pitch)
}
