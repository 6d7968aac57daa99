package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

// mergeSlab joins a held slab to the one that was clicked, or to the one beyond
// the clicked face. It reports whether there is such a one.
func (s *Set) mergeSlab(c Click) bool {
	pos := c.Pos
	merge := s.mergeAt(c, pos)
	if merge == nil || !merge.Through(c.Face) {
		pos = c.Pos.Side(c.Face)
		merge = s.mergeAt(c, pos)
	}
	if merge == nil {
		return false
	}
	if !s.obstructed(pos, merge.State()) {
		s.join(c, pos, merge.State(), s.World.SetBlock)
	}
	return true
}

// pileSnow adds a layer to snow, without updates. Failing that, it returns the click to place
// a new layer by: as in vanilla, the cell where it looked for snow counts as clicked in turn.
func (s *Set) pileSnow(c Click) (next Click, piled bool) {
	next = c
	ontoSnow := c.State.Is(block.SnowLayer) && c.Face == geom.Up
	if !ontoSnow && !c.State.Variant().ClickReplaces {
		next.Pos = c.Pos.Side(c.Face)
		next.State = s.World.Block(next.Pos)
	}
	merge := s.mergeAt(c, next.Pos)
	if merge == nil || s.obstructed(next.Pos, merge.State()) {
		return next, false
	}
	s.join(c, next.Pos, merge.State(), s.World.SetBlockQuietly)
	return next, true
}

func (s *Set) mergeAt(c Click, pos geom.BlockPos) *block.Merge {
	held := c.Player.Inventory.Held()
	return block.MergeOf(int16(held.ID), held.Damage, s.World.Block(pos))
}

func (s *Set) join(c Click, pos geom.BlockPos, merged block.State, write func(geom.BlockPos, block.State) bool) {
	allowed := s.MayBuild(c.Player, c.Pos.Side(c.Face), c.Face) && s.AllowPlace(c.Player, pos, merged)
	if allowed && write(pos, merged) {
		s.playPlaceSound(pos, merged)
		c.Player.Inventory.Held().Take(1)
	}
}
