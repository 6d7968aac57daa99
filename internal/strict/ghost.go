package strict

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
)

const (
	// maxForeseen is more blocks than a client changes in a round trip.
	maxForeseen = 64
	// cellsPerClick are the two halves of a door or a bed. The rest follows on the server alone.
	cellsPerClick = 2
	// maxStacked is more blocks than a client can place before the first is taken back.
	maxStacked = 10
	// maxAloft is for how many moves a client that has seen a block refused may
	// go on placing others, before it is back on something real.
	maxAloft = 60
)

// foreseen is a change that a client has made itself, and shows until the server's word comes.
type foreseen struct {
	version
	pos     geom.BlockPos
	refused bool
}

// ghosts bounds the use of blocks that a client placed and the server refused.
type ghosts struct {
	latest  int // the tick of the last
	stacked int // in a row that were placed on ghosts
	first   int // the tick of the first since the player was last borne, or 0
	aloft   int // moves since the client saw that one go
}

// BeginClick comes before a dig or a use is handled. The client shows its outcome without waiting.
func (t *Terrain) BeginClick() { t.changes.author, t.clicked = t, 0 }

// EndClick comes after any packet.
func (t *Terrain) EndClick() { t.changes.author = nil }

func (t *Terrain) foresee(until int, pos geom.BlockPos, state block.State) {
	t.clicked++
	if t.clicked <= cellsPerClick {
		t.keep(foreseen{version: version{until, state}, pos: pos})
	}
}

func (t *Terrain) keep(f foreseen) {
	if len(t.foreseen) == maxForeseen {
		t.foreseen = slices.Delete(t.foreseen, 0, 1)
	}
	t.foreseen = append(t.foreseen, f)
}

// Placed follows a click with a block in hand. If that changed nothing, the client has a ghost.
func (t *Terrain) Placed(now int, clicked, beside geom.BlockPos, state block.State) {
	g := &t.ghosts
	if t.clicked > 0 || g.aloft > maxAloft || !isFelt(state) {
		return
	}
	against := t.world.Block(clicked)
	if against != 0 || t.changes.after(t.sequence.Applied(), clicked) {
		g.stacked = 0
	} else {
		g.stacked++
		if g.stacked > maxStacked || !t.haunted(clicked) {
			return
		}
	}
	if against != 0 && against.Kind().Replaceable {
		beside = clicked
	}
	if t.world.Block(beside).Kind().Replaceable {
		g.latest = now
		t.keep(foreseen{version{now, state}, beside, true})
	}
}

func (t *Terrain) haunted(pos geom.BlockPos) bool {
	applied := t.sequence.Applied()
	return slices.ContainsFunc(t.foreseen, func(f foreseen) bool { return f.refused && f.pos == pos && f.until > applied })
}

// countAloft follows each good move.
func (t *Terrain) countAloft(at geom.Vec, p Powers) {
	g, applied := &t.ghosts, t.sequence.Applied()
	switch {
	case g.first == 0 && g.latest <= applied:
	case t.bears(at, p):
		g.first, g.aloft = 0, 0
	case g.first == 0:
		g.first = g.latest
	case g.first <= applied:
		g.aloft++
	}
}
