package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
)

// Bits of metadata that doors, trapdoors, gates and beds share.
const (
	openBit       = 4
	secondHalfBit = 8 // the upper half, or a bed's head
)

const (
	effectOpened = 1003
	effectClosed = 1006
)

func defineDoors(t *behaviour.Table) {
	for _, id := range block.Where(block.State.IsDoor) {
		t.Define(id, behaviour.Block{
			TwoHigh: true, Fits: doorFits, Put: putDoor, NeighbourChanged: updateDoor,
			Activate: swingDoor, BeforeHarvest: removeLowerDoor,
		})
	}
}

func doorFits(s *behaviour.Set, pl *behaviour.Placing) bool {
	return s.Anchored(pl.Pos, pl.State) && s.Replaceable(pl.Pos.Side(geom.Up))
}

func removeLowerDoor(s *behaviour.Set, p *entity.Player, pos geom.BlockPos, state block.State) {
	if state.HasBit(secondHalfBit) {
		s.RemoveFirstHalf(p, pos.Side(geom.Down), state)
	}
}

func putDoor(s *behaviour.Set, pl *behaviour.Placing) {
	ahead, upper := block.Headings[block.Heading(pl.Aim.Yaw)], pl.Pos.Side(geom.Up)
	hinge := block.DoorHinge(flank(s, pl.Pos.Side(ahead.Left()), pl.State.ID()), flank(s, pl.Pos.Side(ahead.Right()), pl.State.ID()))
	s.World.SetBlockQuietly(pl.Pos, pl.State)
	s.World.SetBlockQuietly(upper, pl.State.WithMeta(hinge))
	s.World.NotifyNeighbours(pl.Pos, pl.State.ID())
	s.World.NotifyNeighbours(upper, pl.State.ID())
}

func flank(s *behaviour.Set, pos geom.BlockPos, door block.ID) block.Flank {
	lower, upper := s.World.Block(pos), s.Beside(pos, geom.Up)
	switch {
	case lower.Is(door) || upper.Is(door):
		return block.FlankDoor
	case lower.Kind().NormalCube && upper.Kind().NormalCube:
		return block.FlankTwo
	case lower.Kind().NormalCube || upper.Kind().NormalCube:
		return block.FlankOne
	}
	return block.FlankEmpty
}

// swingDoor takes the click on an iron door too, which stays as it is.
func swingDoor(s *behaviour.Set, c behaviour.Click) bool {
	if c.State.Is(block.IronDoor) {
		return true
	}
	pos := c.Pos
	if c.State.HasBit(secondHalfBit) {
		pos = pos.Side(geom.Down)
	}
	lower := s.World.Block(pos)
	if !lower.Is(c.State.ID()) {
		return false
	}
	swing(s, c, pos, lower)
	return true
}

// swing opens or closes a block. The player's client makes the sound by itself.
func swing(s *behaviour.Set, c behaviour.Click, pos geom.BlockPos, state block.State) {
	s.World.SetBlockQuietly(pos, state.FlipBit(openBit))
	creak(s, c.Pos, !state.HasBit(openBit), c.Player)
}

func creak(s *behaviour.Set, pos geom.BlockPos, opened bool, except *entity.Player) {
	effect := effectClosed
	if opened {
		effect = effectOpened
	}
	s.Level.WorldEffect(effect, pos, 0, except)
}

// swingByPower writes a state as open or shut, with a sound if that is a change.
func swingByPower(s *behaviour.Set, pos geom.BlockPos, state block.State, open bool) {
	s.World.SetBlockQuietly(pos, state.WithBit(openBit, open))
	if open != state.HasBit(openBit) {
		creak(s, pos, open, nil)
	}
}

func updateDoor(s *behaviour.Set, pos geom.BlockPos, state block.State, by block.ID) {
	switch {
	case state.HasBit(secondHalfBit) && !s.Beside(pos, geom.Down).Is(state.ID()):
		s.World.SetBlock(pos, behaviour.Air)
	case state.HasBit(secondHalfBit):
		if by != state.ID() {
			s.World.Notify(pos.Side(geom.Down), by)
		}
	case !s.Beside(pos, geom.Up).Is(state.ID()) || !s.Anchored(pos, state):
		s.PopOff(pos, state)
	case by != state.ID():
		powerDoor(s, pos, state, by)
	}
}

// powerDoor notices the end of power only from a source, as trapdoors and gates do.
func powerDoor(s *behaviour.Set, pos geom.BlockPos, lower block.State, by block.ID) {
	const poweredBit = 2 // of the upper half
	above := pos.Side(geom.Up)
	upper, powered := s.World.Block(above), s.Powered(pos) || s.Powered(above)
	if powered != upper.HasBit(poweredBit) && (powered || s.IsSource(by)) {
		s.World.SetBlockQuietly(above, upper.FlipBit(poweredBit))
		swingByPower(s, pos, lower, powered)
	}
}
