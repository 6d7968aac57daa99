package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
)

const (
	switchedOnBit = 8
	switchOnPitch = 0.6
)

func defineLever(t *behaviour.Table) {
	row := switchRow()
	row.Activate = pullLever
	t.Define(block.Lever, row)
}

// switchRow is what levers, buttons and tripwire hooks share: while on, they power
// all their neighbours, and strongly the block that they are fixed to.
func switchRow() behaviour.Block {
	return behaviour.Block{
		Weak: func(_ *behaviour.Set, _ geom.BlockPos, state block.State, _ geom.Face) int {
			return fullIf(state.HasBit(switchedOnBit))
		},
		Strong: func(_ *behaviour.Set, _ geom.BlockPos, state block.State, to geom.Face) int {
			return fullIf(state.HasBit(switchedOnBit) && to == state.Anchor())
		},
		Removed: removeSwitch,
	}
}

func fullIf(on bool) int {
	if on {
		return behaviour.FullPower
	}
	return 0
}

func removeSwitch(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if state.HasBit(switchedOnBit) {
		notifyBase(s, pos, state)
	}
}

// notifyBase updates around a block, and around the one that it is fixed to.
func notifyBase(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	s.World.NotifyNeighbours(pos, state.ID())
	s.World.NotifyNeighbours(pos.Side(state.Anchor()), state.ID())
}

func pullLever(s *behaviour.Set, c behaviour.Click) bool {
	s.World.SetBlock(c.Pos, c.State.FlipBit(switchedOnBit))
	click(s, c.Pos.Centre(), !c.State.HasBit(switchedOnBit), switchOnPitch)
	notifyBase(s, c.Pos, c.State)
	return true
}

// click is higher for what comes on.
func click(s *behaviour.Set, at geom.Vec, on bool, onPitch float32) {
	pitch := float32(0.5)
	if on {
		pitch = onPitch
	}
	s.Level.PlaySound(entity.Sound{Name: "random.click", At: at, Volume: 0.3, Pitch: pitch})
}

// nearFloor is where plates and hooks sound.
func nearFloor(pos geom.BlockPos) geom.Vec { return pos.Corner().Add(geom.Vec{X: 0.5, Y: 0.1, Z: 0.5}) }
