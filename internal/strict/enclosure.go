package strict

import (
	"slices"

	"mc47/internal/geom"
)

// maxEnclosing is more boxes than can appear around a player.
const maxEnclosing = 32

// enclosure knows the blocks that a client may be in. Such a block does not stop it.
type enclosure struct {
	known   geom.Box   // the player, as of its last reported position
	entered []geom.Box // where it may be although its reports do not show it
}

// follow takes a reported position. It keeps the blocks that the player still touches.
func (e *enclosure) follow(player geom.Box) {
	e.known = player.Shrink(tight)
	touched := hull(player.Base())
	e.entered = slices.DeleteFunc(e.entered, func(o geom.Box) bool { return !o.Overlaps(&touched) })
}

// place takes a teleport. The client builds its box anew, and rounding can put that into a wall that it stood at.
func (e *enclosure) place(t *Terrain, player geom.Box) {
	e.follow(player)
	for _, o := range t.solids(player) {
		e.add(o)
	}
}

// addNewBlocks takes those that have appeared where the player may have crept unreported.
func (e *enclosure) addNewBlocks(t *Terrain) {
	for _, o := range t.solids(e.known.Grow(unreported, 0, unreported)) {
		if t.unsettled(o.Min.Block()) {
			e.add(o)
		}
	}
}

func (e *enclosure) add(o geom.Box) {
	if len(e.entered) < maxEnclosing && !e.includes(o) {
		e.entered = append(e.entered, o)
	}
}

func (e *enclosure) includes(o geom.Box) bool {
	return o.Overlaps(&e.known) || slices.Contains(e.entered, o)
}

// slideWithin shifts a guess within its blur, as far as the blocks allow that the client is surely not in.
func (s *search) slideWithin(g *guess, d geom.Vec) {
	obstacles := s.stage.space().Obstacles(&g.Body, g.Box.Sweep(d))
	g.slideAmong(slices.DeleteFunc(obstacles, s.enclosure.includes), d)
}
