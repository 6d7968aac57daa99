package strict

import "mc47/internal/geom"

const (
	// maxStacked is more blocks than a client can place before the first is taken back.
	maxStacked = 10
	// maxAloft is for how many moves a client that has seen a block refused may
	// go on placing others, before it is back on something real.
	maxAloft = 60
)

// ghosts is where a client may show blocks that it placed and the server refused.
type ghosts struct {
	Changes
	stacked int // in a row that were placed on ghosts
	first   int // the tick of the first since the player was last borne, or 0
	aloft   int // moves since the client saw that one go
}

// Predict notes that the client has placed a block by a click, whatever the server makes of it.
func (t *Terrain) Predict(now int, clicked, beside geom.BlockPos) {
	g, applied := &t.ghosts, t.sequence.Applied()
	if g.aloft > maxAloft {
		return
	}
	if t.world.Block(clicked) != 0 || t.changes.after(applied, clicked) {
		g.stacked = 0
	} else {
		g.stacked++
		if g.stacked > maxStacked || !g.after(applied, clicked) {
			return
		}
	}
	g.Note(now, clicked)
	g.Note(now, beside)
}

// countAloft follows each good move.
func (t *Terrain) countAloft(at spot, p Powers) {
	switch g, applied := &t.ghosts, t.sequence.Applied(); {
	case g.first == 0 && g.latest <= applied:
	case t.bears(at, p):
		g.first, g.aloft = 0, 0
	case g.first == 0:
		g.first = g.latest
	case g.first <= applied:
		g.aloft++
	}
}

// EndTick forgets the ghosts that the client has taken back.
func (t *Terrain) EndTick() { t.ghosts.Forget(t.sequence.Applied()) }
