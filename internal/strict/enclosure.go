package strict

import (
	"slices"

	"mc47/internal/geom"
)

// maxEnclosing is more boxes than can appear around a player.
const maxEnclosing = 32

// enclosure knows the blocks that a client may be in since it last reported its position. Such a block does not stop it.
type enclosure struct {
	known    geom.Box   // the player, as of that report
	appeared []geom.Box // where it may have crept unreported
}

func (e *enclosure) reset(player geom.Box) {
	e.known, e.appeared = player.Shrink(tight), e.appeared[:0]
}

func (e *enclosure) addNewBlocks(t *Terrain) {
	for _, o := range t.solids(e.known.Grow(unreported, 0, unreported)) {
		if len(e.appeared) < maxEnclosing && t.unsettled(o.Min.Block()) && !slices.Contains(e.appeared, o) {
			e.appeared = append(e.appeared, o)
		}
	}
}

func (e *enclosure) includes(o geom.Box) bool {
	return o.Overlaps(&e.known) || slices.Contains(e.appeared, o)
}

// slideWithin shifts a guess within its blur, as far as the blocks allow that the client is surely not in.
func (s *search) slideWithin(g *guess, d geom.Vec) {
	obstacles := s.stage.space().Obstacles(&g.Body, g.Box.Sweep(d))
	g.slideAmong(slices.DeleteFunc(obstacles, s.enclosure.includes), d)
}
