package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

const facingBits = 7

// FacingAway completes the row of a furnace, a dispenser or a dropper. One that is set facing
// a full block turns round, unless there is another behind it or a player has placed it.
func FacingAway(row Block) Block {
	row.Added = turnFromWall
	row.Put = func(s *Set, pl *Placing) {
		s.World.SetBlock(pl.Pos, pl.State)
		now := s.World.Block(pl.Pos)
		if now.Is(pl.State.ID()) {
			s.World.SetBlockQuietly(pl.Pos, withFacing(now, geom.Face(pl.State.Meta()&facingBits)))
		}
	}
	return row
}

func turnFromWall(s *Set, pos geom.BlockPos, state block.State) {
	front := geom.Face(state.Valid().Meta() & facingBits)
	if front >= geom.North && s.Beside(pos, front).Kind().OpaqueCube && !s.Beside(pos, front.Opposite()).Kind().OpaqueCube {
		s.World.SetBlockQuietly(pos, withFacing(state, front.Opposite()))
	}
}

func withFacing(state block.State, front geom.Face) block.State {
	return state.WithMeta(state.Meta()&^facingBits | int(front))
}
