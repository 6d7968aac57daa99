package behaviour

import (
	"mc47/internal/block"
)

// merge joins a held slab, or a layer of snow, to the one that was clicked or to
// the one in the cell where it would go. It reports whether there is such a one.
func (s *Set) merge(c Click) bool {
	held, pos := c.Player.Inventory.Held(), c.Pos
	merge := block.MergeOf(int16(held.ID), held.Damage, c.State)
	if merge == nil || !merge.Through(c.Face) {
		if c.State.Variant().ClickReplaces {
			return false
		}
		pos = c.Pos.Side(c.Face)
		merge = block.MergeOf(int16(held.ID), held.Damage, s.World.Block(pos))
	}
	if merge == nil {
		return false
	}
	merged := merge.Block.With(merge.Meta)
	fits := s.MayBuild(c.Player, c.Pos.Side(c.Face), c.Face) && !s.obstructed(pos, merged)
	if fits && s.listenersAllow(c.Player, pos, merged) && s.World.SetBlock(pos, merged) {
		s.playPlaceSound(pos, merged)
		held.Take(1)
	}
	return true
}
