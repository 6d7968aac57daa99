package plant

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

func defineVine(t *behaviour.Table) {
	t.Define(block.Vine, behaviour.Block{NeighbourChanged: behaviour.OnAnyUpdate(checkVine), RandomTick: spreadVine})
}

// checkVine keeps the sides that cling to a wall or hang from the vine above.
// The metadata has a bit for each.
func checkVine(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	kept, above := 0, s.Beside(pos, geom.Up)
	for i, side := range block.Headings {
		bit := 1 << i
		if state.HeldBy(s.Beside(pos, side), side) || above.Is(block.Vine) && above.HasBit(bit) {
			kept |= state.Meta() & bit
		}
	}
	switch {
	case !s.Surrounded(pos):
	case kept == 0:
		s.World.SetBlock(pos, behaviour.Air)
	default:
		s.World.SetBlockQuietly(pos, block.Vine.With(kept))
	}
}

func vineBit(side geom.Face) int { return 1 << slices.Index(block.Headings[:], side) }

func isWall(state block.State) bool { return state.Kind().FullCube && state.Kind().BlocksMovement }

// crowded reports whether a vine or a mushroom has too many of its kind around to spread.
func crowded(s *behaviour.Set, pos geom.BlockPos, id block.ID) bool {
	room := 5
	for cell := range geom.Cells(pos.Add(-4, -1, -4), pos.Add(4, 1, 4)) {
		if s.World.Block(cell).Is(id) {
			room--
		}
		if room == 0 {
			return true
		}
	}
	return false
}

func spreadVine(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if !s.OneIn(4) {
		return
	}
	way := geom.Faces[s.Between(0, len(geom.Faces)-1)]
	switch {
	case way == geom.Up && s.IsAir(pos.Side(way)):
		if !crowded(s, pos, block.Vine) {
			climb(s, pos.Side(way), state)
		}
	case way != geom.Up && way != geom.Down && !state.HasBit(vineBit(way)):
		if !crowded(s, pos, block.Vine) {
			creep(s, pos, state, way)
		}
	case pos.Y > 1:
		dangle(s, pos.Side(geom.Down), state)
	}
}

// tossSides keeps each of a vine's sides half of the time.
func tossSides(s *behaviour.Set, state block.State) int { return state.Meta() & s.Between(0, 15) }

func climb(s *behaviour.Set, above geom.BlockPos, state block.State) {
	sides := tossSides(s, state)
	for _, side := range block.Headings {
		if !isWall(s.Beside(above, side)) {
			sides &^= vineBit(side)
		}
	}
	if sides != 0 {
		s.World.SetBlockQuietly(above, block.Vine.With(sides))
	}
}

func creep(s *behaviour.Set, pos geom.BlockPos, state block.State, way geom.Face) {
	ahead, flanks := pos.Side(way), [...]geom.Face{way.Right(), way.Left()}
	if !s.IsAir(ahead) {
		there := s.World.Block(ahead).Kind()
		if there.OpaqueCube && there.FullCube {
			s.World.SetBlockQuietly(pos, state.WithBit(vineBit(way), true))
		}
		return
	}
	for _, flank := range flanks { // along the wall
		if state.HasBit(vineBit(flank)) && isWall(s.Beside(ahead, flank)) {
			s.World.SetBlockQuietly(ahead, block.Vine.With(vineBit(flank)))
			return
		}
	}
	for _, flank := range flanks { // round its corner
		if state.HasBit(vineBit(flank)) && s.IsAir(ahead.Side(flank)) && isWall(s.Beside(pos, flank)) {
			s.World.SetBlockQuietly(ahead.Side(flank), block.Vine.With(vineBit(way.Opposite())))
			return
		}
	}
	if isWall(s.Beside(ahead, geom.Up)) {
		s.World.SetBlockQuietly(ahead, block.Vine.With(0))
	}
}

func dangle(s *behaviour.Set, below geom.BlockPos, state block.State) {
	sides, there := tossSides(s, state), s.World.Block(below)
	if sides != 0 && (there == behaviour.Air || there.Is(block.Vine)) {
		s.World.SetBlockQuietly(below, block.Vine.With(there.Meta()|sides))
	}
}
